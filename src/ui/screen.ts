import type { Clock } from "../engine/clock.ts";
import type { Canvas } from "./canvas.ts";
import type { Size } from "./geometry.ts";
import type { Key } from "./keys.ts";

/** A screen's room on an 80×24 terminal, whose last row holds the key hints. */
export const STANDARD_SIZE: Size = { width: 80, height: 23 };

/** The room on a phone, upright and on its side. A screen can be played in either. */
export const SMALLEST_SIZES: readonly Size[] = [
  { width: 40, height: 23 },
  { width: 64, height: 14 },
];

export interface Hint {
  /** As shown, such as "Enter" or "←→". Empty for a plain remark. */
  readonly keys: string;
  readonly does: string;
  /** The name of the key that a click on the hint presses. */
  readonly press?: string;
}

export interface TouchButton {
  readonly label: string;
  /** The names of the keys that it presses, in order. */
  readonly press: readonly string[];
}

/** What a touch screen shows in place of a keyboard. */
export interface TouchControls {
  /** Up to about ten buttons to a row. */
  readonly rows: readonly (readonly TouchButton[])[];
  /** Whether a swipe presses an arrow key. */
  readonly swipes?: boolean;
}

/** Something to look at and press keys on. It is drawn whole after each key, click and timer. */
export interface Screen {
  draw(canvas: Canvas): void;
  key(key: Key): void;
  /** Only a text field takes a paste. Anywhere else it is dropped, and never played as keys. */
  paste?(text: string): void;
  /** The live keys, most useful first. Those that do not fit are dropped, except the last two. */
  hints(): readonly Hint[];
  /** Draws at the left of the hints, for what has no room above them. */
  readonly footer?: (canvas: Canvas) => void;
  /** The canvas it would like, if not all the room there is. */
  size?(room: Size): Size;
  /** The smallest canvas it can be played on, if that is less than `SMALLEST_SIZES`. */
  readonly minimum?: Size;
  /** Set for a game that goes on when the player cannot see it. */
  readonly playsOn?: boolean;
  /** Drawn over the screen beneath, as a dialog is. */
  readonly overlay?: boolean;
  /** By default: arrows, Enter and Esc. */
  touch?(): TouchControls;
  /** The player can no longer see it: it is covered, suspended, hidden or short of room. */
  pause?(): void;
  /** The way up for a browser's Back, where Esc is not that. */
  back?(): void;
  /** It is gone, and its timers have been cancelled. */
  closed?(): void;
}

export type OpenScreen<Result> = (scene: Scene, close: (result: Result) => void) => Screen;

export interface Presenter {
  /** The room for a screen's canvas, just now. */
  readonly room: Size;
  /** Whether the player has buttons under a finger, so that words must name those and no key. */
  readonly isTouch: boolean;
  /** Whether the player is at another machine, with no shell or files where the game runs. */
  readonly isRemote: boolean;
  /** Puts a screen on top until it closes. If the visit ends first, this never settles. */
  show<Result>(open: OpenScreen<Result>): Promise<Result>;
}

/** What a screen may ask of the stage. Its timers redraw when they fire, and end with it. */
export interface Scene extends Clock, Presenter {
  /** For changes that come from neither a key nor a timer, such as a peer's move. */
  redraw(): void;
  /** For work that a key starts and nobody awaits. It redraws when done; a failure ends the visit. */
  run(task: Promise<unknown>): void;
  /** Drops the keys that were typed ahead. */
  discardKeys(): void;
}
