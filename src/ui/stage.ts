// The screen loop: a stack of screens, a queue of keys, and one write for each change.

import { type Cancel, Timers } from "../engine/clock.ts";
import type { StandIn } from "./ascii.ts";
import { compose, noticeRows, roomIn, sizesNeeded } from "./compose.ts";
import { Frame } from "./frame.ts";
import type { Size } from "./geometry.ts";
import { Gestures } from "./gestures.ts";
import type { InputEvent } from "./input.ts";
import { type Key, keyOf } from "./keys.ts";
import type { Lifetime } from "./lifetime.ts";
import type { OpenScreen, Presenter, Scene, Screen, TouchControls } from "./screen.ts";
import type { ColorDepth } from "./theme.ts";
import { MENU_TOUCH } from "./touch.ts";

const CLEAR = "\x1b[0m\x1b[2J";
const NOTICE_MS = 5000;

/** A terminal, real or emulated. */
export interface Display {
  readonly colorDepth: ColorDepth;
  /** Whether pictures are drawn in their ASCII forms. */
  readonly ascii: boolean;
  /** With `ascii`, for a font that has a little more than ASCII. */
  readonly standIn?: StandIn;
  size(): Size;
  write(output: string): void;
  /** Whether the player has buttons under a finger, and no keys. */
  readonly isTouch?: boolean;
  readonly isRemote?: boolean;
  /** Called with each frame, for a host that can show them. `screen` is the one that they work. */
  offerTouch?(controls: TouchControls, screen: Screen): void;
}

/** Whoever draws on a stage's display while it has no screen of its own. */
type Borrower = Pick<Stage, "input" | "repaint">;

type Typed = Extract<InputEvent, { type: "key" | "paste" }>;

export class Stage implements Presenter {
  readonly #display: Display;
  readonly #lifetime: Lifetime;
  readonly #screens: Screen[] = [];
  readonly #gestures = new Gestures();
  #typed: Typed[] = [];
  #frames: { shown: Frame; spare: Frame } | undefined;
  #notices: string[] = [];
  #updateIsDue = false;
  #holdingKeys = false;
  #borrower: Borrower | undefined;

  /** A throw in any screen ends `lifetime`, and its end closes them all. */
  constructor(display: Display, lifetime: Lifetime) {
    this.#display = display;
    this.#lifetime = lifetime;
    lifetime.atEnd(() => {
      for (const screen of this.#screens.splice(0).reverse()) screen.closed?.();
    });
  }

  get room(): Size {
    return roomIn(this.#display.size());
  }

  get isTouch(): boolean {
    return this.#display.isTouch ?? false;
  }

  get isRemote(): boolean {
    return this.#display.isRemote ?? false;
  }

  show<Result>(open: OpenScreen<Result>): Promise<Result> {
    return new Promise((resolve) => {
      const timers = new Timers(this.#lifetime.clock, (action) => {
        action();
        this.#update();
      });
      let screen: Screen | undefined;
      let isOpen = true;
      const close = (result: Result): void => {
        if (!isOpen || this.#lifetime.signal.aborted) return;
        isOpen = false;
        timers.end();
        if (screen) this.#remove(screen);
        resolve(result);
      };
      this.pause();
      // A screen may show another as it opens, which then belongs above it.
      const depth = this.#screens.length;
      this.#lifetime.guard(() => {
        screen = open(this.#scene(timers), close);
        if (isOpen) this.#screens.splice(depth, 0, screen);
        else screen.closed?.();
      });
      this.#update();
    });
  }

  /** Keys wait their turn, so a burst loses none even while the next screen is loading. */
  input(event: InputEvent): void {
    this.#lifetime.guard(() => {
      if (this.#borrower) this.#borrower.input(event);
      else if (event.type === "key" || event.type === "paste") this.#typed.push(event);
      else this.#point(event);
    });
    this.#update();
  }

  press(key: Key): void {
    this.input({ type: "key", key });
  }

  /** Goes up one screen, as a browser's Back does. */
  back(): void {
    const top = this.#screens.at(-1);
    if (top?.back) this.#lifetime.guard(() => top.back?.());
    else this.press(keyOf("escape"));
    this.#update();
  }

  /** Shows a line in place of the key hints, for a few seconds: a row at a time, if it is long. */
  notify(notice: string): void {
    if (this.#notices.push(notice) === 1) this.#expireNotice();
    this.#update();
  }

  pause(): void {
    this.#lifetime.guard(() => this.#screens.at(-1)?.pause?.());
    this.#update();
  }

  /** Draws everything again, after a resize or whatever else may have spoilt the picture. */
  repaint(): void {
    this.#frames = undefined;
    this.#borrower?.repaint();
    this.#update();
  }

  /** Passes on all input, starting with the keys that are waiting, until it is cancelled. */
  lend(borrower: Borrower): Cancel {
    this.#borrower = borrower;
    for (const typed of this.#typed.splice(0)) borrower.input(typed);
    return () => {
      this.#borrower = undefined;
      this.repaint();
    };
  }

  /** What is on the screen, as text. */
  lines(): string[] {
    return this.#frames?.shown.lines() ?? [];
  }

  #scene({ now, after }: Timers): Scene {
    const stage = this;
    return {
      get room() {
        return stage.room;
      },
      get isTouch() {
        return stage.isTouch;
      },
      isRemote: this.isRemote,
      show: (open) => this.show(open),
      now,
      after,
      redraw: () => this.#update(),
      run: (task) => this.#lifetime.watch(task.then(() => this.#update())),
      discardKeys: () => {
        this.#typed = [];
      },
    };
  }

  #remove(screen: Screen): void {
    this.#screens.splice(this.#screens.indexOf(screen), 1);
    screen.closed?.();
    // Whoever awaited the screen must act on its result before the next key is handled.
    this.#holdingKeys = true;
    this.#lifetime.clock.after(0, () => {
      this.#holdingKeys = false;
      this.#update();
    });
  }

  #expireNotice(): void {
    this.#lifetime.clock.after(NOTICE_MS, () => {
      const [shown = "", ...waiting] = this.#notices;
      const rest = noticeRows(shown, this.#display.size().width).slice(1).join(" ");
      this.#notices = rest === "" ? waiting : [rest, ...waiting];
      if (this.#notices.length > 0) this.#expireNotice();
      this.#update();
    });
  }

  #update(): void {
    if (this.#updateIsDue) return;
    this.#updateIsDue = true;
    queueMicrotask(() => this.#lifetime.guard(() => this.#updateNow()));
  }

  #updateNow(): void {
    if (this.#isTooSmall()) {
      this.#typed = [];
      this.#screens.at(-1)?.pause?.();
    }
    this.#deliverKeys();
    this.#updateIsDue = false;
    if (this.#screens.length > 0) this.#draw();
  }

  #isTooSmall(): boolean {
    const size = this.#display.size();
    return this.#screens.length > 0 && sizesNeeded(this.#screens, size) !== undefined;
  }

  #deliverKeys(): void {
    for (let top = this.#screens.at(-1); top && !this.#holdingKeys; top = this.#screens.at(-1)) {
      const typed = this.#typed.shift();
      if (!typed) return;
      if (typed.type === "paste") top.paste?.(typed.text);
      else if (typed.key.name === "ctrl+l") this.#frames = undefined;
      else top.key(typed.key);
    }
  }

  /** A pointer acts on what has been drawn, so it does nothing while a new screen has yet to be. */
  #point(event: Exclude<InputEvent, Typed>): void {
    // Keys that came before it in one burst go first.
    if (this.#updateIsDue) this.#updateNow();
    const [screen, targets] = [this.#screens.at(-1), this.#frames?.shown.targets];
    if (!screen || !targets) return;
    if (event.type === "wheel") targets.at("scroll", event)?.act(event.by);
    else this.#gestures.hear(event, { screen, targets }, this.#lifetime.clock.now());
  }

  #draw(): void {
    const size = this.#display.size();
    const blank = (): Frame => new Frame(size, this.#display.ascii, this.#display.standIn);
    const old = this.#frames;
    const reusable = old?.shown.width === size.width && old.shown.height === size.height;
    const { shown, spare } = reusable ? old : { shown: blank(), spare: blank() };
    spare.clear();
    compose(spare, this.#screens, this.#notices[0], this.isTouch, (name) =>
      this.press(keyOf(name)),
    );
    this.#frames = { shown: spare, spare: shown };
    const output = (reusable ? "" : CLEAR) + spare.changesFrom(shown, this.#display.colorDepth);
    if (output !== "") this.#display.write(output);
    const top = this.#screens.at(-1);
    if (top) this.#display.offerTouch?.(top.touch?.() ?? MENU_TOUCH, top);
  }
}
