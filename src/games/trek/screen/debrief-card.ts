import type { ResultCard } from "../../../kit/play.ts";
import type { Line } from "../../../ui/canvas.ts";
import type { Rect } from "../../../ui/geometry.ts";
import { wrap } from "../../../ui/text.ts";
import type { Style } from "../../../ui/theme.ts";
import type { View } from "../rules/types.ts";
import type { Debrief } from "../staff.ts";
import { routeLines } from "../wording/debrief.ts";

/** Where room is short the route goes, since the chart shows it too, and then the last remarks. */
export function debriefCard(view: View, debrief: Debrief, reason: string, area: Rect): ResultCard {
  const width = area.width - 4;
  const styled = (text: string, style: Style = {}): Line[] =>
    wrap(text, width).map((line) => [[line, style]]);
  // A bot's game can also end by forfeit, which the rules know nothing of.
  const [ending = "", ...remarks] = view.ending ? debrief.verdict : [`Over: ${reason}`];
  const sheet = debrief
    .sheet(width)
    .flatMap((row, index, rows) => styled(row, { bold: index === rows.length - 1 }));
  const paragraphs = [
    styled(ending, { bold: true }),
    ...remarks.map((remark) => styled(remark)),
    routeLines(view, width).flatMap((line) => styled(line, { color: "muted" })),
  ];
  const room = area.height - 2 - sheet.length;
  while (paragraphs.length > 1 && paragraphs.flat().length > room) paragraphs.pop();
  const lines = [...paragraphs.flat().slice(0, room), ...sheet];
  return {
    result: view.ending === "won" ? "won" : "lost",
    headline: debrief.headline,
    lines,
    area,
  };
}
