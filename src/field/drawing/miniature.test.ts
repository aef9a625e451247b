import { expect, test } from "vitest";
import { Canvas } from "../../ui/canvas.ts";
import { Frame } from "../../ui/frame.ts";
import { Grid } from "../maps/grid.ts";
import { openMap } from "../maps/maps.ts";
import { drawMiniature } from "./miniature.ts";

function picture(height, points) {
  const grid = new Grid(openMap({ width: 21, height: 21 }).rows);
  const frame = new Frame({ width: 36, height }, false);
  const cells = points.map(([x, y]) => grid.cellAt({ x, y }));
  drawMiniature(new Canvas(frame), grid, [{ cells, color: "good" }]);
  return frame.lines().map((line) => line.trim());
}

test("in a map that is shrunk, a cell beside the wall is drawn beside it, and not on it", () => {
  const corners = [1, 19].flatMap((x) => [1, 19].map((y) => [x, y]));
  expect(picture(4, [])).toEqual(["█▀▀▀▀▀█", "█     █", "█     █", "▀▀▀▀▀▀▀"]);
  // The upper two share a character with the wall above them, which keeps its half.
  expect(picture(4, corners)).toEqual(["█▀▀▀▀▀█", "█     █", "█▄   ▄█", "▀▀▀▀▀▀▀"]);
});
