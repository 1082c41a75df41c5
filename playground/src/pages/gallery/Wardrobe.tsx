import type { Expression } from "camarade";
import { Figure, type Look, choicesOf } from "../../art";
import { Dialog } from "../../ui";

const PARTS: Record<keyof Look, string> = {
  build: "Build",
  skin: "Skin",
  hair: "Hair",
  hairColour: "Hair colour",
  eyes: "Eyes",
  detail: "Face",
  outfit: "Outfit",
  wrap: "Shoulders",
  cloth: "Cloth",
  trim: "Trim",
  headwear: "Head",
  holds: "In hand",
};

interface Props {
  look: Look;
  expression: Expression;
  onChange: (look: Look) => void;
  onClose: () => void;
}

export function Wardrobe({ look, expression, onChange, onClose }: Props) {
  return (
    <Dialog title="Dress up" onClose={onClose}>
      <div class="wardrobe">
        <Figure look={look} pose={{ expression }} label="Your character" />
        <div class="wardrobe-parts">
          {(Object.keys(PARTS) as (keyof Look)[]).map((part) => (
            <label key={part}>
              {PARTS[part]}
              <select
                value={look[part]}
                onChange={(event) => onChange({ ...look, [part]: event.currentTarget.value })}
              >
                {choicesOf(part).map((choice) => (
                  <option key={choice}>{choice}</option>
                ))}
              </select>
            </label>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
