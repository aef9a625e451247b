import type { Playable } from "../../kit/game.ts";
import type { Canvas, Line } from "../../ui/canvas.ts";
import { splitRows } from "../../ui/layout.ts";
import { truncateLine } from "../../ui/styled-text.ts";
import { wrapWithin } from "../../ui/text.ts";
import { panel } from "../../ui/widgets/panel.ts";
import { drawPicture } from "./picture.ts";

const LONGEST_LINE = 60;

export interface Showcase {
  readonly title: string;
  readonly game?: Playable;
  readonly words: string;
  /** Between the picture and the words, as many as there is room for. */
  readonly facts?: readonly Line[];
}

/** The panel beside a list that shows what is selected: a game's picture above words, or words. */
export function drawShowcase(canvas: Canvas, { title, game, words, facts = [] }: Showcase): void {
  const inside = panel(canvas, canvas.bounds, { title, color: game?.color ?? "accent" });
  const room = inside.height - (game?.picture.length ?? 0);
  const lines = wrapWithin(words, {
    width: Math.min(LONGEST_LINE, inside.width - 4),
    height: room,
  });
  if (!game) {
    inside.middle(lines);
    return;
  }
  const margin = room - lines.length > 6 ? 1 : 0;
  const shown = facts.slice(0, Math.max(0, room - lines.length - margin - 1));
  const [above, middle, below] = splitRows(inside.bounds, [
    "fill",
    shown.length + Math.min(1, shown.length),
    lines.length + margin,
  ]);
  for (const [y, fact] of shown.entries())
    inside.centre(middle.y + y, truncateLine(fact, inside.width - 2));
  drawPicture(inside.region(above), game);
  for (const [y, line] of lines.entries()) inside.centre(below.y + y, line, { color: "muted" });
}
