import type { Random } from "../../../engine/random.ts";
import type { GameTypes, Outcome } from "../../../engine/rules.ts";
import type { Table } from "../../../engine/table.ts";
import { Camera } from "../../../field/drawing/camera.ts";
import { drawField } from "../../../field/drawing/field.ts";
import { type Layout, layOut, SMALLEST_SCREEN } from "../../../field/drawing/layout.ts";
import type { Picture } from "../../../field/drawing/picture.ts";
import { type Direction, OPPOSITE } from "../../../field/maps/grid.ts";
import type { GameScreen, ResultCard, ScreenSession } from "../../../kit/play.ts";
import { scoreToBeat } from "../../../kit/standing.ts";
import { Animation } from "../../../ui/animation.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import { clamp, type Rect, type Size } from "../../../ui/geometry.ts";
import { directionOf, type Key } from "../../../ui/keys.ts";
import { type Hint, STANDARD_SIZE, type TouchControls } from "../../../ui/screen.ts";
import { grouped, truncate } from "../../../ui/text.ts";
import { ARROW_BUTTONS, button } from "../../../ui/touch.ts";
import { createAutopilot } from "../bots/autopilot.ts";
import type { Snake, View } from "../rules/types.ts";
import { AUTOPILOT } from "../settings.ts";
import { stepsPerSecond, WATCHING_RATES } from "./pace.ts";
import { cardArea, finaleOf, resultCard } from "./result.ts";
import {
  type Bar,
  drawBar,
  drawFigures,
  drawTooLarge,
  figure,
  muted,
  percentFilled,
  type Wordings,
} from "./words.ts";

const ENDING_MS = 600;
const GEAR_KEYS = new Map([
  ["+", 1],
  ["=", 1],
  ["-", -1],
  ["_", -1],
]);
const URGENT = { color: "warning", bold: true } as const;

/** Snake, under its own rules or the campaign's. */
export type AnySnake = Omit<Snake, "setup" | "state"> & Pick<GameTypes, "setup" | "state">;

/** The campaign has a screen of its own, which replaces the protected parts of this one. */
export class SnakeScreen implements GameScreen {
  readonly minimum = SMALLEST_SCREEN;
  readonly #session: ScreenSession<AnySnake>;
  readonly #table: Table<AnySnake>;
  readonly #camera = new Camera();
  readonly closed: () => void;
  /** Which of the watching rates the autopilot goes at. */
  #gear: number;
  #room: Size;
  #layout: Layout | undefined;
  #cardArea: Rect | undefined;
  #ending: Animation | undefined;
  /** Why the last key did nothing. */
  #remark: string | undefined;
  #scores: "unread" | "due" | "read" = "unread";

  constructor(session: ScreenSession<AnySnake>) {
    const { table, ticking, scene, settings, origin } = session;
    this.#session = session;
    this.#table = table;
    this.#room = scene.room;
    const ownRate = stepsPerSecond({ speed: table.view().speed, eaten: 0 });
    this.#gear = WATCHING_RATES.findIndex((rate) => rate >= ownRate);
    this.closed = table.listen(() => {
      if (table.outcome()) this.#ending = new Animation(scene, ENDING_MS);
    });
    if (origin === "new" ? settings.get(AUTOPILOT) : session.wasOnAutopilot) this.#switchPilot();
    if (origin === "resumed") ticking?.stopTicking();
  }

  key(key: Key): void {
    this.#ending?.skip();
    if (!this.#isLive) return;
    const { ticking, scene } = this.#session;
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
      if (direction) this.#remark = scene.isTouch ? "Tap Take over to steer" : "Tab takes over";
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
      const handOver = { keys: "Tab", does: "autopilot", press: "tab" };
      const offers = this.#session.autopilot ? [handOver] : [];
      return [...words, { keys: "←↑↓→", does: "steer" }, space, ...offers];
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
    if (!this.#isLive) return { rows: [] };
    const { isMoving, isOnAutopilot } = this.#driving;
    const wait = button(isMoving ? "Stop" : "Go", "space");
    if (!isOnAutopilot) {
      const offers = this.#session.autopilot ? [button("Autopilot", "tab")] : [];
      return { swipes: true, rows: [ARROW_BUTTONS, [wait, ...offers]] };
    }
    const gears = [button("Slower", "-"), button("Faster", "+")];
    return { rows: [gears, [wait, button("Take over", "tab")]] };
  }

  result(): ResultCard | undefined {
    const outcome = this.#table.outcome();
    if (!outcome || this.#ending?.running) return undefined;
    return { ...this.card(outcome), area: this.#cardArea };
  }

  draw(canvas: Canvas): void {
    this.#stopIfResized();
    this.#readBestSoon();
    const view = this.#table.view();
    const layout = this.layOut(canvas);
    const window = this.#camera.follow(view.head, layout.shown, view);
    const headRow = layout.area.y + Math.floor((view.head.y - window.y) * layout.cell.height);
    this.#layout = layout;
    this.#cardArea = cardArea(canvas, layout.area, headRow);
    const picture = this.#picture(view);
    this.drawField(canvas, layout, window, picture);
    const { captions, tallies } = this.bar();
    const message = this.#message(view)?.map((text): Line => [[text, URGENT]]);
    drawBar(canvas, layout, barRow(layout, picture), { captions: message ?? captions, tallies });
    if (layout.scrolls && this.#isLive && !this.#driving.isMoving) {
      drawTooLarge(canvas, view, headRow, this.#session.scene.isTouch);
    }
  }

  /** The score to beat. Undefined in the first frame, which does not wait for the scores. */
  protected get best(): number | undefined {
    return this.#scores === "read" ? scoreToBeat(this.#session) : undefined;
  }

  protected layOut(canvas: Canvas): Layout {
    return layOut(this.#table.view().map, canvas);
  }

  protected drawField(canvas: Canvas, layout: Layout, window: Rect, picture: Picture): void {
    drawField(canvas, layout, window, picture);
    drawFigures(canvas, layout, this.#table.view());
  }

  protected bar(): Bar {
    const { mapName, speed, fairFood, eaten } = this.#table.view();
    const game = `${mapName} · speed ${speed}`;
    const score = figure("Score", eaten);
    return {
      captions: [...(fairFood ? [`${game} · fair food`] : []), game, truncate(mapName, 12)].map(
        muted,
      ),
      tallies: [[...score, ...figure("Best", this.best)], score],
    };
  }

  protected card(outcome: Outcome): ResultCard {
    return resultCard(this.#session, outcome);
  }

  #readBestSoon(): void {
    if (this.#scores !== "unread" || this.#session.origin === "replay") return;
    this.#scores = "due";
    this.#session.scene.after(0, () => {
      this.#scores = "read";
    });
  }

  /** The map moves and may change its scale, so the player needs a moment to find the snake. */
  #stopIfResized(): void {
    const { room } = this.#session.scene;
    const isSame = room.width === this.#room.width && room.height === this.#room.height;
    if (!isSame) this.#session.ticking?.stopTicking();
    this.#room = room;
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
      this.#remark = "No turning straight back";
      return;
    }
    controls?.play(direction);
    ticking?.startTicking();
  }

  #switchPilot(): void {
    const { autopilot } = this.#session;
    const pilot: (view: View, random: Random) => Direction = createAutopilot();
    if (autopilot?.isOnAutopilot) autopilot.takeBack();
    else autopilot?.handOver(pilot, () => 1000 / this.#watchingRate);
  }

  /** At the end, a change of colour runs from the head to the tail. */
  #picture(view: View): Picture {
    const last = finaleOf(this.#table.events);
    const isWon = this.#table.outcome()?.winner === this.#table.seat;
    const length = last || isWon ? Math.ceil((this.#ending?.progress ?? 1) * view.length) : 0;
    const color = isWon ? "warning" : "muted";
    return {
      map: view.map,
      bodies: [{ points: view.body, heading: view.heading, tint: { color, length } }],
      food: view.food ? [view.food] : [],
      marks: last?.kind === "crashed" ? [{ kind: "crash", at: last.at }] : [],
    };
  }

  #wordsAsHints(view: View): Hint[] {
    const isNarrow = this.#room.width < STANDARD_SIZE.width;
    const texts = [
      `Score ${grouped(view.eaten)}`,
      this.#message(view)?.at(isNarrow ? -1 : 0),
      this.best === undefined ? undefined : `Best ${grouped(this.best)}`,
    ];
    return texts.flatMap((does) => (does ? [{ keys: "", does }] : []));
  }

  #message(view: View): Wordings | undefined {
    const { isMoving, isOnAutopilot } = this.#driving;
    if (!this.#isLive) return undefined;
    if (this.#remark) return [this.#remark];
    if (isOnAutopilot) {
      const [rate, full] = [grouped(this.#watchingRate), percentFilled(view)];
      return [
        `Autopilot · ${isMoving ? `${rate} steps/s` : "paused"} · ${full}% full`,
        `Autopilot · ${isMoving ? `${rate}/s` : "paused"}`,
      ];
    }
    if (isMoving) return undefined;
    const { origin, scene } = this.#session;
    if (view.steps > 0 || origin !== "new") return ["Paused: steer to go on", "Paused"];
    return scene.isTouch
      ? ["Swipe or tap an arrow to start", "Swipe to start"]
      : ["Press an arrow key to start", "Press an arrow to start", "Steer to go"];
  }
}

/** Words in the border move to the bottom one, if they could hide a crash into the top. */
function barRow({ area, words }: Layout, { marks }: Picture): number {
  if (words === "row") return area.y - 1;
  return marks.some(({ at }) => at.y === 0) ? area.y + area.height - 1 : area.y;
}
