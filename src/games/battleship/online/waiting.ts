import { sizeInWords } from "../../../kit/speech.ts";
import type { Terminal } from "../../../kit/terminal.ts";
import type { Line } from "../../../ui/canvas.ts";
import type { Size } from "../../../ui/geometry.ts";
import { escapeHint } from "../../../ui/hints.ts";
import type { Presenter } from "../../../ui/screen.ts";
import { textWidth, wrap } from "../../../ui/text.ts";
import { button } from "../../../ui/touch.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { drawNotice, noticeRoom } from "../screen/notices.ts";

const MOST_COMMAND_ROWS = 8;

interface Notice {
  readonly title: string;
  readonly message: string;
  readonly commands?: readonly string[];
}

/** Waiting for the other player, on the screen or in plain mode. */
export class Waiting<Result> {
  readonly #terminal: Terminal;
  readonly #result: Promise<Result>;
  #isSettled = false;
  #resolve: (result: Result) => void = () => {};
  #reject: (problem: unknown) => void = () => {};
  #news = "";
  #redraw = (): void => {};

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    this.#result = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  finish(result: Result): void {
    this.#isSettled = true;
    this.#resolve(result);
  }

  fail(problem: unknown): void {
    this.#reject(problem);
  }

  /** The same news twice running is told once, so that a stranger cannot fill the terminal. */
  mention(news: string): void {
    if (this.#terminal.kind === "plain" && news !== this.#news) this.#terminal.lines.say(news);
    this.#news = news;
    this.#redraw();
  }

  /** Undefined if the player stops waiting. */
  wait(notice: Notice): Promise<Result | undefined> {
    const terminal = this.#terminal;
    if (this.#isSettled) return this.#result;
    if (terminal.kind === "screen") return this.#waitOnScreen(terminal.stage, notice);
    const message = terminal.spoken ? sizeInWords(notice.message) : notice.message;
    terminal.lines.say(`${notice.title}. ${message}`);
    for (const command of notice.commands ?? []) terminal.lines.say(`  ${command}`);
    return this.#result;
  }

  async #waitOnScreen(stage: Presenter, notice: Notice): Promise<Result | undefined> {
    const gaveUp = await stage.show<boolean>((scene, close) => {
      this.#redraw = () => scene.redraw();
      const end = (): void => close(false);
      this.#result.then(end, end);
      return {
        hints: () => [escapeHint("stop waiting")],
        touch: () => ({ rows: [[button("Stop waiting", "escape")]] }),
        key: ({ name }) => {
          if (name === "escape") close(true);
        },
        draw: (canvas) => {
          titleBar(canvas, { title: "Battleship", color: "info", detail: "network game" });
          drawNotice(canvas, notice.title, this.#linesOf(notice, noticeRoom(canvas)));
        },
      };
    });
    return gaveUp ? undefined : this.#result;
  }

  #linesOf({ message, commands = [] }: Notice, { width, height }: Size): Line[] {
    const words = wrap(message, width);
    const warnings = wrap(this.#news, width).map((row): Line => [[row, { color: "warning" }]]);
    const news = this.#news ? ["", ...warnings] : [];
    const room = Math.min(MOST_COMMAND_ROWS, height - words.length - news.length - 1);
    const all = commands.flatMap((command, rank) =>
      wrap(command, width).map((text) => ({ text, rank })),
    );
    // Half a command is of no use, so one that does not fit is left out whole.
    const firstLeftOut = Math.max(1, all[room]?.rank ?? commands.length);
    const rows = all.filter(({ rank }) => rank < firstLeftOut).slice(0, room);
    const widest = Math.max(...rows.map(({ text }) => textWidth(text)));
    const listed = rows.map(({ text, rank }): Line => {
      const style = rank === 0 ? ({ color: "accent", bold: true } as const) : {};
      return [[text, style], " ".repeat(widest - textWidth(text))];
    });
    return [...words, ...(listed.length > 0 ? ["", ...listed] : []), ...news];
  }
}
