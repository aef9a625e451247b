// A promotion, or the end of the war: the new stripe is sewn on, under a shower of sparks.

import { Animation } from "../../../../ui/animation.ts";
import type { Canvas, Line } from "../../../../ui/canvas.ts";
import { enterHint, escapeHint } from "../../../../ui/hints.ts";
import type { OpenScreen } from "../../../../ui/screen.ts";
import { wrap } from "../../../../ui/text.ts";
import type { Role } from "../../../../ui/theme.ts";
import { button } from "../../../../ui/touch.ts";
import type { Rank } from "../rules/types.ts";
import { GOLD, shoulderBoard } from "./insignia.ts";

const DURATION_MS = 2400;
const SEWN_AT = 0.25;
const TEXT_WIDTH = 60;
const SPARK_COLORS: readonly Role[] = ["warning", "rose", "info", "good", "flame", "accent"];
const CELLS_PER_SPARK = 40;

export interface Ceremony {
  readonly headline: string;
  readonly rank: Rank;
  readonly isNewRank: boolean;
  readonly paragraphs: readonly string[];
  /** What Enter does. */
  readonly next: string;
}

/** Closes with whether the player goes on. */
export function ceremonyScreen({
  headline,
  rank,
  isNewRank,
  paragraphs,
  next,
}: Ceremony): OpenScreen<boolean> {
  return (scene, close) => {
    const show = new Animation(scene, DURATION_MS);
    return {
      hints: () => [enterHint(next.toLowerCase()), escapeHint("back")],
      touch: () => ({ rows: [[button("Back", "escape"), button(next, "enter")]] }),
      key({ name }) {
        if (name === "enter" || name === "escape") close(name === "enter");
        else show.skip();
      },
      draw(canvas) {
        const width = Math.min(TEXT_WIDTH, canvas.width - 2);
        const spaced: Line[] = [
          [[` ${headline.toUpperCase()} `, { ...GOLD, inverse: true }]],
          "",
          ...shoulderBoard(isNewRank && show.progress < SEWN_AT ? rank - 1 : rank),
          ...paragraphs.flatMap((paragraph) => ["", ...wrap(paragraph, width)]),
        ];
        const lines =
          spaced.length <= canvas.height ? spaced : spaced.filter((line) => line !== "");
        drawSparks(canvas, show.progress);
        const y = Math.max(0, Math.floor((canvas.height - lines.length) / 2));
        canvas.fill({
          x: Math.floor((canvas.width - width) / 2) - 1,
          y,
          width: width + 2,
          height: lines.length,
        });
        canvas.middle(lines);
      },
    };
  };
}

/** They fall at a few different speeds, and come to rest as a field of stars. */
function drawSparks(canvas: Canvas, progress: number): void {
  const { width, height } = canvas;
  for (let spark = 0; spark < (width * height) / CELLS_PER_SPARK; spark++) {
    const fallen = Math.floor(progress * height * (1 + (spark % 3)));
    const color = SPARK_COLORS[spark % SPARK_COLORS.length];
    const [x, y] = [(spark * 37 + spark * spark) % width, (spark * 7 + fallen) % height];
    canvas.text(x, y, spark % 3 === 0 ? "✦" : "·", { color, bold: true });
  }
}
