// The whole app with no terminal, no disk and no real clock: screens as lines of text.

import { memoryStorage } from "../../src/app/backup/memory-storage.ts";
import { Sitting } from "../../src/app/playing/sitting.ts";
import { MissingFile } from "../../src/app/ports.ts";
import { openVisit } from "../../src/app/visit.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { Settings } from "../../src/kit/settings.ts";
import { keyOf } from "../../src/ui/keys.ts";
import { Lifetime } from "../../src/ui/lifetime.ts";
import { Stage } from "../../src/ui/stage.ts";
import { textWidth } from "../../src/ui/text.ts";
import { contains, eventually } from "./command.ts";
import { settle } from "./settle.ts";

export class FakeClock {
  #now = 0;
  timers = new Set();

  now() {
    return this.#now;
  }

  after(ms, action) {
    const timer = { at: this.#now + Math.max(0, ms), action };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Fires every timer that falls due in the next `ms`, letting all settle in between. */
  async advance(ms) {
    const end = this.#now + ms;
    for (;;) {
      await settle();
      const [due] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!due) break;
      this.timers.delete(due);
      this.#now = due.at;
      due.action();
    }
    this.#now = end;
  }
}

/** Every store has a machine of its own, so a test's games do not depend on the tests before it. */
const machines = new WeakMap();

function seededMachine() {
  const random = seededRandom("machine");
  let ticks = 0;
  return {
    tick: () => ++ticks,
    secureBytes: (length) => Uint8Array.from({ length }, () => random.below(256)),
    decode: async (bytes, encoding) => new TextDecoder(encoding).decode(bytes),
  };
}

/** `files` maps names to text or bytes. */
function memoryFiles(files) {
  return {
    async read(name) {
      if (!(name in files)) throw new MissingFile(`Cannot read ${name}: there is no such file.`);
      return Buffer.from(files[name]);
    },
  };
}

/** A fault in a screen fails the test, unless it passes `onFault`. Share `stored` to share data. */
export function openStage({
  width = 80,
  height = 24,
  ascii = false,
  touch = false,
  files = {},
  stored = new Map(),
  date = "2031-04-09T12:00",
  clock = new FakeClock(),
  onFault = (error) => {
    throw error;
  },
  ...visitOptions
} = {}) {
  if (!machines.has(stored)) machines.set(stored, seededMachine());
  const machine = machines.get(stored);
  const lifetime = new Lifetime(clock);
  lifetime.ended.then(({ why, error }) => why === "fault" && onFault(error));
  const notices = [];
  let size = { width, height };
  const display = {
    colorDepth: 24,
    ascii,
    isTouch: touch,
    size: () => size,
    write: (output) => {
      screen.output += output;
    },
    offerTouch: (controls) => {
      screen.touch = controls;
    },
  };
  const stage = new Stage(display, lifetime);
  const screen = {
    clock,
    stored,
    notices,
    stage,
    visit: openVisit({
      machine: { ...machine, date: () => new Date(new Date(date).getTime() + machine.tick()) },
      lifetime,
      terminal: { kind: "screen", stage },
      storage: { ...memoryStorage(stored), locate: (path) => `data/${path}` },
      files: memoryFiles(files),
      piped: false,
      notify: (message) => notices.push(message),
      share: () => "",
      ...visitOptions,
    }),
    /** Every byte written so far, and the touch controls on offer. */
    output: "",
    touch: undefined,
    lines: () => stage.lines(),
    text: () => stage.lines().join("\n"),
    advance: (ms) => clock.advance(ms),
    /** Presses keys by name, as one burst. */
    press(...names) {
      for (const name of names) stage.press(keyOf(name));
      return screen.advance(0);
    },
    type: (text) => screen.press(...[...text].map((char) => (char === "\n" ? "enter" : char))),
    input(event) {
      stage.input(event);
      return screen.advance(0);
    },
    /** With a finger on a stage opened with `touch`, and otherwise with the mouse. */
    point: (type, x, y) => screen.input({ type, x, y, pointer: touch ? "touch" : "mouse" }),
    async click(x, y) {
      await screen.point("press", x, y);
      await screen.point("release", x, y);
    },
    /** Through cells given as `[x, y]`. */
    async drag(first, ...rest) {
      await screen.point("press", ...first);
      for (const cell of rest) await screen.point("move", ...cell);
      await screen.point("release", ...rest.at(-1));
    },
    wheel: (x, y, down, right = 0) =>
      screen.input({ type: "wheel", x, y, by: { x: right, y: down } }),
    paste: (text) => screen.input({ type: "paste", text }),
    size: () => size,
    clickOn(text) {
      const y = screen.lines().findIndex((line) => line.includes(text));
      if (y < 0) throw new Error(`No ${text} to click on:\n${screen.text()}`);
      return screen.click(textWidth(screen.lines()[y].split(text)[0]), y);
    },
    resize(newWidth, newHeight) {
      size = { width: newWidth, height: newHeight };
      stage.repaint();
      return screen.advance(0);
    },
    /** For what loads in real time. The fake clock stands still. */
    waitFor: (expected) =>
      eventually(async () => {
        await screen.advance(0);
        if (!contains(screen.text(), expected))
          throw new Error(`No ${expected} in:\n${screen.text()}`);
      }),
  };
  return screen;
}

/** Opens a game as `parlor GAME` would, with settings by flag, and waits for its first frame. */
export async function playOnStage(
  game,
  given = {},
  { seed = "test", fromLauncher = false, ...options } = {},
) {
  const screen = openStage(options);
  const sitting = await Sitting.open(screen.visit, game, {
    fromLauncher,
    seed: seed ?? undefined,
  });
  const left = sitting.playOn(new Settings(given));
  await Promise.race([left, screen.waitFor(/\S/)]);
  return Object.assign(screen, { left });
}
