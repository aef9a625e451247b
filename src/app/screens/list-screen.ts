import type { Line } from "../../ui/canvas.ts";
import { clamp, scrollTo } from "../../ui/geometry.ts";
import { enterHint, escapeHint } from "../../ui/hints.ts";
import type { Hint, OpenScreen } from "../../ui/screen.ts";
import { grouped } from "../../ui/text.ts";
import { button, MENU_TOUCH } from "../../ui/touch.ts";
import { panel } from "../../ui/widgets/panel.ts";
import { movedSelection } from "../../ui/widgets/selection.ts";
import { titleBar } from "../../ui/widgets/title-bar.ts";
import { launcherHelp } from "./help-pages.ts";

const PAGE = 15;

export const MENU_MINIMUM = { width: 80, height: 20 };

interface List<Item> {
  readonly title: string;
  readonly detail: string;
  readonly items: readonly Item[];
  /** The index of the item that starts out selected. */
  readonly first?: number;
  readonly whenEmpty: string;
  readonly enterDoes: string;
  /** Other keys that act on the selected item. */
  readonly actions?: readonly Required<Hint>[];
  row(item: Item): Line;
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
  const { items, actions = [] } = list;
  return (scene, close) => {
    let selected = clamp(list.first ?? 0, 0, items.length - 1);
    return {
      minimum: MENU_MINIMUM,
      hints: () => [
        ...(items.length > 0
          ? [{ keys: "↑↓", does: "move" }, enterHint(list.enterDoes), ...actions]
          : []),
        escapeHint("back"),
      ],
      touch: () => ({
        rows: [...MENU_TOUCH.rows, actions.map(({ does, press }) => button(does, press))],
      }),
      key(key) {
        const item = items[selected];
        const acts = key.name === "enter" || actions.some(({ press }) => press === key.name);
        const jump = key.name === "pagedown" ? PAGE : key.name === "pageup" ? -PAGE : 0;
        if (key.name === "escape") close(undefined);
        else if (key.name === "?") void scene.show(launcherHelp());
        else if (acts && item !== undefined) close({ item, index: selected, key: key.name });
        else
          selected =
            movedSelection(key, selected, items.length) ??
            clamp(selected + jump, 0, items.length - 1);
      },
      draw(canvas) {
        const status =
          items.length > PAGE ? `${grouped(selected + 1)} of ${grouped(items.length)}` : "";
        titleBar(canvas, { title: list.title, color: "accent", detail: list.detail, status });
        const inside = panel(canvas, {
          x: 0,
          y: 1,
          width: canvas.width,
          height: canvas.height - 1,
        });
        if (items.length === 0)
          inside.centre(Math.floor(inside.height / 2), list.whenEmpty, { color: "muted" });
        const spacing = items.length * 2 < inside.height ? 2 : 1;
        const top = scrollTo(selected, inside.height, items.length);
        for (const [index, item] of items.slice(top, top + inside.height).entries()) {
          const y = (index + 1) * spacing - 1;
          const isSelected = top + index === selected;
          if (isSelected) inside.text(1, y, "▸", { color: "accent", bold: true });
          inside.text(3, y, list.row(item), { bold: isSelected });
          inside.hotspot({ x: 0, y, width: inside.width, height: 1 }, () => {
            // Where there is more than one thing to do with an item, a first click only selects it.
            if (isSelected || actions.length === 0)
              close({ item, index: top + index, key: "enter" });
            selected = top + index;
          });
        }
      },
    };
  };
}
