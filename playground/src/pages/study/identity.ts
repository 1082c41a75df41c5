// Who this browser is to the server.

import { openStore, readText } from "../../ui";
import type { About } from "./api";

export const fromAddress = (name: string) => new URLSearchParams(location.hash.slice(1)).get(name);

function drawKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Her id from the link, and her key. It is kept before it is first sent, so no lost answer strands her. */
export function identify({ id_parameter, instance }: About) {
  const id = new URLSearchParams(location.search).get(id_parameter);
  const store = openStore({
    format: "study.key",
    part: `${instance}.${id ?? ""}`,
    what: "your place in this study",
    read: readText,
    isOptional: true,
  });
  const linked = /^[0-9a-f]{32}$/.exec(fromAddress("key") ?? "")?.[0];
  const key = linked ?? store.load() ?? drawKey();
  if (!linked && !store.save(key)) history.replaceState(null, "", `#key=${key}`);
  return {
    id,
    key,
    personalLink: new URL(`study#key=${key}`, location.href).href,
    startAfresh: () => {
      store.clear();
      history.replaceState(null, "", location.pathname + location.search);
      location.reload();
    },
  };
}

export type Identity = ReturnType<typeof identify>;
