import { resultFor } from "../../../engine/outcome.ts";
import type { Table } from "../../../engine/table.ts";
import type { GameScreen, ResultCard, ScreenSession } from "../../../kit/play.ts";
import { Animation } from "../../../ui/animation.ts";
import { type Canvas, type Line, lineWidth, type Span } from "../../../ui/canvas.ts";
import { centred, clamp, type Rect, type Size } from "../../../ui/geometry.ts";
import { directionOf, type Key } from "../../../ui/keys.ts";
import type { Hint, TouchControls } from "../../../ui/screen.ts";
import { count, grouped, truncate, wrap } from "../../../ui/text.ts";
import { ARROW_BUTTONS, button } from "../../../ui/touch.ts";
import { createAutopilot } from "../bots/autopilot.ts";
import { type Direction, OPPOSITE } from "../rules/grid.ts";
import type { Event, Snake, View } from "../rules/types.ts";
import { AUTOPILOT } from "../settings.ts";
import { Field, FOOD_STYLE, SNAKE_STYLE } from "./field.ts";
import { Camera, type Layout, layOut, SMALLEST_SCREEN, sizeFor } from "./layout.ts";
import { stepsPerSecond, WATCHING_RATES } from "./pace.ts";

const ENDING_MS = 600;
const LEAST_BAR_WIDTH = 60;
const CARD_SIZE = { width: 40, height: 7 };
const GEAR_KEYS = new Map([
  ["+", 1],
  ["=", 1],
  ["-", -1],
  ["_", -1],
]);
const MUTED = { color: "muted" } as const;

export class SnakeScreen implements GameScreen {
  readonly minimum = SMALLEST_SCREEN;
  readonly #session: ScreenSession<Snake>;
  readonly #table: Table<Snake>;
  readonly #camera = new Camera();
  readonly closed: () => void;
  /** Which of the watching rates the autopilot goes at. */
  #gear: number;
  #layout: Layout | undefined;
  #cardArea: Rect | undefined;
  #ending: Animation | undefined;
  /** Why the last key did nothing. */
  #remark: string | undefined;

  constructor(session: ScreenSession<Snake>) {
    const { table, ticking, scene, settings, origin } = session;
    this.#session = session;
    this.#table = table;
    const ownRate = stepsPerSecond({ speed: table.view().speed, eaten: 0 });
    this.#gear = WATCHING_RATES.findIndex((rate) => rate >= ownRate);
    this.closed = table.listen(() => {
      if (table.outcome()) this.#ending = new Animation(scene, ENDING_MS);
    });
    if (origin === "new" ? settings.get(AUTOPILOT) : session.wasOnAutopilot) this.#switchPilot();
    if (origin === "resumed") ticking?.stopTicking();
  }

  size(room: Size): Size {
    return sizeFor(layOut(this.#table.view().map, room), room);
  }

  key(key: Key): void {
    this.#ending?.skip();
    if (!this.#isLive) return;
    const { ticking } = this.#session;
    const direction = directionOf(key);
    this.#remark = undefined;
    if (key.name === "space" || key.name === "p") {
      if (ticking?.isTicking) ticking.stopTicking();
      else ticking?.startTicking();
    } else if (key.name === "tab") {
      this.#switchPilot();
    } else if (this.#driving.isOnAutopilot) {
      const gear = this.#gear + (GEAR_KEYS.get(key.name) ?? 0);
      this.#gear = clamp(gear, 0, WATCHING_RATES.length - 1);
      if (direction) this.#remark = "Tab takes over";
    } else if (direction) {
      this.#steer(direction);
    }
  }

  hints(): readonly Hint[] {
    const { isMoving, isOnAutopilot } = this.#driving;
    const view = this.#table.view();
    const words = this.#layout?.words === "hints" ? this.#wordsAsHints(view) : [];
    if (!this.#isLive) return words;
    const space = { keys: "Space", does: isMoving ? "stop" : "go", press: "space" };
    if (!isOnAutopilot) {
      const autopilot = { keys: "Tab", does: "autopilot", press: "tab" };
      return [...words, { keys: "←↑↓→", does: "steer" }, space, autopilot];
    }
    return [
      ...words,
      { keys: "+", does: "faster", press: "+" },
      { keys: "-", does: "slower", press: "-" },
      { keys: "Tab", does: "take over", press: "tab" },
      space,
    ];
  }

  touch(): TouchControls {
    const { isMoving, isOnAutopilot } = this.#driving;
    const wait = button(isMoving ? "Stop" : "Go", "space");
    if (!isOnAutopilot) {
      return { swipes: true, rows: [ARROW_BUTTONS, [wait, button("Autopilot", "tab")]] };
    }
    return {
      rows: [[button("Slower", "-"), button("Faster", "+"), wait, button("Take over", "tab")]],
    };
  }

  result(): ResultCard | undefined {
    const outcome = this.#table.outcome();
    if (!outcome || this.#ending?.running) return undefined;
    const view = this.#table.view();
    // A game that was ended from outside, as when a bot forfeits, has no last event of its own.
    const reason = this.#finale() ? `The snake ${outcome.reason}.` : outcome.reason;
    return {
      result: resultFor(outcome, this.#table.seat, 1),
      area: this.#cardArea,
      lines: [
        ...wrap(reason, CARD_SIZE.width - 4).slice(0, 3),
        [[`Score ${grouped(view.eaten)}`, { bold: true }]],
        [[`${count(view.steps, "step")} · ${percentFilled(view)}% of the map`, MUTED]],
      ],
    };
  }

  draw(canvas: Canvas): void {
    const view = this.#table.view();
    const layout = layOut(view.map, canvas);
    this.#layout = layout;
    const field = new Field(
      canvas,
      view.map,
      layout,
      this.#camera.follow(view.head, layout.shown, view),
    );
    field.drawMap();
    field.drawSnake(view.body, view.heading);
    if (view.food) field.drawFood(view.food);
    this.#drawEnding(field, view);
    this.#drawWords(canvas, layout, view);
    this.#cardArea = cardArea(canvas, layout.area, field.areaOf(view.head).y);
  }

  get #isLive(): boolean {
    return this.#session.controls !== undefined && !this.#table.outcome();
  }

  get #driving(): { isMoving: boolean; isOnAutopilot: boolean } {
    const { ticking, autopilot } = this.#session;
    return {
      isMoving: ticking?.isTicking ?? false,
      isOnAutopilot: autopilot?.isOnAutopilot ?? false,
    };
  }

  /** In steps a second. */
  get #watchingRate(): number {
    return WATCHING_RATES[this.#gear] ?? 1;
  }

  /** Sets a waiting snake going, unless the way is straight back. */
  #steer(direction: Direction): void {
    const { controls, ticking } = this.#session;
    if (!ticking?.isTicking && direction === OPPOSITE[this.#table.view().heading]) {
      this.#remark = "A snake cannot turn straight back";
      return;
    }
    controls?.play(direction);
    ticking?.startTicking();
  }

  #switchPilot(): void {
    const { autopilot } = this.#session;
    if (autopilot?.isOnAutopilot) autopilot.takeBack();
    else autopilot?.handOver(createAutopilot(), () => 1000 / this.#watchingRate);
  }

  #finale(): Event | undefined {
    const last = this.#table.events.at(-1);
    return last?.kind === "ate" ? undefined : last;
  }

  /** A change of colour runs from the head to the tail. */
  #drawEnding(field: Field, view: View): void {
    const last = this.#finale();
    if (!last) return;
    const reached = Math.ceil((this.#ending?.progress ?? 1) * view.length);
    const color = last.kind === "filled" ? "warning" : "muted";
    field.drawSnake(view.body.slice(0, reached), view.heading, { ...SNAKE_STYLE, color });
    if (last.kind === "crashed") field.put(last.at, ["××", { ...FOOD_STYLE, inverse: true }]);
  }

  #drawWords(canvas: Canvas, { area, words }: Layout, view: View): void {
    if (words === "hints") return;
    const width = Math.min(canvas.width, Math.max(LEAST_BAR_WIDTH, area.width - 2));
    const y = words === "row" ? area.y - 1 : area.y;
    const bar = canvas.region({ x: Math.floor((canvas.width - width) / 2), y, width, height: 1 });
    const score: Line = [
      [" Score ", MUTED],
      [`${grouped(view.eaten)} `, { bold: true }],
    ];
    const badge: Span = [" SNAKE ", { color: "good", bold: true, inverse: true }];
    const message = this.#message(view);
    const text = message ?? `${view.mapName} · speed ${view.speed}`;
    const style = message ? ({ color: "warning", bold: true } as const) : MUTED;
    const fits = (taken: number): string => ` ${truncate(text, width - lineWidth(score) - taken)} `;
    const title = width < LEAST_BAR_WIDTH ? [] : [words === "border" ? " " : "", badge];
    bar.text(words === "border" ? 1 : 0, 0, [...title, [fits(lineWidth(title) + 3), style]]);
    bar.right(words === "border" ? width - 1 : width + 1, 0, score);
  }

  #wordsAsHints(view: View): Hint[] {
    const texts = [`Score ${grouped(view.eaten)}`, this.#message(view)];
    return texts.flatMap((does) => (does ? [{ keys: "", does }] : []));
  }

  #message(view: View): string | undefined {
    const { isMoving, isOnAutopilot } = this.#driving;
    if (!this.#isLive) return undefined;
    if (this.#remark) return this.#remark;
    if (!isOnAutopilot && !isMoving) {
      const isFresh = view.steps === 0 && this.#session.origin === "new";
      return isFresh ? "Press an arrow key to start" : "Paused: steer to go on";
    }
    if (!isOnAutopilot) return undefined;
    const pace = isMoving ? `${grouped(this.#watchingRate)} steps/s` : "paused";
    return `Autopilot · ${pace} · ${percentFilled(view)}% full`;
  }
}

export function percentFilled({ length, capacity }: View): number {
  return Math.floor((100 * length) / capacity);
}

/** Under the map if it fits, or else clear of the head, so that the player sees what happened. */
function cardArea(canvas: Size, map: Rect, headRowInMap: number): Rect {
  const card = centred(CARD_SIZE, canvas);
  const lowest = canvas.height - card.height;
  if (map.y + map.height <= lowest) return { ...card, y: map.y + map.height };
  const headRow = map.y + headRowInMap;
  if (headRow < card.y - 1 || headRow > card.y + card.height) return card;
  const y = 2 * headRow < canvas.height ? headRow + 2 : headRow - 1 - card.height;
  return { ...card, y: clamp(y, 0, lowest) };
}
