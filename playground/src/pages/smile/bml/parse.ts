/** One behaviour of a block, such as a `speech` or a `faceFacs`. */
export interface Behaviour {
  tag: string;
  attributes: Partial<Record<string, string>>;
  text: string;
}

export interface Block {
  replaces: boolean;
  behaviours: Behaviour[];
}

/** Reads one block of BML 1.0. */
export function parseBml(xml: string): Block {
  const root = new DOMParser().parseFromString(xml, "application/xml").documentElement;
  if (root.localName !== "bml" || root.querySelector("parsererror")) {
    throw new Error("That is not a block of BML.");
  }
  return {
    replaces: root.getAttribute("composition") === "REPLACE",
    behaviours: [...root.children].map((element) => ({
      tag: element.localName,
      attributes: Object.fromEntries([...element.attributes].map((it) => [it.name, it.value])),
      text: element.textContent.trim(),
    })),
  };
}
