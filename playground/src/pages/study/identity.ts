// Who this browser is to the server.

import type { About } from "./api";

type Place = "localStorage" | "sessionStorage";

/** A browser may block storage, and the study has to work without it. */
export function recall(place: Place, name: string) {
  try {
    return window[place].getItem(`camarade.study.${name}`);
  } catch {
    return null;
  }
}

/** Says whether it was kept. `null` forgets. */
export function remember(place: Place, name: string, value: string | null) {
  try {
    if (value === null) window[place].removeItem(`camarade.study.${name}`);
    else window[place].setItem(`camarade.study.${name}`, value);
    return true;
  } catch {
    return false;
  }
}

export const fromAddress = (name: string) => new URLSearchParams(location.hash.slice(1)).get(name);

function drawKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Her id from the link, and her key. It is kept before it is first sent, so no lost answer strands her. */
export function identify({ id_parameter, instance }: About) {
  const id = new URLSearchParams(location.search).get(id_parameter);
  const name = `${instance}.${id ?? ""}`;
  const linked = /^[0-9a-f]{32}$/.exec(fromAddress("key") ?? "")?.[0];
  const key = linked ?? recall("localStorage", name) ?? drawKey();
  if (!linked && !remember("localStorage", name, key))
    history.replaceState(null, "", `#key=${key}`);
  return {
    id,
    key,
    personalLink: new URL(`study#key=${key}`, location.href).href,
    startAfresh: () => {
      remember("localStorage", name, null);
      history.replaceState(null, "", location.pathname + location.search);
      location.reload();
    },
  };
}

export type Identity = ReturnType<typeof identify>;
