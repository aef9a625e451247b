// The panel of a table that is waiting: its rules, its seats, and buttons for what can be done.

import type { TableInfo } from "../../../net/room/news.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import { splitRows } from "../../../ui/layout.ts";
import { count, wrapWithin } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { drawPicture } from "../../screens/picture.ts";
import type { Stay } from "../stay.ts";
import { outlook, type TableAction } from "../table-actions.ts";
import { colorOf } from "../wording.ts";
import { drawSeats } from "./seats.ts";

const HEIGHT_FOR_GAPS = 14;
const HEIGHT_FOR_TALL_BUTTONS = 18;
const KEY_X = 17;

interface Buttons {
  readonly actions: readonly TableAction[];
  readonly selected: TableAction | undefined;
  readonly isTouch: boolean;
  act(action: TableAction): void;
}

export function drawTableCard(
  canvas: Canvas,
  stay: Stay,
  table: TableInfo,
  buttons: Buttons,
): void {
  const color = colorOf(stay.offers, table.game);
  const inside = panel(canvas, canvas.bounds, { title: `${table.host}'s table`, color });
  const area = inside.region({ ...inside.bounds, x: 1, width: inside.width - 2 });
  const { width, height } = area;
  const watching = table.watchers > 0 ? `, with ${count(table.watchers, "watcher")}` : "";
  const gap = height >= HEIGHT_FOR_GAPS ? 1 : 0;
  const pitch = height >= HEIGHT_FOR_TALL_BUTTONS && buttons.isTouch ? 2 : 1;
  const rules = wrapWithin(`${table.description}${watching}`, { width, height: 1 + gap });
  const waiting = wrapWithin(outlook(stay, table), { width, height: 2 });
  const [, middle, , words, foot] = splitRows(area.bounds, [
    rules.length + gap,
    "fill",
    gap,
    waiting.length + gap,
    pitch * buttons.actions.length,
  ]);
  for (const [y, line] of rules.entries()) area.text(0, y, line, { color: "muted" });
  const spare = drawSeats(area.region(middle), table, stay.client.state.name, color);
  const game = stay.offers.get(table.game)?.game;
  if (game && spare.height >= game.picture.length + 2) drawPicture(spare, game);
  for (const [y, line] of waiting.entries()) area.text(0, words.y + y, line, { bold: true });
  drawButtons(area.region(foot), buttons, color, pitch);
}

function drawButtons(canvas: Canvas, buttons: Buttons, color: Role, pitch: number): void {
  for (const [index, action] of buttons.actions.entries()) {
    const row = canvas.region({ ...canvas.bounds, y: index * pitch, height: pitch });
    const isSelected = action === buttons.selected;
    if (isSelected) row.text(0, 0, "▸", { color, bold: true });
    row.text(1, 0, ` ${action.label} `, { color, bold: true, inverse: isSelected });
    if (!buttons.isTouch) row.text(KEY_X, 0, action.key.toUpperCase(), { color: "muted" });
    row.hotspot(row.bounds, () => buttons.act(action), action.label);
  }
}
