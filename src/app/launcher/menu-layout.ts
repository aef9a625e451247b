// Where the parts of the main menu go, in each shape of room.

import { centred, clamp, type Rect, type Size } from "../../ui/geometry.ts";
import { shapeOf, splitColumns, splitRows } from "../../ui/layout.ts";
import { LOGO_SIZE } from "./logo.ts";

const SMALLEST_SHOWCASE: Size = { width: 32, height: 9 };

export interface MenuLayout {
  readonly logo: Rect;
  /** The words that go with the logo: beside it, or centred under it. */
  readonly motto: Rect;
  readonly games: Rect;
  readonly pages: Rect;
  /** Left out, the pages run along one row. */
  readonly pageColumns?: number;
  readonly showcase?: Rect;
}

export function menuLayout(room: Size, pageCount: number): MenuLayout {
  const shape = shapeOf(room);
  if (shape === "narrow") return upright(centred({ width: 56, height: 42 }, room));
  if (shape === "large")
    return large(centred({ width: Math.min(160, room.width - 6), height: 51 }, room), pageCount);
  if (shape === "short") return sideways(centred({ width: 104, height: 19 }, room));
  return standard(centred({ width: Math.min(112, room.width - 2), height: 27 }, room));
}

function standard(area: Rect): MenuLayout {
  const [, head, , body, pages] = splitRows(area, [1, LOGO_SIZE.height, 1, "fill", 2]);
  const [, logo, , motto] = splitColumns(head, [2, LOGO_SIZE.width, 3, "fill"]);
  const [games, , beside] = splitColumns(body, [45, 1, "fill"]);
  return { logo, motto, games, pages, showcase: { ...beside, height: beside.height - 1 } };
}

function large(area: Rect, pageCount: number): MenuLayout {
  const [, head, , body] = splitRows(area, [1, 2 * LOGO_SIZE.height, 2, "fill", 1]);
  const [, logo, , motto] = splitColumns(head, [2, 2 * LOGO_SIZE.width, 5, "fill"]);
  const [list, , showcase] = splitColumns(body, [clamp(body.width - 96, 46, 60), 1, "fill"]);
  const [, games, pages] = splitRows(list, [1, "fill", list.height < 30 ? 6 : 2 * pageCount]);
  return { logo, motto, games, pages, showcase, pageColumns: list.height < 30 ? 2 : 1 };
}

function sideways(area: Rect): MenuLayout {
  const [head, , body, , pages] = splitRows(area, [LOGO_SIZE.height, 1, "fill", 1, 1]);
  const [, logo, , motto] = splitColumns(head, [2, LOGO_SIZE.width, 2, "fill"]);
  const hasShowcase = body.width >= 62 + SMALLEST_SHOWCASE.width;
  const [games, beside] = splitColumns(body, [hasShowcase ? 62 : body.width, "fill"]);
  const showcase = hasShowcase ? { ...beside, height: beside.height + 1 } : undefined;
  return { logo, motto, games, pages, showcase };
}

function upright(area: Rect): MenuLayout {
  const top = area.height > 24 ? 1 : 0;
  const showcaseRows = area.height >= 38 ? SMALLEST_SHOWCASE.height + 1 : 0;
  const [, head, motto, , games, , pages, showcase] = splitRows(area, [
    top,
    LOGO_SIZE.height,
    1,
    1,
    "fill",
    area.height < 27 ? 1 : 0,
    5 + top,
    showcaseRows,
  ]);
  const [, logo] = splitColumns(head, ["fill", LOGO_SIZE.width, "fill"]);
  return {
    logo,
    motto,
    games,
    pages,
    pageColumns: 2,
    showcase: showcaseRows ? showcase : undefined,
  };
}
