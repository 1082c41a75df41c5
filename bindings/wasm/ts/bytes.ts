// Bytes cross the protocol in Base64.

/** The most arguments that are safe to spread into one call. */
const CHUNK = 0x8000;

export function toBase64(data: Uint8Array | ArrayBuffer): string {
  if (typeof data !== "object") throw new TypeError("expected a Uint8Array or an ArrayBuffer");
  const bytes = ArrayBuffer.isView(data) ? data : new Uint8Array(data);
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
