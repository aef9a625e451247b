// The room's results: who leads, and the latest games.

import type { RoomResult } from "../../../net/room/news.ts";
import { type Line, lineWidth } from "../../../ui/canvas.ts";
import type { OpenScreen } from "../../../ui/screen.ts";
import { truncateLine } from "../../../ui/styled-text.ts";
import { padded, textWidth, wrap } from "../../../ui/text.ts";
import { gauge } from "../../../ui/widgets/gauge.ts";
import type { Offers, Stay } from "../stay.ts";
import { colorOf, placeOf, resultInWords, type Tally, titleOf } from "../wording.ts";
import { scrollingPage } from "./scrolling-page.ts";

const FIGURES = [
  { heading: "Games", field: "played" },
  { heading: "Won", field: "won" },
  { heading: "Drawn", field: "drawn" },
  { heading: "Points", field: "points" },
] as const;
const PLACE_WIDTH = 4;
const LEAST_BAR = 8;

export function boardPage(stay: Stay): OpenScreen<void> {
  const { client, offers } = stay;
  return scrollingPage(stay, "Board", (width) => {
    const { leaders, recent } = client.state.board;
    if (recent.length === 0)
      return [{ title: "Leaders", lines: ["No game has been finished yet."] }];
    return [
      { title: "Leaders", lines: leaderLines(leaders, client.state.name, width) },
      { title: "Latest games", lines: recent.flatMap((each) => resultLines(each, offers, width)) },
    ];
  });
}

function leaderLines(leaders: readonly Tally[], me: string, width: number): Line[] {
  const longest = Math.max(0, ...leaders.map(({ name }) => textWidth(name)));
  // On a phone, a whole name matters more than the draws.
  const isTight = PLACE_WIDTH + longest + headingsOf(FIGURES).length > width;
  const figures = FIGURES.filter(({ field }) => !(isTight && field === "drawn"));
  const room = width - PLACE_WIDTH - headingsOf(figures).length;
  const nameWidth = Math.min(room, longest);
  const spare = room - nameWidth;
  const most = Math.max(1, ...leaders.map(({ points }) => points));
  const rows = leaders.map((tally): Line => {
    const { name, points } = tally;
    const cells = figures.map(({ heading, field }) =>
      `${tally[field]}`.padStart(heading.length + 1),
    );
    const place = placeOf(tally, leaders);
    const color = name === me ? "accent" : undefined;
    const bar = spare > LEAST_BAR ? ["  ", ...gauge(points / most, spare - 2, "accent")] : [];
    return [
      [padded(`${name === me ? "▸" : " "}${place}`, PLACE_WIDTH), { color: color ?? "muted" }],
      [padded(name, nameWidth), { color, bold: true }],
      ...bar,
      " ".repeat(spare - lineWidth(bar)),
      [cells.join(""), { color }],
    ];
  });
  return [[[headingsOf(figures).padStart(width), { color: "muted" }]], ...rows];
}

function headingsOf(figures: readonly { readonly heading: string }[]): string {
  return figures.map(({ heading }) => ` ${heading}`).join("");
}

function resultLines(result: RoomResult, offers: Offers, width: number): Line[] {
  const game = [titleOf(offers, result.game), { color: colorOf(offers, result.game) }] as const;
  const rules = [`  ${result.description}`, { color: "muted" }] as const;
  const told = [game, `  ${resultInWords(result)}`];
  const fitting = [[...told, rules], told].find((line) => lineWidth(line) <= width);
  if (fitting) return [fitting];
  const rest = wrap(resultInWords(result), width - 2).map((row) => `  ${row}`);
  return [truncateLine([game, rules], width), ...rest];
}
