import { expect, test } from "vitest";
import { splitColumns, splitRows } from "./layout.ts";

const AREA = { x: 2, y: 3, width: 20, height: 10 };

test.each([
  [[5, "fill", 3], "2+5 7+12 19+3"],
  [["fill", 1, "fill"], "2+10 12+1 13+9"],
  [[4, 4], "2+4 6+4"],
  [[15, "fill", 10, 1], "2+15 17+0 17+5 22+0"],
])("columns of %j", (lengths, expected) => {
  expect(
    splitColumns(AREA, lengths)
      .map(({ x, width }) => `${x}+${width}`)
      .join(" "),
  ).toBe(expected);
});

test("rows keep the whole width", () => {
  expect(splitRows(AREA, [1, "fill"])).toEqual([
    { ...AREA, height: 1 },
    { ...AREA, y: 4, height: 9 },
  ]);
});
