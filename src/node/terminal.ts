// Takes over the real terminal for a stage, and gives it back as it was.

import type { Size } from "../ui/geometry.ts";
import type { Key } from "../ui/keys.ts";
import { type Display, Stage } from "../ui/stage.ts";
import type { ColorDepth } from "../ui/theme.ts";
import { colorDepthOf, speaksUtf8 } from "./capabilities.ts";
import { systemClock } from "./clock.ts";
import { beforeExit, catchSignals, exitBySignal, releaseSignals, STATUS, warn } from "./exit.ts";

// The alternate screen, no cursor and no wrapping at the right edge; then the reverse.
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const GIVE_BACK = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const CAN_SUSPEND = process.platform !== "win32";
const STOP_TAKES_EFFECT_MS = 50;

export class Terminal implements Display {
  readonly stage: Stage = new Stage(this, systemClock);
  readonly ascii: boolean;
  readonly colorDepth: ColorDepth = colorDepthOf(process.stdout, process.env);
  readonly #afterwards: (() => void)[] = [];
  // Until the first frame nothing is touched, so an early error leaves no trace.
  #state: "untouched" | "taken" | "given back" = "untouched";

  constructor(asciiOnly: boolean) {
    this.ascii = asciiOnly || !speaksUtf8(process.env, process.platform);
    beforeExit(() => {
      this.#giveBack();
      for (const action of this.#afterwards) action();
    });
  }

  size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  write(output: string): void {
    if (this.#state === "taken") process.stdout.write(output);
    if (this.#state !== "untouched") return;
    this.#take(output);
    void this.#listen();
  }

  /** Shows a message now, and leaves it on standard error for when the screen is gone. */
  notify(message: string): void {
    this.stage.notify(message);
    this.#afterwards.push(() => warn(message));
  }

  /** Runs once the player's own screen is back. */
  afterwards(action: () => void): void {
    this.#afterwards.push(action);
  }

  async #listen(): Promise<void> {
    process.stdin.on("end", () => exitBySignal("SIGHUP"));
    process.stdout.on("resize", () => this.stage.repaint());
    if (CAN_SUSPEND) {
      process.on("SIGTSTP", this.#suspend);
      process.on("SIGCONT", this.#comeBack);
    }
    // Loaded after the first frame. Keys typed meanwhile wait in the terminal.
    const { listenToKeys } = await import("./keyboard.ts");
    listenToKeys(process.stdin, (key) => this.#pressed(key));
  }

  #pressed(key: Key): void {
    // These wait a turn, so that the keys before them in a burst are played first.
    if (key.name === "ctrl+c") setImmediate(() => exitBySignal("SIGINT"));
    else if (key.name === "ctrl+d") setImmediate(() => process.exit(STATUS.done));
    else if (key.name === "ctrl+z" && CAN_SUSPEND) setImmediate(this.#suspend);
    else this.stage.press(key);
  }

  readonly #suspend = (): void => {
    if (this.#state !== "taken") return;
    this.stage.pause();
    this.#giveBack();
    releaseSignals();
    process.off("SIGTSTP", this.#suspend);
    // The whole group must stop, or a parent such as `npm start` would keep the terminal.
    process.kill(0, "SIGTSTP");
    // With no shell to return to, the signal is ignored and no SIGCONT will ever come.
    setTimeout(() => {
      process.on("SIGTSTP", this.#suspend);
      if (this.#state !== "taken") this.#comeBack();
    }, STOP_TAKES_EFFECT_MS);
  };

  readonly #comeBack = (): void => {
    // The shell has reset the terminal, which Node notices only if the mode changes.
    process.stdin.setRawMode(false);
    this.#take("");
    catchSignals();
    // A resize while we were stopped was signalled to the shell, not to us.
    process.kill(process.pid, "SIGWINCH");
    this.stage.pause();
    this.stage.repaint();
  };

  #take(output: string): void {
    if (this.#state === "untouched") process.stdin.on("error", () => exitBySignal("SIGHUP"));
    process.stdin.setRawMode(true);
    process.stdout.write((this.#state === "taken" ? "" : TAKE_OVER) + output);
    this.#state = "taken";
  }

  #giveBack(): void {
    if (this.#state !== "taken") return;
    this.#state = "given back";
    process.stdout.write(GIVE_BACK);
    process.stdin.setRawMode(false);
  }
}
