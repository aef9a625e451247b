import { expect, test } from "vitest";
import { headMarkers, wallMarkers } from "./markers.ts";

const MAP = ["#######", ...Array(8).fill("#.....#"), "#######"];
/** Rows 3 to 6, from wall to wall. */
const WINDOW = { x: 0, y: 3, width: 7, height: 4 };

const at = (x, y) => ({ x, y });
const mark = (x, y, arrow) => ({ at: at(x, y), arrow });

test("a head that is out of sight is marked at the nearest edge", () => {
  const heads = [at(2, 1), at(3, 4), at(4, 8)];
  expect(headMarkers(MAP, WINDOW, heads, [])).toEqual([
    mark(2, 3, "↑"),
    undefined,
    mark(4, 6, "↓"),
  ]);
  const narrow = { x: 2, y: 3, width: 3, height: 4 };
  const beside = headMarkers(MAP, narrow, [at(1, 4), at(5, 5)], [at(2, 4)]);
  expect(beside).toEqual([mark(2, 3, "←"), mark(4, 5, "→")]);
});

test("a marker moves along the edge, past a snake, a wall or another marker", () => {
  const markers = headMarkers(MAP, WINDOW, [at(1, 1), at(1, 2)], [at(1, 3)]);
  expect(markers).toEqual([mark(2, 3, "↑"), mark(3, 3, "↑")]);
});

test("a marker moves inward when a snake lies along the whole edge", () => {
  const snake = [1, 2, 3, 4, 5].map((x) => at(x, 6));
  expect(headMarkers(MAP, WINDOW, [at(5, 7)], snake)).toEqual([mark(5, 5, "↓")]);
});

test("a wall ends in an arrow only where it runs out of sight", () => {
  const [up, down] = [
    [mark(0, 3, "↑"), mark(6, 3, "↑")],
    [mark(0, 6, "↓"), mark(6, 6, "↓")],
  ];
  expect(wallMarkers(MAP, WINDOW)).toEqual([...up, ...down]);
  expect(wallMarkers(MAP, { ...WINDOW, height: 7 })).toEqual(up);
  const corner = { x: 0, y: 0, width: 4, height: 4 };
  expect(wallMarkers(MAP, corner)).toEqual([mark(3, 0, "→"), mark(0, 3, "↓")]);
  expect(wallMarkers(MAP, { x: 0, y: 0, width: 7, height: 10 })).toEqual([]);
  expect(
    wallMarkers(
      MAP.map(() => "......."),
      WINDOW,
    ),
  ).toEqual([]);
});
