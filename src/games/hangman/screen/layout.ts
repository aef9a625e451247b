import type { Rect } from "../../../ui/geometry.ts";
import { splitColumns, splitRows } from "../../../ui/layout.ts";

type Layout = Record<"gallows" | "letters" | "word" | "aside" | "message", Rect>;

export function layOut(screen: Rect): Layout {
  const [, page] = splitColumns(screen, [1, "fill", 1]);
  const [, panels, word, aside, message] = splitRows(page, [2, 12, "fill", 2, 1]);
  const [gallows, , letters] = splitColumns(panels, [29, 1, "fill"]);
  return { gallows, letters, word, aside, message };
}
