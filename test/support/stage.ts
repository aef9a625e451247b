// The whole app with no terminal, no disk and no real clock: screens as lines of text.

import { openParlor } from "../../src/app/parlor.ts";
import { Sitting } from "../../src/app/playing/sitting.ts";
import { Problem } from "../../src/engine/problem.ts";
import { Settings } from "../../src/kit/settings.ts";
import { keyOf } from "../../src/ui/keys.ts";
import { Stage } from "../../src/ui/stage.ts";
import { textWidth } from "../../src/ui/text.ts";
import { contains, eventually } from "./command.ts";

class FakeClock {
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

  /** Fires every timer that falls due in the next `ms`, letting promises settle in between. */
  async advance(ms) {
    const end = this.#now + ms;
    for (;;) {
      await new Promise(setImmediate);
      const [due] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!due) break;
      this.timers.delete(due);
      this.#now = due.at;
      due.action();
    }
    this.#now = end;
  }
}

/** `files` maps names to text or bytes. Pass an earlier host's `stored` to share its data. */
function memoryHost({
  files = {},
  stored = new Map(),
  date = "2031-04-09T12:00",
  ...overrides
} = {}) {
  const notices = [];
  return {
    stored,
    notices,
    clock: new FakeClock(),
    piped: false,
    storage: {
      list: (folder) =>
        [...stored.keys()]
          .filter((path) => path.startsWith(`${folder}/`))
          .map((path) => path.slice(folder.length + 1)),
      read: (path) => stored.get(path),
      write: (path, text) => stored.set(path, text),
      appendLine: (path, line) => stored.set(path, `${stored.get(path) ?? ""}${line}\n`),
      rename: (from, to) => stored.has(from) && stored.set(to, stored.get(from)).delete(from),
      remove: (path) => stored.delete(path),
      locate: (path) => `data/${path}`,
    },
    date: () => new Date(new Date(date).getTime() + ++counter),
    unique: () => `unique${++counter}`,
    secureBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
    async readFile(name) {
      if (!(name in files)) throw new Problem(`Cannot read ${name}: there is no such file.`);
      return Buffer.from(files[name]);
    },
    decode: async (bytes, encoding) => new TextDecoder(encoding).decode(bytes),
    notify: (message) => notices.push(message),
    share: () => "",
    beforeExit: () => () => {},
    ...overrides,
  };
}

let counter = 0;

export function openStage({ width = 80, height = 24, ascii = false, ...hostOptions } = {}) {
  const host = memoryHost(hostOptions);
  let size = { width, height };
  const display = {
    colorDepth: 24,
    ascii,
    size: () => size,
    write: (output) => {
      screen.output += output;
    },
    offerTouch: (controls) => {
      screen.touch = controls;
    },
  };
  const stage = new Stage(display, host.clock);
  const screen = {
    host,
    stage,
    parlor: openParlor(host, { kind: "screen", stage }),
    /** Every byte written so far, and the touch controls on offer. */
    output: "",
    touch: undefined,
    lines: () => stage.lines(),
    text: () => stage.lines().join("\n"),
    advance: (ms) => host.clock.advance(ms),
    /** Presses keys by name, as one burst. */
    press(...names) {
      for (const name of names) stage.press(keyOf(name));
      return screen.advance(0);
    },
    type: (text) => screen.press(...[...text].map((char) => (char === "\n" ? "enter" : char))),
    click(x, y) {
      stage.click(x, y);
      return screen.advance(0);
    },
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
  const sitting = await Sitting.open(screen.parlor, game, {
    fromLauncher,
    seed: seed ?? undefined,
  });
  const left = sitting.playOn(new Settings(given));
  await Promise.race([left, screen.waitFor(/\S/)]);
  return Object.assign(screen, { left });
}
