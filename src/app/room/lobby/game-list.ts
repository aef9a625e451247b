// The games for which a table can be opened: as rows, or as cards where there is room for pictures.

import type { Canvas } from "../../../ui/canvas.ts";
import { splitColumns, splitRows } from "../../../ui/layout.ts";
import { textWidth, wrapWithin } from "../../../ui/text.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { drawPicture } from "../../screens/picture.ts";
import type { Offered } from "../entries.ts";

const CARD = { width: 30, height: 11 };
const TITLE_X = 3;

interface Listing {
  readonly games: readonly Offered[];
  readonly selected: Offered | undefined;
  pick(offered: Offered): void;
}

export function drawGames(canvas: Canvas, { games, selected, pick }: Listing): void {
  const hasCards = canvas.width >= CARD.width * games.length && canvas.height >= CARD.height;
  const color = selected && "accent";
  const list = hasCards ? canvas : panel(canvas, canvas.bounds, { title: "Open a table", color });
  const shares = games.map(() => "fill" as const);
  const places = hasCards ? splitColumns(list.bounds, shares) : splitRows(list.bounds, shares);
  // Given for only some games, the seats would look like part of their names.
  const hasSeats = games.every(
    (offered) => TITLE_X + textWidth(` ${offered.entry.title} ${seatsOf(offered)}`) < list.width,
  );
  for (const [index, offered] of games.entries()) {
    const area = list.region(places[index] ?? list.bounds);
    (hasCards ? drawCard : drawRow)(area, offered, index + 1, offered === selected);
    if (hasSeats && !hasCards) area.right(area.width - 1, 0, seatsOf(offered), { color: "muted" });
    area.hotspot(area.bounds, () => pick(offered), offered.game.name);
  }
}

function seatsOf({ entry }: Offered): string {
  const { least, most } = entry.game.seats;
  return least === most ? `for ${most}` : `up to ${most}`;
}

function drawRow(row: Canvas, offered: Offered, number: number, isSelected: boolean): void {
  const { game, entry } = offered;
  const style = { color: game.color, bold: true };
  if (isSelected) row.text(0, 0, "▸", style);
  row.text(2, 0, `${number}`, { color: "muted" });
  row.text(TITLE_X, 0, ` ${entry.title} `, { ...style, inverse: isSelected });
  if (row.height < 2) return;
  // A summary's first sentence stands by itself.
  const summary = [entry.summary, entry.summary.replace(/(?<=\.) .*/, "")];
  const fitting = summary.find((words) => textWidth(words) < row.width - 4);
  row.text(4, 1, fitting ?? "", { color: "muted" });
}

function drawCard(card: Canvas, offered: Offered, number: number, isSelected: boolean): void {
  const { game, entry } = offered;
  const inside = panel(card, card.bounds, { color: isSelected ? game.color : undefined });
  const title = ` ${isSelected ? "▸ " : ""}${number} ${entry.title} `;
  card.text(2, 0, title, { color: game.color, bold: true, inverse: isSelected });
  const [picture, words] = splitRows(inside.bounds, ["fill", 2]);
  drawPicture(inside.region(picture), game);
  for (const [y, line] of wrapWithin(entry.summary, { ...words, width: words.width - 2 }).entries())
    inside.centre(words.y + y, line, { color: "muted" });
}
