// Takes over a terminal for a stage, and gives it back as it was.

import type { StandIn } from "../../ui/ascii.ts";
import type { Size } from "../../ui/geometry.ts";
import type { InputEvent } from "../../ui/input.ts";
import { InputDecoder } from "../../ui/input-decoder.ts";
import type { Lifetime } from "../../ui/lifetime.ts";
import { type Display, Stage } from "../../ui/stage.ts";
import type { ColorDepth } from "../../ui/theme.ts";
import type { Streams } from "./streams.ts";

// The alternate screen, no cursor, no wrapping at the right edge and marked pastes; then the reverse.
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const GIVE_BACK = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
// Reports of presses and of drags, in the form that has no limit on the column; then the reverse.
const TAKE_MOUSE = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
const GIVE_MOUSE_BACK = "\x1b[?1006l\x1b[?1002l\x1b[?1000l";
/** With this much unsent, frames are dropped, so a slow line shows the present and not the past. */
const MAX_UNSENT_BYTES = 64 * 1024;

export interface ScreenOptions {
  /** For a terminal that cannot show every glyph. */
  readonly standIn?: StandIn;
  readonly colorDepth: ColorDepth;
  readonly usesMouse: boolean;
  readonly isRemote?: boolean;
  /** Where input must not come at any speed: gives what is to hear it in place of `deliver`. */
  pace?(deliver: (event: InputEvent) => void): (event: InputEvent) => void;
  /** Where Ctrl-Z has a shell to go to. Is called at the first frame, and returns what Ctrl-Z does. */
  watchJobControl?(screen: StreamScreen): () => void;
}

export class StreamScreen implements Display {
  readonly stage: Stage;
  readonly ascii: boolean;
  readonly standIn: StandIn | undefined;
  readonly colorDepth: ColorDepth;
  readonly isRemote: boolean | undefined;
  readonly #streams: Streams;
  readonly #lifetime: Lifetime;
  readonly #options: ScreenOptions;
  // Until the first frame nothing is touched, so an early error leaves no trace.
  #state: "untouched" | "taken" | "given back" = "untouched";
  #hasDroppedFrames = false;

  constructor(streams: Streams, lifetime: Lifetime, options: ScreenOptions) {
    this.stage = new Stage(this, lifetime);
    this.ascii = options.standIn !== undefined;
    this.standIn = options.standIn;
    this.colorDepth = options.colorDepth;
    this.isRemote = options.isRemote;
    this.#streams = streams;
    this.#lifetime = lifetime;
    this.#options = options;
    lifetime.atEnd(() => this.giveBack());
  }

  get isTaken(): boolean {
    return this.#state === "taken";
  }

  get isClosed(): boolean {
    return this.#lifetime.signal.aborted;
  }

  size(): Size {
    const { columns, rows } = this.#streams.output;
    return { width: columns || 80, height: rows || 24 };
  }

  write(output: string): void {
    if (this.isTaken) this.#writeFrame(output);
    if (this.#state !== "untouched") return;
    this.take(output);
    this.#listen();
  }

  /** Asks the terminal to put text on its clipboard (OSC 52), which works over SSH too. */
  copy(text: string): void {
    this.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  take(frame = ""): void {
    this.#streams.input.setRawMode?.(true);
    const modes = TAKE_OVER + (this.#options.usesMouse ? TAKE_MOUSE : "");
    this.#streams.output.write((this.isTaken ? "" : modes) + frame);
    this.#state = "taken";
  }

  giveBack(): void {
    if (!this.isTaken) return;
    this.#state = "given back";
    this.#streams.output.write((this.#options.usesMouse ? GIVE_MOUSE_BACK : "") + GIVE_BACK);
    this.#streams.input.setRawMode?.(false);
  }

  #writeFrame(frame: string): void {
    const { output } = this.#streams;
    if (this.#hasDroppedFrames) return;
    if (output.writableLength <= MAX_UNSENT_BYTES) {
      output.write(frame);
      return;
    }
    this.#hasDroppedFrames = true;
    output.once("drain", () => {
      this.#hasDroppedFrames = false;
      this.stage.repaint();
    });
  }

  #listen(): void {
    const { input, output } = this.#streams;
    const lifetime = this.#lifetime;
    const controlKeys = new Map([
      ["ctrl+c", () => lifetime.end({ why: "interrupted" })],
      ["ctrl+d", () => lifetime.end({ why: "left" })],
      ["ctrl+z", this.#options.watchJobControl?.(this)],
    ]);
    output.on("resize", () => this.stage.repaint());
    const deliver = (event: InputEvent): void => this.stage.input(event);
    const hear = this.#options.pace?.(deliver) ?? deliver;
    const decoder = new InputDecoder(lifetime.clock, (event) => {
      const control = event.type === "key" && controlKeys.get(event.key.name);
      // These wait a turn, so that the keys before them in a burst are played first.
      if (control) setImmediate(() => lifetime.guard(control));
      else hear(event);
    });
    const received = (bytes: Buffer): void => lifetime.guard(() => decoder.feed(bytes));
    input.on("data", received);
    lifetime.atEnd(() => input.off("data", received).pause());
  }
}
