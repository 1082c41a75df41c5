import { BUILDS, type Look, coloursOf } from "../look";
import { GOLD, LEATHER, PAPER } from "../svg";
import { clipped, group, line, oval, pair, patch, shade, shape, sparkle, svg, tint } from "../svg";

/** From the hips, which are the torso's origin, to the neck. */
export const TORSO = 86;

const STEEL = "#b9c3d6";
const THIN = { "stroke-width": 2.4 };

export function makeOutfit(look: Look) {
  const { cloth, trim, skin } = coloursOf(look);
  const { shoulder, hem: hips, legs } = BUILDS[look.build];
  const length = { tunic: 14, robe: legs - 20, coat: 26, apron: 22, armour: 14 }[look.outfit];
  const hem = hips + length * 0.2;
  const d = svg`M0,-88C${shoulder},-88 ${shoulder + 3},-80 ${shoulder + 3},-60Q${hips},-30 ${hem},${length}Q0,${length + 12} ${-hem},${length}Q${-hips},-30 ${-shoulder - 3},-60C${-shoulder - 3},-80 ${-shoulder},-88 0,-88Z`;
  const border = () =>
    line(svg`M${-hem - 4},${length - 5}Q0,${length + 8} ${hem + 4},${length - 5}`, 9, trim);
  const belt = () => [
    shape("M-60,-24Q0,-16 60,-24V-13Q0,-5 -60,-13Z", LEATHER, THIN),
    shape("M-4,-22h14v15h-14Z", GOLD, THIN),
  ];
  const details = {
    tunic: () => [border(), shape("M-16,-88L3,-60L20,-88Z", trim, THIN), ...belt()],
    robe: () => [
      border(),
      line("M-16,-86L4,-52L22,-86M4,-52V70", 8, trim),
      shape("M-60,-32Q0,-24 60,-32V-20Q0,-12 -60,-20Z", shade(trim), THIN),
      patch(sparkle(-18, 8, 7) + sparkle(23, 18, 5), tint(cloth, 0.7)),
    ],
    coat: () => [
      shape("M-9,-90H15L19,40H-13Z", tint(trim, 0.6), THIN),
      shape("M-10,-88L-25,-72L-10,-48ZM16,-88L30,-72L16,-48Z", trim, THIN),
      patch(oval(3, -52, 2.6) + oval(3, -38, 2.6), LEATHER),
      shape("M-11,-22H17V-12H-11Z", LEATHER, THIN),
    ],
    apron: () => [
      line("M-14,-62L-20,-88M19,-62L24,-88M-60,-28H60", 5, shade(trim)),
      shape("M-17,-64H22L24,-32L31,16Q3,24 -26,16L-19,-32Z", tint(trim, 0.45), THIN),
      shape("M4,-32h7v16h-7Z", "#7fe3d0", THIN),
      shape("M-10,-18H16V-4Q3,6 -10,-4Z", trim, THIN),
    ],
    armour: () => [
      line("M-26,-10L-30,24M-8,-10L-9,26M12,-10L13,26M30,-10L34,24", 2.4, shade(cloth, 0.5)),
      shape("M-60,-90H60V-44Q26,-26 3,-26Q-22,-26 -60,-44Z", STEEL, THIN),
      shape("M3,-64L13,-51L3,-38L-7,-51Z", trim, THIN),
      ...belt(),
    ],
  }[look.outfit]();
  const shadow = patch(
    svg`M-70,-90H70V-74Q0,-58 ${12 - shoulder},-72Q${14 - hips},-20 ${16 - hem},80H-70Z`,
    "#3a1450",
    0.16,
  );

  const cape = svg`M${-shoulder},-82Q${-hips - 26},-30 ${-hips - 24},${legs - 22}Q0,${legs - 8} ${hips + 18},${legs - 24}Q${hips + 18},-30 ${shoulder},-82Z`;
  const wrap = {
    none: () => [],
    scarf: () => [
      shape("M-22,-76L-27,-38L-11,-36L-7,-74Z", shade(trim, 0.12)),
      shape("M-29,-90H29Q36,-66 0,-64Q-36,-66 -29,-90Z", trim),
    ],
    cape: () => [
      pair(() =>
        shape(svg`M0,-72Q10,-92 ${shoulder},-86L${shoulder + 7},-70Q16,-62 0,-72Z`, trim, THIN),
      ),
      shape(oval(0, -70, 6), GOLD, THIN),
    ],
  }[look.wrap]();

  return {
    back: group(...(look.wrap === "cape" ? [shape(cape, shade(trim, 0.3))] : [])),
    front: group(
      patch(d, cloth),
      clipped(d, ...details, shadow).element,
      line(d, 3.5),
      shape(oval(1, -86, 11, 9), shade(skin, 0.15), THIN),
      ...wrap,
    ),
  };
}

/** What she holds, upright, gripped at the origin. */
export function makeProp(look: Look) {
  const shaft = (top: number, bottom: number) =>
    shape(svg`M-3.5,${top}h7V${bottom}q-3.5,4 -7,0Z`, "#a8703f", { "stroke-width": 3 });
  return group(
    ...{
      nothing: () => [],
      staff: () => [shaft(-130, 70), shape("M0,-166L13,-144L0,-124L-13,-144Z", "#7fe3d0")],
      axe: () => [
        shaft(-138, 36),
        pair(() =>
          group(
            shape("M4,-122Q20,-124 30,-142Q56,-110 30,-78Q20,-96 4,-98Z", STEEL),
            line("M33,-130Q45,-110 33,-90", 3.5, PAPER),
          ),
        ),
      ],
      spear: () => [
        shaft(-150, 72),
        shape("M0,-150Q-18,-146 -22,-122Q-6,-128 0,-140Z", coloursOf(look).trim, THIN),
        shape("M0,-198Q20,-164 0,-148Q-20,-164 0,-198Z", STEEL),
      ],
    }[look.holds](),
  );
}
