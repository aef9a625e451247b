// What each cell of a sea looks like: three characters, told apart by shape as well as by colour.

import type { Span } from "../../../ui/canvas.ts";
import type { Role, Style } from "../../../ui/theme.ts";
import { CLEAR, HIT, MISS, type Shot } from "../rules/chart.ts";
import type { Ship, ShipType } from "../rules/ships.ts";

export type Look = readonly [left: Span, middle: Span, right: Span];

export const GLYPHS = { water: "·", miss: "○", hit: "×", clear: "-", marked: "+" };

const HULL_COLORS: Readonly<Record<string, Role>> = {
  A: "calm",
  B: "info",
  C: "good",
  S: "accent",
  D: "warning",
  G: "rose",
};

export function hullColor({ letter }: ShipType): Role {
  return HULL_COLORS[letter] ?? "calm";
}

export function plainLook(glyph: string, style: Style): Look {
  return [" ", [glyph, style], " "];
}

/** A solid block. Its ends are half a character short, which parts it from its neighbours. */
function block(glyph: string, color: Role, ascii: boolean, opens = true, closes = true): Look {
  const solid = { color, inverse: true, bold: true };
  const end = (half: string, bracket: string): Span =>
    ascii ? [bracket, solid] : [half, { color }];
  return [
    opens ? end("▐", "(") : [" ", solid],
    [glyph, solid],
    closes ? end("▌", ")") : [" ", solid],
  ];
}

/** A cell in which no ship is known to lie. */
export function markLook(mark: string | undefined, ascii: boolean): Look {
  if (mark === HIT) return block(GLYPHS.hit, "flame", ascii);
  if (mark === MISS) return plainLook(GLYPHS.miss, { color: "info", bold: true });
  if (mark === CLEAR) return plainLook(GLYPHS.clear, { color: "info" });
  return plainLook(GLYPHS.water, { color: "faint" });
}

export type Condition = "sound" | "hit" | "sunk" | "proposed" | "blocked";

export function hullLook(ship: Ship, part: number, condition: Condition, ascii: boolean): Look {
  const opens = ship.direction === "down" || part === 0;
  const closes = ship.direction === "down" || part === ship.length - 1;
  const draw = (glyph: string, color: Role): Look => block(glyph, color, ascii, opens, closes);
  switch (condition) {
    case "sound":
      return draw(ship.letter, hullColor(ship));
    case "hit":
      return draw(GLYPHS.hit, "danger");
    case "sunk":
      return draw(ship.letter.toLowerCase(), "faint");
    case "blocked":
      return draw("!", "danger");
    case "proposed": {
      const style = { color: hullColor(ship), bold: true };
      return [
        [opens ? "[" : "═", style],
        [ship.letter, style],
        [closes ? "]" : "═", style],
      ];
    }
  }
}

/** On a solid block the brackets are solid too, so that a ship is not broken in two. */
export function bracketed([, middle]: Look, left: string, right: string, style: Style): Look {
  const ends = typeof middle !== "string" && middle[1].inverse ? middle[1] : style;
  return [[left, ends], middle, [right, ends]];
}

const HEAT: readonly Style[] = [
  { color: "faint" },
  { color: "muted" },
  { color: "calm" },
  { color: "warning" },
  { color: "flame", bold: true },
];

/** A percentage. The likeliest cells are underlined too, so that they show without colour. */
export function chanceLook(chance: number, best: number, isAimedAt: boolean): Look {
  const percent = Math.round(chance * 100);
  const isBest = chance > best * 0.99;
  const heat = HEAT[Math.floor((chance / best) ** 2 * HEAT.length)];
  const style: Style = isBest ? { color: "danger", bold: true, underline: true } : (heat ?? {});
  const digits = chance === 0 ? GLYPHS.water : String(percent);
  const [before, after] = [digits.length < 2 ? " " : "", digits.length < 3 ? " " : ""];
  const sight: Style = isAimedAt ? { color: "accent", inverse: true, bold: true } : {};
  return [
    [before, sight],
    [digits, { ...style, ...sight }],
    [after, sight],
  ];
}

const FALLING = ["( )", "(·)", "(•)"];
const SPLASH = [" ● ", "(○)", "~○~"];
const BLAST = [" ✶ ", "✶✶✶", "*×*", "✶×✶", "·×·"];

/** A shell as it falls, with no result yet; then the splash or the blast. */
export function barrageLook(result: Shot["result"] | undefined, progress: number): Look {
  const frames = result === undefined ? FALLING : result === "miss" ? SPLASH : BLAST;
  const frame = Math.min(frames.length - 1, Math.floor(progress * frames.length));
  const blaze: Role = frame % 2 === 0 ? "warning" : "danger";
  const color: Role = result === undefined ? "warning" : result === "miss" ? "info" : blaze;
  return ["", [frames[frame] ?? "", { color, bold: true, inverse: frames === BLAST }], ""];
}
