import type { Canvas, Line } from "../../ui/canvas.ts";
import { clamp, type Rect } from "../../ui/geometry.ts";
import { enterHint, escapeHint } from "../../ui/hints.ts";
import { splitColumns, splitRows } from "../../ui/layout.ts";
import type { Hint, OpenScreen } from "../../ui/screen.ts";
import { truncateLine } from "../../ui/styled-text.ts";
import { capitalised, grouped, textWidth, wrap } from "../../ui/text.ts";
import { button, listTouch } from "../../ui/touch.ts";
import { ListView } from "../../ui/widgets/list-view.ts";
import { panel, rightBorder } from "../../ui/widgets/panel.ts";
import { titleBar } from "../../ui/widgets/title-bar.ts";
import { launcherHelp } from "./help-pages.ts";
import { pageOn } from "./page.ts";
import { drawShowcase, type Showcase } from "./showcase.ts";

/** What an item needs in order to take one line, and not two. */
const WIDE_LIST = 80;
const SHOWCASE_WIDTH = { least: 36, most: 84 };
const FEW_ITEMS = 15;

interface List<Item> {
  readonly title: string;
  readonly detail: string;
  readonly items: readonly Item[];
  /** The index of the item that starts out selected. */
  readonly first?: number;
  readonly whenEmpty: string;
  enterDoes(item: Item): string;
  /** Other keys that act on the selected item. */
  actions?(item: Item): readonly Required<Hint>[];
  /** One line, or two short ones if `isCompact`. */
  row(item: Item, isCompact: boolean): readonly Line[];
  /** Shown beside the list, where there is room. */
  showcase(item: Item): Showcase;
}

export interface Picked<Item> {
  readonly item: Item;
  readonly index: number;
  /** "enter", or the key of one of the list's actions. */
  readonly key: string;
}

/** Where the cursor belongs when a list of files is shown again: on the same one, or in its place. */
export function placeOf<Item extends { readonly path?: string }>(
  { item, index }: Picked<Item>,
  items: readonly Item[],
): number {
  const found = items.findIndex(({ path }) => path === item.path);
  return found < 0 ? index : found;
}

/** A scrolling list. Closes with what was picked and how, or with undefined on Esc. */
export function listScreen<Item>(list: List<Item>): OpenScreen<Picked<Item> | undefined> {
  const { items } = list;
  return (scene, close) => {
    const view = new ListView(items.length, list.first);
    const actions = (item = items[view.selected]): readonly Required<Hint>[] =>
      item === undefined ? [] : (list.actions?.(item) ?? []);
    const enterDoes = (item = items[view.selected]): string[] =>
      item === undefined ? [] : [list.enterDoes(item)];
    const pick = (key: string): void => {
      const item = items[view.selected];
      if (item !== undefined) close({ item, index: view.selected, key });
    };
    const click = (index: number): void => {
      // Where there is more than one thing to do with an item, a first click only selects it.
      const opens = index === view.selected || actions(items[index]).length === 0;
      view.selected = index;
      if (opens) pick("enter");
    };
    return {
      hints: () => [
        ...enterDoes().map((does) => enterHint(does)),
        ...(items.length > 1 && scene.room.width >= WIDE_LIST
          ? [{ keys: "↑↓", does: "move" }]
          : []),
        ...actions(),
        escapeHint("back"),
      ],
      touch: () =>
        listTouch(items.length, [
          ...actions().map(({ does, press }) => button(capitalised(does), press)),
          ...enterDoes().map((does) => button(capitalised(does), "enter")),
        ]),
      key(key) {
        const acts = key.name === "enter" || actions().some(({ press }) => press === key.name);
        if (key.name === "escape") close(undefined);
        else if (key.name === "?") void scene.show(launcherHelp());
        else if (acts) pick(key.name);
        else view.key(key);
      },
      draw(canvas) {
        const page = pageOn(canvas);
        const body = drawHeading(page, list, view.selected);
        const item = items[view.selected];
        const spare = clamp(page.width - WIDE_LIST - 4, 0, SHOWCASE_WIDTH.most);
        const hasShowcase = item !== undefined && spare >= SHOWCASE_WIDTH.least;
        const [left, right] = splitColumns(body, ["fill", hasShowcase ? spare : 0]);
        drawItems(page.region(left), list, view, click);
        if (!hasShowcase) return;
        drawShowcase(page.region(right), list.showcase(item));
        page.hotspot(right, () => pick("enter"));
      },
    };
  };
}

/** Returns the room under it. */
function drawHeading<Item>(page: Canvas, { title, detail, items }: List<Item>, at: number): Rect {
  const status = items.length > FEW_ITEMS ? `${grouped(at + 1)} of ${grouped(items.length)}` : "";
  const fitsBeside = textWidth(`  ${title}   ${detail} ${status}`) < page.width;
  const below = fitsBeside ? [] : wrap(detail, page.width - 4);
  titleBar(page, { title, color: "accent", detail: fitsBeside ? detail : undefined, status });
  for (const [y, line] of below.entries()) page.text(2, 1 + y, line, { color: "muted" });
  return splitRows(page.bounds, [1 + below.length, "fill"])[1];
}

function drawItems<Item>(
  canvas: Canvas,
  list: List<Item>,
  view: ListView,
  click: (index: number) => void,
): void {
  const { items } = list;
  const inside = panel(canvas, canvas.bounds);
  if (items.length === 0)
    inside.middle(
      wrap(list.whenEmpty, inside.width - 4).map((line) => [[line, { color: "muted" }]]),
    );
  const isCompact = canvas.width < WIDE_LIST;
  const height = isCompact ? 2 : 1;
  const gap = items.length * (height + 1) < inside.height ? 1 : 0;
  const rows = inside.region({ ...inside.bounds, y: gap, height: inside.height - gap });
  for (const [index, place] of view.rows(rows, height + gap)) {
    const item = items[index];
    if (item === undefined) continue;
    const isSelected = index === view.selected;
    if (isSelected) rows.text(1, place.y, "▸", { color: "accent", bold: true });
    for (const [y, line] of list.row(item, isCompact).entries())
      rows.text(3, place.y + y, truncateLine(line, rows.width - 3), { bold: isSelected });
    rows.hotspot(place, () => click(index), `item ${index}`);
  }
  view.drawThumb(canvas, rightBorder(canvas.bounds), "accent");
}
