import type { GameScreen, ResultCard, ScreenSession } from "../../../kit/play.ts";
import { Animation } from "../../../ui/animation.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Key } from "../../../ui/keys.ts";
import type { Hint, TouchControls } from "../../../ui/screen.ts";
import { truncate } from "../../../ui/text.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { singleRound } from "../round.ts";
import type { Hangman, View } from "../rules/types.ts";
import { type Meaning, meaningOf } from "../words/meanings.ts";
import { Board, ENDING_MS } from "./board.ts";
import { resultCard } from "./result.ts";

export class HangmanScreen implements GameScreen {
  readonly #session: ScreenSession<Hangman>;
  readonly #board: Board;
  readonly closed: () => void;
  #ending: Animation | undefined;
  #meaning: Meaning | undefined;

  constructor(session: ScreenSession<Hangman>) {
    const { table, scene } = session;
    this.#session = session;
    this.#board = new Board(singleRound(session), session);
    this.#lookUpWord();
    this.closed = table.listen(() => {
      if (table.outcome()) this.#ending = new Animation(scene, ENDING_MS);
      this.#lookUpWord();
    });
  }

  key(key: Key): void {
    if (this.#session.table.outcome()) this.#ending?.skip();
    else this.#board.key(key);
  }

  hints(): Hint[] {
    return this.#session.table.outcome() ? [] : this.#board.hints();
  }

  touch(): TouchControls {
    return this.#board.touch();
  }

  draw(canvas: Canvas): void {
    const { table } = this.#session;
    const view = table.view();
    const { title } = this.#board.draw(canvas, {
      ending: table.outcome() && { isWon: this.#isWon(), progress: this.#ending?.progress ?? 1 },
      hasCard: this.#hasResult,
      latest: table.events.at(-1),
      caption: view.topic && [
        ["Topic: ", { color: "muted" }],
        [view.topic, { color: "rose", bold: true }],
      ],
    });
    this.#drawTitle(canvas.region(title), view);
  }

  result(): ResultCard | undefined {
    const { table } = this.#session;
    const outcome = table.outcome();
    if (!outcome || !this.#hasResult) return undefined;
    return resultCard(table.view(), outcome, this.#meaning, this.#board.layOut(true).card);
  }

  get #hasResult(): boolean {
    return this.#session.table.outcome() !== undefined && !this.#ending?.running;
  }

  #drawTitle(canvas: Canvas, { evil, source }: View): void {
    const title = evil ? "Evil hangman" : `Hangman${this.#session.inRoom ? " race" : ""}`;
    const streak = this.#streak();
    const hasStreak = this.#session.origin !== "replay" && !this.#session.inRoom;
    titleBar(canvas, {
      title,
      color: "rose",
      detail: hasStreak
        ? truncate(source, canvas.width - title.length - "Streak 1000".length - 7)
        : source,
      status: hasStreak
        ? [
            ["Streak ", { color: "muted" }],
            [`${streak}`, { color: streak > 0 ? "warning" : "muted", bold: true }],
          ]
        : "",
    });
  }

  #isWon(): boolean {
    return this.#session.table.outcome()?.winner === 0;
  }

  #streak(): number {
    const { table, streak } = this.#session;
    if (!table.outcome()) return streak;
    return this.#isWon() ? streak + 1 : 0;
  }

  #lookUpWord(): void {
    const { word, topic } = this.#session.table.view();
    if (word === null) return;
    void meaningOf(word, topic).then((meaning) => {
      this.#meaning = meaning;
      this.#session.scene.redraw();
    });
  }
}
