import type { GameScreen, ResultCard, ScreenSession } from "../../../kit/play.ts";
import { scoreToBeat } from "../../../kit/standing.ts";
import { Animation } from "../../../ui/animation.ts";
import type { Canvas, Line, Span } from "../../../ui/canvas.ts";
import { enterHint } from "../../../ui/hints.ts";
import type { Key } from "../../../ui/keys.ts";
import { shapeOf } from "../../../ui/layout.ts";
import type { Hint, TouchControls } from "../../../ui/screen.ts";
import { grouped } from "../../../ui/text.ts";
import { button } from "../../../ui/touch.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { Board, ENDING_MS } from "../screen/board.ts";
import { drawAward, runResult } from "./cards.ts";
import { NEXT } from "./rules.ts";
import { runRound } from "./standing.ts";
import type { HangmanRun, View } from "./types.ts";

const MUTED = { color: "muted" } as const;
const DOT: Span = [" · ", { color: "faint" }];
/** The Enter that picked a word's last letter, pressed twice, must not skip its meaning. */
const DOUBLE_PRESS_MS = 300;

export class RunScreen implements GameScreen {
  readonly #session: ScreenSession<HangmanRun>;
  readonly closed: () => void;
  /** A new one for each word, so that no cursor or complaint is left from the last. */
  #board: Board;
  #ending: Animation | undefined;
  #best: number | undefined;
  #pickedAt = Number.NEGATIVE_INFINITY;

  constructor(session: ScreenSession<HangmanRun>) {
    const { table, scene } = session;
    this.#session = session;
    this.#board = new Board(runRound(session), session);
    // Reading every score can wait until the first frame is up.
    scene.after(0, () => {
      this.#best = scoreToBeat(session);
    });
    this.closed = table.listen(() => {
      this.#ending?.skip();
      const { word, guessed, hint } = table.view();
      if (word !== null) this.#ending = new Animation(scene, ENDING_MS);
      else if (guessed === "" && hint === null) this.#board = new Board(runRound(session), session);
    });
  }

  key(key: Key): void {
    const { table, scene } = this.#session;
    if (table.outcome()) {
      this.#ending?.skip();
    } else if (!table.view().isBetweenWords) {
      if (key.name === "enter") this.#pickedAt = scene.now();
      this.#board.key(key);
    } else if (key.name === "enter" || key.name === "space") {
      if (scene.now() - this.#pickedAt >= DOUBLE_PRESS_MS) this.#goOn();
    }
  }

  hints(): Hint[] {
    const { table } = this.#session;
    if (table.outcome()) return [];
    return table.view().isBetweenWords ? [enterHint("next word")] : this.#board.hints();
  }

  touch(): TouchControls {
    const { isBetweenWords } = this.#session.table.view();
    return isBetweenWords ? { rows: [[button("Next word", "enter")]] } : this.#board.touch();
  }

  draw(canvas: Canvas): void {
    const { table } = this.#session;
    const view = table.view();
    const award = view.awards[view.number - 1];
    const latest = table.events.at(-1);
    const isOver = view.word !== null || table.outcome() !== undefined;
    const progress = this.#ending?.progress ?? 1;
    const { title, card } = this.#board.draw(canvas, {
      ending: isOver ? { isWon: award !== undefined, progress } : undefined,
      hasCard: view.isBetweenWords || this.#hasResult,
      latest: latest?.kind === "next" ? undefined : latest,
      caption: captionOf(view),
      welcome: view.number === 1 ? "These lives must last the whole run." : undefined,
    });
    const isNarrow = shapeOf(this.#session.scene.room) === "narrow";
    titleBar(canvas.region(title), {
      title: isNarrow ? "Run" : "Hangman run",
      color: "rose",
      status: this.#scoreLine(view),
    });
    if (!award || !view.isBetweenWords) return;
    drawAward(canvas.region(card), view, award, this.#prompt);
    canvas.hotspot(card, () => this.#goOn(), NEXT);
  }

  result(): ResultCard | undefined {
    return this.#hasResult ? runResult(this.#session, this.#board.layOut(true).card) : undefined;
  }

  get #hasResult(): boolean {
    return this.#session.table.outcome() !== undefined && !this.#ending?.running;
  }

  get #prompt(): string {
    const { origin, scene } = this.#session;
    if (origin === "replay") return "";
    return `${scene.isTouch ? "Tap" : "Enter"} for the next word`;
  }

  #scoreLine({ score }: View): Line {
    const own: Span[] = [
      ["Score ", MUTED],
      [grouped(score), { color: "warning", bold: true }],
    ];
    const best = this.#best;
    if (best === undefined) return own;
    if (score > best) return [...own, ["  ★ New best", { color: "good", bold: true }]];
    return [...own, ["  Best ", MUTED], [grouped(best), { bold: true }]];
  }

  #goOn(): void {
    this.#session.controls?.play(NEXT);
  }
}

/** What the word would earn now, so that each miss is seen to cost. */
function captionOf({ number, wordCount, topic, word, worth, bonus }: View): Line {
  const kind: Span[] = topic ? [DOT, [topic, { color: "rose", bold: true }]] : [];
  const stakes: Span[] = [DOT, ["worth ", MUTED], [grouped(worth + bonus), { color: "warning" }]];
  return [
    [`Word ${number}/${wordCount}`, { bold: true }],
    ...kind,
    ...(word === null ? stakes : []),
  ];
}
