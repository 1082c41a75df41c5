import type { Emotion, Expression } from "camarade";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { lookOf, portraitUrl } from "../../art";
import { LOOKS } from "./looks";

export const Faces = createContext<Record<Emotion, Expression> | undefined>(undefined);

const MOST_PICTURES = 1000;
const pictures = new Map<string, string>();

/** A still portrait. A story has hundreds, so each is drawn once and shown as a picture. */
export function Face({ who, emotion }: { who: string; emotion: Emotion }) {
  const expression = useContext(Faces)?.[emotion];
  const id = `${emotion} ${who}`;
  if (expression && !pictures.has(id)) {
    if (pictures.size >= MOST_PICTURES) {
      for (const url of pictures.values()) URL.revokeObjectURL(url);
      pictures.clear();
    }
    pictures.set(id, portraitUrl(LOOKS.get(who) ?? lookOf(who), { expression }));
  }
  return <img class="editor-face" src={pictures.get(id)} alt="" />;
}
