// The gallows and the winner, drawn to fill a large panel.

import type { Canvas } from "../../../ui/canvas.ts";
import type { Role } from "../../../ui/theme.ts";
import { arc, type Path, type Stroke, sketch } from "./sketch.ts";

const SIZE = { width: 36, height: 36 };
const HEAD = [26, 12] as const;
const HEAD_RADIUS = 4.6;

/** A straight line, from one point to another. */
const line = (x1: number, y1: number, x2: number, y2: number): Path => [
  [x1, y1],
  [x2, y2],
];

/** The same 26 pieces as the small picture has, in the same order. */
const WOOD = [
  [line(3, 36, 13, 36), line(3, 35, 13, 35)],
  [line(6, 33, 10, 33)],
  [line(8, 34, 8, 26)],
  [line(8, 26, 8, 18)],
  [line(8, 18, 8, 10)],
  [line(8, 10, 8, 2)],
  [line(8, 2, 15, 2)],
  [line(15, 2, 22, 2)],
  [line(22, 2, 28, 2)],
  [line(8, 9, 15, 2)],
];
const ROPE = [line(26, 2, 26, 7.4)];
const FIGURE = [
  [arc(HEAD, HEAD_RADIUS, -0.125, 0.125)],
  [arc(HEAD, HEAD_RADIUS, 0.625, 0.875)],
  [arc(HEAD, HEAD_RADIUS, 0.125, 0.375)],
  [arc(HEAD, HEAD_RADIUS, 0.375, 0.625)],
  [line(24.6, 11.6, 24.6, 11.6), line(27.4, 11.6, 27.4, 11.6)],
  [line(26, 16.6, 26, 21)],
  [line(26, 19, 23, 21)],
  [line(26, 19, 29, 21)],
  [line(23, 21, 21.5, 25)],
  [line(29, 21, 30.5, 25)],
  [line(26, 21, 26, 26)],
  [line(26, 26, 24, 29)],
  [line(24, 29, 23, 33)],
  [line(26, 26, 28, 29)],
  [line(28, 29, 29, 33)],
];

const moved = (path: Path, right: number, down: number): Path =>
  path.map(([x, y]) => [x + right, y + down]);

const strokes = (paths: readonly Path[], thickness: number, color?: Role): Stroke[] =>
  paths.map((path) => ({ path, thickness, color }));

export function drawLargeGallows(canvas: Canvas, pieces: number, sway: number): void {
  const figure = FIGURE.slice(0, Math.max(0, pieces - WOOD.length - 1));
  sketch(canvas, { ...SIZE, anchor: HEAD }, [
    ...strokes(WOOD.slice(pieces).flat(), 0, "faint"),
    ...strokes(pieces > WOOD.length ? ROPE : [], 0, "warning"),
    ...strokes(WOOD.slice(0, pieces).flat(), 1.8, "flame"),
    ...strokes(
      figure.flat().map((path) => moved(path, sway, 0)),
      0,
      figure.length === FIGURE.length ? "danger" : undefined,
    ),
  ]);
}

export function drawLargeWinner(canvas: Canvas, isJumping: boolean): void {
  const [drop, hands, stride] = isJumping ? [0, 17, 2] : [3, 10, 5];
  const head = [18, 9] as const;
  const figure = [
    arc(head, 6.3),
    line(15.7, 7.3, 15.7, 7.3),
    line(20.3, 7.3, 20.3, 7.3),
    arc(head, 3.3, 0.36, 0.64),
    line(18, 15.3, 18, 25),
    line(10, 18, 18, 20),
    line(26, 18, 18, 20),
    line(10, 18, 6, hands),
    line(26, 18, 30, hands),
    line(18, 25, 18 - stride, 33),
    line(18, 25, 18 + stride, 33),
  ];
  const paths = figure.map((path) => moved(path, 0, drop));
  sketch(canvas, { ...SIZE, anchor: [head[0], head[1] + drop] }, strokes(paths, 0, "good"));
}
