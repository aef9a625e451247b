// The signs and colours of a sea, at any size. Each is told apart by shape as well as by colour.

import type { Role, Style } from "../../../ui/theme.ts";
import { CLEAR, HIT, MISS } from "../rules/chart.ts";
import type { ShipType } from "../rules/ships.ts";
import type { Highlight, Odds, Shell, ShipPart } from "./picture.ts";

export const GLYPHS = { water: "·", miss: "○", hit: "×", clear: "-", marked: "+", certain: "★" };

export type Sign = readonly [text: string, style: Style];

export const MARKED: Sign = [GLYPHS.marked, { color: "warning", bold: true }];

export const BRACKETS: Readonly<Record<Highlight, { left: string; right: string; style: Style }>> =
  {
    sight: { left: "[", right: "]", style: { color: "accent", bold: true } },
    latest: { left: "›", right: "‹", style: { color: "warning", bold: true } },
  };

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

function solid(color: Role): Style {
  return { color, inverse: true, bold: true };
}

export function waterSign(mark: string | undefined): Sign {
  if (mark === HIT) return [GLYPHS.hit, solid("flame")];
  if (mark === MISS) return [GLYPHS.miss, { color: "info", bold: true }];
  if (mark === CLEAR) return [GLYPHS.clear, { color: "info" }];
  return [GLYPHS.water, { color: "faint" }];
}

export function shipSign({ ship, condition }: ShipPart): Sign {
  switch (condition) {
    case "sound":
      return [ship.letter, solid(hullColor(ship))];
    case "hit":
      return [GLYPHS.hit, solid("danger")];
    case "sunk":
      return [ship.letter.toLowerCase(), solid("faint")];
    case "blocked":
      return ["!", solid("danger")];
    case "proposed":
      return [ship.letter, { color: hullColor(ship), bold: true }];
  }
}

const FALLING = ["( )", "(·)", "(•)"];
const SPLASH = [" ● ", "(○)", "~○~"];
const BLAST = [" ✶ ", "✶✶✶", "*×*", "✶×✶", "·×·"];

/** Three characters wide. */
export function shellSign({ result, progress }: Shell): Sign {
  const frames = result === undefined ? FALLING : result === "miss" ? SPLASH : BLAST;
  const frame = Math.min(frames.length - 1, Math.floor(progress * frames.length));
  const blaze: Role = frame % 2 === 0 ? "warning" : "danger";
  const color: Role = result === undefined ? "warning" : result === "miss" ? "info" : blaze;
  return [frames[frame] ?? "", { color, bold: true, inverse: frames === BLAST }];
}

interface Heat {
  /** Of the figure. The warmer ones are solid, so that they show without colour. */
  readonly style: Style;
  /** Fills a cell that has room around its figure. */
  readonly shade: string;
}

const HEATS: readonly Heat[] = [
  { style: { color: "faint" }, shade: " " },
  { style: { color: "info" }, shade: "░" },
  { style: { color: "calm", inverse: true }, shade: "▒" },
  { style: { color: "warning", inverse: true }, shade: "▓" },
];
const HOTTEST: Heat = { style: { ...solid("rose"), underline: true }, shade: "█" };

export function heatOf({ warmth }: Odds): Heat {
  return (warmth < 0.99 && HEATS[Math.floor(warmth * HEATS.length)]) || HOTTEST;
}

/** Rounding never claims that a ship is certain, or impossible. */
export function percentOf(chance: number): string {
  if (chance <= 0) return "0";
  if (chance > 1 - 1e-9) return "100";
  return chance < 0.005 ? "<1" : String(Math.min(99, Math.round(chance * 100)));
}
