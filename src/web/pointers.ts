import type { Point } from "../ui/geometry.ts";
import type { InputEvent, Pointer } from "../ui/input.ts";
import { type Arrow, keyOf } from "../ui/keys.ts";
import { element } from "./page.ts";

/** No finger is still. One that strays less than this is tapping, even across a cell's edge. */
const TAP_PIXELS = 10;
const SWIPE_PIXELS = 24;
const WHEEL_STEP_PIXELS = 40;

interface Listener {
  cellAt(event: MouseEvent): Point;
  input(event: InputEvent): void;
}

interface Press {
  readonly id: number;
  readonly pointer: Pointer;
  readonly start: Point;
  cell: Point;
  hasMoved: boolean;
  swipe: { readonly from: Point; readonly arrow?: Arrow };
}

/** Turns the mouse, the wheel and fingers on the screen into the stage's events. */
export class Pointers {
  /** Whether a swipe presses an arrow key. */
  swipes = false;
  readonly #listener: Listener;
  readonly #room = element("room", HTMLElement);
  #press: Press | undefined;
  #wheel = { x: 0, y: 0 };

  constructor(listener: Listener) {
    this.#listener = listener;
    this.#room.addEventListener("pointerdown", (event) => this.#landed(event));
    this.#room.addEventListener("pointermove", (event) => this.#moved(event));
    this.#room.addEventListener("pointerup", (event) => this.#lifted(event, "release"));
    this.#room.addEventListener("pointercancel", (event) => this.#lifted(event, "cancel"));
    this.#room.addEventListener("wheel", (event) => this.#wheeled(event), { passive: true });
  }

  /** Ends any press without a click. */
  cancel(): void {
    if (this.#press) this.#tell("cancel", this.#press);
    this.#press = undefined;
  }

  #landed(event: PointerEvent): void {
    if (event.button !== 0) return;
    const isSecondFinger = this.#press !== undefined && !event.isPrimary;
    this.cancel();
    // Two fingers are a pinch, except where two thumbs may be steering in turn.
    if (isSecondFinger && !this.swipes) return;
    this.#room.setPointerCapture(event.pointerId);
    const start = { x: event.clientX, y: event.clientY };
    this.#press = {
      id: event.pointerId,
      pointer: event.pointerType === "mouse" ? "mouse" : "touch",
      start,
      cell: this.#listener.cellAt(event),
      hasMoved: false,
      swipe: { from: start },
    };
    this.#tell("press", this.#press);
  }

  #moved(event: PointerEvent): void {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const at = { x: event.clientX, y: event.clientY };
    const cell = this.#listener.cellAt(event);
    const isNewCell = cell.x !== press.cell.x || cell.y !== press.cell.y;
    const strayed = Math.hypot(at.x - press.start.x, at.y - press.start.y) > TAP_PIXELS;
    if (press.pointer === "touch" && !press.hasMoved ? strayed : isNewCell) {
      press.hasMoved = true;
      press.cell = cell;
      this.#tell("move", press);
    }
    if (this.swipes) this.#swipe(press, at);
  }

  #lifted(event: PointerEvent, type: "release" | "cancel"): void {
    if (this.#press?.id !== event.pointerId) return;
    this.#tell(type, this.#press);
    this.#press = undefined;
  }

  /** One stroke may turn several corners without the finger lifting. */
  #swipe(press: Press, at: Point): void {
    const [across, down] = [at.x - press.swipe.from.x, at.y - press.swipe.from.y];
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    const sideways = across > 0 ? "right" : "left";
    const arrow = Math.abs(across) > Math.abs(down) ? sideways : down > 0 ? "down" : "up";
    if (arrow !== press.swipe.arrow) this.#listener.input({ type: "key", key: keyOf(arrow) });
    press.swipe = { from: at, arrow };
  }

  /** A wheel's notch is one step, and a trackpad's many small movements add up to one. */
  #wheeled(event: WheelEvent): void {
    // With Ctrl, it zooms.
    if (event.ctrlKey) return;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_STEP_PIXELS;
    const sum = { x: this.#wheel.x + event.deltaX * unit, y: this.#wheel.y + event.deltaY * unit };
    const step = (pixels: number): number =>
      Math.abs(pixels) < WHEEL_STEP_PIXELS ? 0 : Math.sign(pixels);
    const by = { x: step(sum.x), y: step(sum.y) };
    const steps = by.x !== 0 || by.y !== 0;
    this.#wheel = steps ? { x: 0, y: 0 } : sum;
    if (steps) this.#listener.input({ type: "wheel", ...this.#listener.cellAt(event), by });
  }

  #tell(type: "press" | "move" | "release" | "cancel", { pointer, cell }: Press): void {
    this.#listener.input({ type, pointer, ...cell });
  }
}
