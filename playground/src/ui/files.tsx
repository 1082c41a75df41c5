import type { ComponentProps } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./controls";

export function download(name: string, contents: string | Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A text file as the engine reads one: UTF-16, UTF-8 or else Windows-1252. */
export function decode(buffer: ArrayBuffer) {
  const [first, second] = new Uint8Array(buffer);
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(buffer);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(buffer);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(buffer);
  } catch {
    return new TextDecoder("windows-1252").decode(buffer);
  }
}

type FileButtonProps = ComponentProps<typeof Button> & { onFile: (file: File) => void };

/** Asks for one file. */
export function FileButton({ onFile, ...rest }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...rest} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
          // So that the same file, written again, can be chosen again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** Takes files that are dropped anywhere on the page, and says whether some are held over it. */
export function useDrop(onDrop: (files: File[]) => void) {
  const [isOver, setOver] = useState(false);
  const latest = useRef(onDrop);
  useEffect(() => {
    latest.current = onDrop;
  });
  useEffect(() => {
    function follow(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover" || (event.type === "dragleave" && !!event.relatedTarget));
      if (event.type === "drop") latest.current([...event.dataTransfer.files]);
    }
    const abort = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, { signal: abort.signal });
    }
    return () => abort.abort();
  }, []);
  return isOver;
}
