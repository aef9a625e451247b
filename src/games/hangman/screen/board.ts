// All that it takes to guess one word on a screen: the gallows, the letters, the word, the news.

import type { Refused } from "../../../engine/rules.ts";
import type { ScreenSession } from "../../../kit/play.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import type { Size } from "../../../ui/geometry.ts";
import { enterHint } from "../../../ui/hints.ts";
import { arrowOf, type Key } from "../../../ui/keys.ts";
import { splitRows } from "../../../ui/layout.ts";
import { type Hint, STANDARD_SIZE, type TouchControls } from "../../../ui/screen.ts";
import { capitalised, grouped, wrapWithin } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";
import { button } from "../../../ui/touch.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import type { Round, Stake } from "../round.ts";
import { baseOf } from "../rules/letters.ts";
import { HINT } from "../rules/rules.ts";
import type { Event, Hangman, Move, View } from "../rules/types.ts";
import { drawCelebration, drawGallows } from "./gallows.ts";
import { Keyboard } from "./keyboard.ts";
import { type Layout, layOut } from "./layout.ts";
import { drawTally } from "./tally.ts";
import { capital, drawWord, leastRows } from "./word.ts";

/** How long the figure swings, or jumps for joy. */
export const ENDING_MS = 900;
/** With this many rows, two are kept for a hint, so that the word does not jump when one comes. */
const ROOMY_WORD_ROWS = 8;
const MOST_ASIDE_WIDTH = 100;

type Message = readonly [text: string, color: Role];
type Surroundings = Pick<ScreenSession<Hangman>, "scene" | "origin">;

/** What only the screen around the board knows. */
interface Moment {
  /** Undefined while the word is still being guessed. */
  readonly ending: { readonly isWon: boolean; readonly progress: number } | undefined;
  /** Whether a card will be drawn over the layout's place for one. */
  readonly hasCard: boolean;
  /** What the last move did to this word. */
  readonly latest: Event | undefined;
  /** Goes above the word. */
  readonly caption: Line | undefined;
  /** A sentence for a newcomer, until the first guess. */
  readonly welcome?: string;
}

export class Board {
  readonly #round: Round;
  readonly #surroundings: Surroundings;
  readonly #keyboard: Keyboard;
  /** Why the last key did nothing. */
  #complaint: string | undefined;
  /** As last drawn. */
  #room: Size = STANDARD_SIZE;

  constructor(round: Round, surroundings: Surroundings) {
    this.#round = round;
    this.#surroundings = surroundings;
    this.#keyboard = new Keyboard(round.view().alphabet);
  }

  key(key: Key): void {
    this.#complaint = undefined;
    const arrow = arrowOf(key);
    const letter = key.name === "enter" ? this.#keyboard.selected : baseOf(key.text ?? "");
    if (arrow) this.#keyboard.move(arrow);
    else if (key.name === "tab") this.#play(HINT);
    else if (letter) this.#play(letter);
    else this.#complaint = this.#howToGuess;
  }

  hints(): Hint[] {
    const { view, stake } = this.#round;
    const { canHint, alphabet } = view();
    const letters = [...alphabet].map(capital);
    const guessing = [
      { keys: `${letters[0]}-${letters.at(-1)}`, does: "guess" },
      this.#keyboard.selected ? enterHint("guess") : { keys: "←↑↓→", does: "pick" },
    ];
    if (!canHint) return guessing;
    // The later ones are dropped from a short row, and this is the one that nobody would guess.
    if (this.#room.width < STANDARD_SIZE.width) {
      return [{ keys: "Tab", does: `hint (1 ${stake.one})`, press: "tab" }, ...guessing];
    }
    return [...guessing, { keys: "Tab", does: `hint (costs ${stake.hintPrice})`, press: "tab" }];
  }

  touch(): TouchControls {
    const view = this.#round.view();
    const hint = view.canHint
      ? [[button(`Hint (costs ${this.#round.stake.hintPrice})`, "tab")]]
      : [];
    return { rows: view.word === null ? [...this.#keyboard.touchRows(view), ...hint] : [] };
  }

  /** Leaves the title and any card to the caller, and returns where they go. */
  draw(canvas: Canvas, moment: Moment): Layout {
    const { ending, hasCard, caption } = moment;
    const view = this.#round.view();
    this.#room = { width: canvas.width, height: canvas.height };
    const layout = this.layOut(hasCard);
    if (layout.panels) {
      panel(canvas, layout.panels.gallows);
      panel(canvas, layout.panels.letters, { title: "Letters" });
    }
    const picture = canvas.region(layout.gallows);
    if (ending?.isWon) drawCelebration(picture, ending.progress);
    else drawGallows(picture, 1 - view.chancesLeft / view.chances, ending?.progress ?? 1);

    drawTally(canvas.region(layout.tally), view, capitalised(this.#round.stake.many));
    drawWordAndAside(canvas.region(layout.word), view, caption);
    if (hasCard) return layout;
    if (layout.keys.height > 0) {
      this.#keyboard.draw(canvas.region(layout.keys), view, (letter) => this.#play(letter));
    }
    const [text, color] = this.#message(moment) ?? [];
    const rows = wrapWithin(text ?? "", layout.message);
    for (const [y, row] of rows.entries()) {
      canvas.region(layout.message).centre(layout.message.height - rows.length + y, row, { color });
    }
    return layout;
  }

  layOut(hasCard: boolean): Layout {
    const { scene, origin } = this.#surroundings;
    const hasButtons = scene.isTouch && origin !== "replay" && this.#keyboard.fitsOnButtons;
    return layOut(this.#room, { keys: !hasButtons, card: hasCard });
  }

  get #howToGuess(): string {
    return `${this.#surroundings.scene.isTouch ? "Tap" : "Type"} a letter to guess it.`;
  }

  #message({ ending, latest, welcome }: Moment): Message | undefined {
    if (ending) return undefined;
    if (this.#complaint) return [this.#complaint, "warning"];
    if (latest) return news(latest, this.#round.stake);
    if (this.#surroundings.origin === "replay") return undefined;
    return [welcome ? `${welcome} ${this.#howToGuess}` : this.#howToGuess, "muted"];
  }

  #play(move: Move): void {
    const answer = this.#round.play(move);
    const complain = (refused: Refused | undefined): void => {
      this.#complaint = refused?.reason;
    };
    if (answer instanceof Promise) this.#surroundings.scene.run(answer.then(complain));
    else complain(answer);
  }
}

function drawWordAndAside(canvas: Canvas, view: View, caption: Line | undefined): void {
  const captionRows = caption ? 1 : 0;
  const height = canvas.height - captionRows;
  const room = {
    width: Math.min(canvas.width, MOST_ASIDE_WIDTH),
    height: height - leastRows(view, canvas.width),
  };
  const text = asideOn(view);
  const lines = text === "" ? [] : wrapWithin(text, room);
  const gap = lines.length > 1 && height - lines.length > 3 ? 1 : 0;
  const rows = Math.max(lines.length + gap, canvas.height >= ROOMY_WORD_ROWS ? 2 : 0);
  const [, word, aside] = splitRows(canvas.bounds, [captionRows, "fill", rows]);
  const wordTop = word.y + drawWord(canvas.region(word), view);
  if (caption) canvas.centre(wordTop - 1, caption);
  for (const [y, line] of lines.entries()) canvas.region(aside).centre(y, line, { color: "info" });
}

function asideOn({ hint, evil, word, candidateCount }: View): string {
  if (word !== null) return "";
  if (hint !== null) return `Hint: ${hint}`;
  if (!evil) return "";
  if (candidateCount === 1) return "The host is cornered: only one word is left.";
  return `The host is hiding among ${grouped(candidateCount)} words.`;
}

function news(event: Event, { hintPrice }: Stake): Message {
  if (event.kind === "hint") return [`The hint cost ${hintPrice}.`, "muted"];
  const letter = capital(event.letter);
  if (event.kind === "miss") return [`No, there is no ${letter}.`, "danger"];
  const times = ["once", "twice"][event.times - 1] ?? `${event.times} times`;
  return [`Yes, ${letter} is there ${times}.`, "good"];
}
