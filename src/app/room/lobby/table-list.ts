import type { TableInfo } from "../../../net/room/news.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import { truncateLine } from "../../../ui/styled-text.ts";
import { textWidth, wrapWithin } from "../../../ui/text.ts";
import { panel, rightBorder } from "../../../ui/widgets/panel.ts";
import { Scroller } from "../../../ui/widgets/scroller.ts";
import type { Offers } from "../stay.ts";
import { colorOf, hasFreeSeat, tableStatus, titleOf, whoSits } from "../wording.ts";

const WHEN_EMPTY =
  "No table is open yet. Pick a game to open one. A bot will play if nobody else does.";
const BUTTON_WIDTH = 7;
/** Cut any shorter, a table's rules say nothing. */
const LEAST_RULES_WIDTH = 10;

interface Listing {
  readonly tables: readonly TableInfo[];
  readonly offers: Offers;
  readonly selected: TableInfo | undefined;
  pick(table: TableInfo): void;
}

/** The room's tables, each with a button to sit or to watch. */
export class TableList {
  readonly #scroller = new Scroller();
  /** The selection is brought into sight only as it moves, so that the wheel can leave it. */
  #revealed: string | undefined;

  draw(canvas: Canvas, listing: Listing): void {
    const { tables, selected } = listing;
    const title = tables.length > 0 ? `Tables (${tables.length})` : "Tables";
    const inside = panel(canvas, canvas.bounds, { title, color: selected && "accent" });
    if (tables.length === 0) {
      const lines = wrapWithin(WHEN_EMPTY, {
        ...inside.bounds,
        width: Math.min(42, inside.width - 4),
      });
      inside.middle(lines.map((line) => [[line, { color: "muted" }]]));
      return;
    }
    const pitch = 3 * tables.length - 1 <= inside.height ? 3 : 2;
    const height = pitch * (tables.length - 1) + 2;
    this.#scroller.fit(inside, height);
    const place = selected && `${selected.id} in ${inside.height}`;
    if (selected && place !== this.#revealed)
      this.#scroller.reveal(tables.indexOf(selected) * pitch, 2);
    this.#revealed = place;
    const { top } = this.#scroller;
    const list = inside.scrolled({ width: inside.width, height }, { x: 0, y: top });
    for (const [index, table] of tables.entries()) {
      const y = index * pitch;
      if (y + 2 > top && y < top + inside.height)
        drawTable(list.region({ ...inside.bounds, y, height: 2 }), table, listing);
    }
    this.#scroller.drawThumb(canvas, rightBorder(canvas.bounds), "accent");
  }
}

function drawTable(row: Canvas, table: TableInfo, { offers, selected, pick }: Listing): void {
  const color = colorOf(offers, table.game);
  const isFree = hasFreeSeat(table);
  const heading: Line = [
    [titleOf(offers, table.game), { color, bold: true }],
    [`  ${tableStatus(table)}`, { color: isFree ? "good" : "muted" }],
  ];
  if (table === selected) row.text(0, 0, "▸", { color, bold: true });
  row.text(2, 0, truncateLine(heading, row.width - BUTTON_WIDTH - 3));
  const does = isFree ? "  Sit  " : " Watch ";
  const inverse = isFree || table === selected;
  row.right(row.width - 1, 0, does, { color: isFree ? "good" : "muted", bold: true, inverse });
  const who = whoSits(table);
  const hasRules = row.width - 3 - textWidth(who) >= LEAST_RULES_WIDTH;
  const rules: Line = [who, [hasRules ? ` · ${table.description}` : "", { color: "muted" }]];
  row.text(2, 1, truncateLine(rules, row.width - 3));
  row.hotspot(row.bounds, () => pick(table), `${does} ${table.id}`);
}
