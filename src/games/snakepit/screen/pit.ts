// The board and what is on it.

import type { Seat } from "../../../engine/rules.ts";
import { Camera, nearestIn } from "../../../field/drawing/camera.ts";
import { drawField } from "../../../field/drawing/field.ts";
import { sizeOf } from "../../../field/drawing/layout.ts";
import { type Body, COLORS, type Mark } from "../../../field/drawing/picture.ts";
import type { Direction, Point } from "../../../field/maps/grid.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import { clamp, contains, type Rect } from "../../../ui/geometry.ts";
import { isSamePoint } from "../rules/board.ts";
import { headOf, isIn } from "../rules/turn.ts";
import type { PitSnake, View } from "../rules/types.ts";
import type { Cast } from "./cast.ts";
import type { PitLayout } from "./layout.ts";
import { headMarkers, wallMarkers } from "./markers.ts";
import type { WentOut } from "./story.ts";

/** For so many turns, a cross marks where a snake went out. */
const MARKED_TURNS = 6;

interface Sight {
  readonly view: View;
  /** This round's. */
  readonly exits: readonly WentOut[];
  headingOf(seat: Seat): Direction;
}

export class Pit {
  readonly #cast: Cast;
  readonly #camera = new Camera();
  /** Where each head was last drawn, on the screen, by seat. */
  #heads = new Map<Seat, Rect>();

  constructor(cast: Cast) {
    this.#cast = cast;
  }

  get heads(): ReadonlyMap<Seat, Rect> {
    return this.#heads;
  }

  draw(canvas: Canvas, layout: PitLayout, sight: Sight): void {
    const { frame, cell, field, trim, shown, scrolls } = layout;
    const { view, exits } = sight;
    const framed = ({ x, y }: Point): Point => ({ x: x + frame.inset, y: y + frame.inset });
    const window = this.#camera.follow(framed(this.#focus(view)), shown, sizeOf(frame.rows));
    const isShown = ({ x, y }: Point): boolean => contains(window, x, y);

    const isRoundOver = view.snakes.filter(isIn).length < 2;
    const fresh = exits.filter(
      ({ turn, exit }) =>
        exit.cause !== "forfeit" && view.turn - turn < (isRoundOver ? 1 : MARKED_TURNS),
    );
    const fallen = fresh.flatMap(({ seat }) => view.snakes[seat] ?? []);
    const standing = view.snakes.filter(isIn);
    const bodies = [...(isRoundOver ? fallen : []), ...standing].map((snake) => {
      const body = this.#bodyOf(snake, view.snakes.indexOf(snake), sight);
      return { ...body, points: body.points.map(framed) };
    });
    // While the rest play on, no cross may hide one of them.
    const isCovered = (point: Point): boolean =>
      !isRoundOver && standing.some(({ body }) => body.some((each) => isSamePoint(each, point)));
    const marks = fallen
      .map(headOf)
      .filter((head) => !isCovered(head))
      .map((head): Mark => ({ kind: "crash", at: framed(head) }));
    // Food that is out of sight gets an arrow, where that hides no snake. One arrow is enough.
    const onSnakes = bodies.flatMap(({ points }) => points);
    const isClear = (point: Point): boolean =>
      !onSnakes.some((each) => isSamePoint(each, nearestIn(window, point)));
    const food = view.food.map(framed);
    const foodShown = food.some(isShown) ? food.filter(isShown) : food.filter(isClear).slice(0, 1);

    const area = { x: 0, y: 0, width: field.width + 2 * trim, height: field.height };
    const sheet = canvas.region(field).scrolled(area, { x: trim, y: 0 });
    const picture = { map: frame.rows, bodies, food: foodShown, marks };
    drawField(sheet, { cell, area, shown, scrolls }, window, picture);

    const onScreen = ({ x, y }: Point): Rect => ({
      x: field.x - trim + (x - window.x) * cell.width,
      y: field.y + Math.floor((y - window.y) * cell.height),
      width: cell.width,
      height: Math.ceil(cell.height),
    });
    for (const { at, arrow } of wallMarkers(frame.rows, window)) {
      // The line of a wide wall is in the half of its cell that is next to the board.
      const { x, y, width } = onScreen(at);
      canvas.text(at.x === 0 ? x + width - 1 : x, y, arrow, { color: COLORS.wall });
    }
    const taken = [
      ...onSnakes,
      ...marks.map(({ at }) => at),
      ...foodShown.map((point) => nearestIn(window, point)),
    ];
    const markers = headMarkers(frame.rows, window, standing.map(headOf).map(framed), taken);
    for (const [index, snake] of standing.entries()) {
      const marker = markers[index];
      if (!marker) continue;
      const { badge = "", color } = this.#cast[view.snakes.indexOf(snake)] ?? {};
      const { x, y } = onScreen(marker.at);
      canvas.text(x, y, (badge + marker.arrow).slice(0, cell.width), { color, bold: true });
    }
    const heads = [...standing, ...fallen]
      .map((snake) => ({ seat: view.snakes.indexOf(snake), at: framed(headOf(snake)) }))
      .filter(({ at }) => isShown(at));
    this.#heads = new Map(heads.map(({ seat, at }) => [seat, onScreen(at)]));
  }

  /** Names each snake beside its head, so that everyone finds their own before it moves. */
  drawTags(canvas: Canvas, { field }: PitLayout, view: View): void {
    for (const [seat, head] of this.#heads) {
      const { badge, color, isPerson, label } = this.#cast[seat] ?? {};
      const snake = view.snakes[seat];
      // A bot's badge shows by itself in ASCII, or once it has a neck.
      if (!snake || !isIn(snake) || (!isPerson && (view.turn > 0 || canvas.ascii))) continue;
      const text = (isPerson ? label?.toUpperCase() : badge) ?? "";
      const hasRoom = head.x + head.width + text.length + 2 < field.x + field.width;
      const isLeftHalf = 2 * (head.x - field.x) < field.width;
      const x = hasRoom && isLeftHalf ? head.x + head.width + 1 : head.x - text.length - 1;
      const place = { x: clamp(x, 0, canvas.width - text.length), y: head.y };
      canvas.fill({ ...place, width: text.length, height: 1 });
      canvas.text(place.x, place.y, text, { color, bold: true });
    }
  }

  /** One that is out is shown as it was before its last step. */
  #bodyOf(snake: PitSnake, seat: Seat, sight: Sight): Body {
    const points = snake.body
      .slice(snake.out ? 1 : 0)
      .filter((point, index, all) => !isSamePoint(point, all[index - 1] ?? { x: -1, y: -1 }));
    const { color, badge } = this.#cast[seat] ?? {};
    return { points, heading: sight.headingOf(seat), color: snake.out ? "muted" : color, badge };
  }

  /** The player's own head while it is in, or else the first, since people have the first seats. */
  #focus({ snakes, you }: View): Point {
    const own = snakes[you];
    const snake = own && isIn(own) ? own : (snakes.find(isIn) ?? own);
    return snake ? headOf(snake) : { x: 0, y: 0 };
  }
}
