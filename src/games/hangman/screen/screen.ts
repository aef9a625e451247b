import type { GameScreen, ResultCard, ScreenSession } from "../../../kit/play.ts";
import { Animation } from "../../../ui/animation.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Size } from "../../../ui/geometry.ts";
import { enterHint } from "../../../ui/hints.ts";
import { arrowOf, type Key } from "../../../ui/keys.ts";
import { splitRows } from "../../../ui/layout.ts";
import { type Hint, STANDARD_SIZE, type TouchControls } from "../../../ui/screen.ts";
import { grouped, truncate, wrapWithin } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";
import { button } from "../../../ui/touch.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { baseOf } from "../rules/letters.ts";
import { HINT } from "../rules/rules.ts";
import type { Event, Hangman, Move, View } from "../rules/types.ts";
import { type Meaning, meaningOf } from "../words/meanings.ts";
import { drawCelebration, drawGallows } from "./gallows.ts";
import { Keyboard } from "./keyboard.ts";
import { type Layout, layOut } from "./layout.ts";
import { resultCard } from "./result.ts";
import { drawTally } from "./tally.ts";
import { capital, drawWord, leastRows } from "./word.ts";

const ENDING_MS = 900;
/** With this many rows, two are kept for a hint, so that the word does not jump when one comes. */
const ROOMY_WORD_ROWS = 8;
const MOST_ASIDE_WIDTH = 100;

type Message = readonly [text: string, color: Role];

export class HangmanScreen implements GameScreen {
  readonly #session: ScreenSession<Hangman>;
  readonly #keyboard: Keyboard;
  readonly closed: () => void;
  /** Why the last key did nothing. */
  #complaint: string | undefined;
  #ending: Animation | undefined;
  #meaning: Meaning | undefined;
  /** As last drawn. */
  #room: Size = STANDARD_SIZE;

  constructor(session: ScreenSession<Hangman>) {
    const { table, scene } = session;
    this.#session = session;
    this.#keyboard = new Keyboard(table.view().alphabet);
    this.#lookUpWord();
    this.closed = table.listen(() => {
      if (table.outcome()) this.#ending = new Animation(scene, ENDING_MS);
      this.#lookUpWord();
    });
  }

  key(key: Key): void {
    this.#complaint = undefined;
    const arrow = arrowOf(key);
    const letter = key.name === "enter" ? this.#keyboard.selected : baseOf(key.text ?? "");
    if (this.#session.table.outcome()) this.#ending?.skip();
    else if (arrow) this.#keyboard.move(arrow);
    else if (key.name === "tab") this.#play(HINT);
    else if (letter) this.#play(letter);
    else this.#complaint = this.#howToGuess;
  }

  hints(): Hint[] {
    if (this.#session.table.outcome()) return [];
    const { canHint, alphabet } = this.#session.table.view();
    const letters = [...alphabet].map(capital);
    const guessing = [
      { keys: `${letters[0]}-${letters.at(-1)}`, does: "guess" },
      this.#keyboard.selected ? enterHint("guess") : { keys: "←↑↓→", does: "pick" },
    ];
    if (!canHint) return guessing;
    // The later ones are dropped from a short row, and this is the one that nobody would guess.
    if (this.#room.width < STANDARD_SIZE.width) {
      return [{ keys: "Tab", does: "hint (1 chance)", press: "tab" }, ...guessing];
    }
    return [...guessing, { keys: "Tab", does: "hint (costs a chance)", press: "tab" }];
  }

  touch(): TouchControls {
    const view = this.#session.table.view();
    const hint = view.canHint ? [[button("Hint (costs a chance)", "tab")]] : [];
    return { rows: view.word === null ? [...this.#keyboard.touchRows(view), ...hint] : [] };
  }

  draw(canvas: Canvas): void {
    const view = this.#session.table.view();
    this.#room = { width: canvas.width, height: canvas.height };
    const layout = this.#layOut();
    this.#drawTitle(canvas.region(layout.title), view);
    if (layout.panels) {
      panel(canvas, layout.panels.gallows);
      panel(canvas, layout.panels.letters, { title: "Letters" });
    }
    const picture = canvas.region(layout.gallows);
    const progress = this.#ending?.progress ?? 1;
    if (this.#isWon()) drawCelebration(picture, progress);
    else drawGallows(picture, 1 - view.chancesLeft / view.chances, progress);

    drawTally(canvas.region(layout.tally), view);
    drawWordAndAside(canvas.region(layout.word), view);
    if (this.#hasResult) return;
    if (layout.keys.height > 0) {
      this.#keyboard.draw(canvas.region(layout.keys), view, (letter) => this.#play(letter));
    }
    const [text, color] = this.#message() ?? [];
    const rows = wrapWithin(text ?? "", layout.message);
    for (const [y, row] of rows.entries()) {
      canvas.region(layout.message).centre(layout.message.height - rows.length + y, row, { color });
    }
  }

  result(): ResultCard | undefined {
    const { table } = this.#session;
    const outcome = table.outcome();
    if (!outcome || !this.#hasResult) return undefined;
    return resultCard(table.view(), outcome, this.#meaning, this.#layOut().card);
  }

  get #hasResult(): boolean {
    return this.#session.table.outcome() !== undefined && !this.#ending?.running;
  }

  get #howToGuess(): string {
    return `${this.#session.scene.isTouch ? "Tap" : "Type"} a letter to guess it.`;
  }

  #layOut(): Layout {
    const { scene, origin } = this.#session;
    const hasButtons = scene.isTouch && origin !== "replay" && this.#keyboard.fitsOnButtons;
    return layOut(this.#room, { keys: !hasButtons, card: this.#hasResult });
  }

  #drawTitle(canvas: Canvas, { evil, source }: View): void {
    const title = evil ? "Evil hangman" : "Hangman";
    const streak = this.#streak();
    titleBar(canvas, {
      title,
      color: "rose",
      detail: truncate(source, canvas.width - title.length - "Streak 1000".length - 7),
      status:
        this.#session.origin === "replay"
          ? ""
          : [
              ["Streak ", { color: "muted" }],
              [`${streak}`, { color: streak > 0 ? "warning" : "muted", bold: true }],
            ],
    });
  }

  #message(): Message | undefined {
    const { table, controls } = this.#session;
    const latest = table.events.at(-1);
    if (this.#complaint) return [this.#complaint, "warning"];
    if (table.outcome()) return undefined;
    if (latest) return news(latest);
    return controls?.isMyTurn() ? [this.#howToGuess, "muted"] : undefined;
  }

  #play(move: Move): void {
    this.#complaint = this.#session.controls?.play(move)?.reason;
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
    const { word } = this.#session.table.view();
    if (word === null) return;
    void meaningOf(word).then((meaning) => {
      this.#meaning = meaning;
      this.#session.scene.redraw();
    });
  }
}

function drawWordAndAside(canvas: Canvas, view: View): void {
  const room = {
    width: Math.min(canvas.width, MOST_ASIDE_WIDTH),
    height: canvas.height - leastRows(view, canvas.width),
  };
  const text = asideOn(view);
  const lines = text === "" ? [] : wrapWithin(text, room);
  const gap = lines.length > 1 && canvas.height - lines.length > 3 ? 1 : 0;
  const rows = Math.max(lines.length + gap, canvas.height >= ROOMY_WORD_ROWS ? 2 : 0);
  const [word, aside] = splitRows(canvas.bounds, ["fill", rows]);
  drawWord(canvas.region(word), view);
  for (const [y, line] of lines.entries()) canvas.region(aside).centre(y, line, { color: "info" });
}

function asideOn({ hint, evil, word, candidateCount }: View): string {
  if (word !== null) return "";
  if (hint !== null) return `Hint: ${hint}`;
  if (!evil) return "";
  if (candidateCount === 1) return "The host is cornered: only one word is left.";
  return `The host is hiding among ${grouped(candidateCount)} words.`;
}

function news(event: Event): Message {
  if (event.kind === "hint") return ["The hint cost a chance.", "muted"];
  const letter = capital(event.letter);
  if (event.kind === "miss") return [`No, there is no ${letter}.`, "danger"];
  const times = ["once", "twice"][event.times - 1] ?? `${event.times} times`;
  return [`Yes, ${letter} is there ${times}.`, "good"];
}
