// Charts as rows of boxes, which fit any width and need no script.

import type { Standing } from "../../../engine/tournament/standings.ts";
import { grouped } from "../../../ui/text.ts";
import { intervalText, ratingScale, ratingText, type Scale, scaleOver } from "../scale.ts";
import type { Results } from "../tournament.ts";
import { type Content, type Html, html } from "./html.ts";

const ENDINGS = [
  ["wins", "won"],
  ["draws", "drawn"],
  ["losses", "lost"],
  ["forfeits", "forfeited"],
] as const;

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

function span(kind: string, scale: Scale, from: number, to = from): Html {
  const [left, right] = [scale.along(from), scale.along(to)];
  return html`<i class="${kind}" style="left:${percent(left)};width:${percent(right - left)}"></i>`;
}

function chartRow({ name }: Standing, words: string, marks: Content): Html {
  return html`<bdi class="label">${name}</bdi><div class="track" role="img" aria-label="${words}" title="${words}">${marks}</div>`;
}

function chart(rows: Content, scale: Scale, unit = ""): Html {
  const ticks = scale.ticks.map(
    (tick) => html`<span style="left:${percent(scale.along(tick))}">${grouped(tick)}${unit}</span>`,
  );
  return html`<div class="chart">${rows}<span></span><div class="axis" aria-hidden="true">${ticks}</div></div>`;
}

function gridLines(scale: Scale): Html[] {
  return scale.ticks.map((tick) => span("grid", scale, tick));
}

export function ratingChart({ tournament, standings }: Results): Html {
  const scale = ratingScale(standings);
  const rows = standings.map((row) =>
    chartRow(row, `${ratingText(tournament, row.rating)}, from ${intervalText(tournament, row)}`, [
      gridLines(scale),
      span("box", scale, row.low, row.high),
      span("dot", scale, row.rating),
    ]),
  );
  return chart(rows, scale);
}

export function endingsChart({ standings }: Results): Html {
  const rows = standings.map((row) => {
    const words = ENDINGS.map(([field, word]) => `${grouped(row[field])} ${word}`).join(", ");
    const parts = ENDINGS.map(
      ([field, word]) =>
        html`<b class="${word}" style="width:${percent(row[field] / row.games)}"></b>`,
    );
    return chartRow(row, words, parts);
  });
  const keys = ENDINGS.filter(([field]) => standings.some((row) => row[field] > 0)).map(
    ([, word]) => html`<span><b class="${word}"></b> ${word}</span>`,
  );
  return html`<p class="legend">${keys}</p>${chart(rows, scaleOver([0, 100]), "%")}`;
}

/** The range, the middle half and the median of each bot's measure. Undefined if none has one. */
export function measureChart({ tournament, standings, played }: Results): Html | undefined {
  const measures = new Map(tournament.bots.map(({ name }): [string, number[]] => [name, []]));
  for (const { bots, seats } of played) {
    for (const [seat, { measure }] of seats.entries()) {
      const name = tournament.bots[bots[seat] ?? -1]?.name ?? "";
      if (measure !== null) measures.get(name)?.push(measure);
    }
  }
  const spreads = standings.map((row) => ({ row, marks: quartiles(measures.get(row.name) ?? []) }));
  const all = spreads.flatMap(({ marks }) => marks);
  if (all.length === 0) return undefined;
  const scale = scaleOver(all);
  const rows = spreads.map(({ row, marks }) => {
    const [least, lower = 0, median = 0, upper = 0, most = 0] = marks;
    if (least === undefined) return chartRow(row, "no game counted", gridLines(scale));
    return chartRow(row, `median ${median}, from ${least} to ${most}`, [
      gridLines(scale),
      span("whisker", scale, least, most),
      span("box", scale, lower, upper),
      span("dot", scale, median),
    ]);
  });
  return chart(rows, scale);
}

function quartiles(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return [0, 1, 2, 3, 4].flatMap(
    (part) => sorted[Math.round((part * (sorted.length - 1)) / 4)] ?? [],
  );
}
