// Each round's exits and its verdict. The oldest scroll away.

import type { Canvas, Line } from "../../../ui/canvas.ts";
import type { Rect } from "../../../ui/geometry.ts";
import { wrap } from "../../../ui/text.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import type { Event } from "../rules/types.ts";
import type { Cast } from "./cast.ts";
import { exitSentences, exitsIn, roundsOf, verdict } from "./story.ts";

export const LEAST_LOG_HEIGHT = 4;
const MUTED = { color: "muted" } as const;

export class Log {
  readonly #cast: Cast;
  /** Writing it costs more than drawing the board, and few ticks change it. */
  #written: { readonly key: string; readonly lines: readonly Line[] } | undefined;

  constructor(cast: Cast) {
    this.#cast = cast;
  }

  draw(canvas: Canvas, area: Rect, events: readonly Event[]): void {
    const inside = panel(canvas, area, { title: "Rounds" });
    const width = inside.width - 2;
    const key = `${width} ${events.length}`;
    if (this.#written?.key !== key) this.#written = { key, lines: this.#write(events, width) };
    for (const [y, line] of this.#written.lines.slice(-inside.height).entries())
      inside.text(1, y, line);
  }

  #write(events: readonly Event[], width: number): Line[] {
    const cast = this.#cast;
    const lines = [...roundsOf(events), undefined].flatMap((ended, index): Line[] => [
      ...exitSentences(cast, exitsIn(events, index + 1))
        .flatMap((sentence) => wrap(sentence, width))
        .map((text): Line => [[text, MUTED]]),
      ...wrap(ended ? verdict(cast, ended) : "", width)
        .filter(Boolean)
        .map((text): Line => [[text, { bold: true, color: cast[ended?.winner ?? -1]?.color }]]),
    ]);
    return lines.length > 0 ? lines : [[["The last one left wins.", MUTED]]];
  }
}
