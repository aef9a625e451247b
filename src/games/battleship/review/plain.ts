// The review in lines, for a person in plain or spoken mode.

import type { PlainSession } from "../../../kit/play.ts";
import { listed } from "../../../kit/speech.ts";
import { type Lines, sayAll } from "../../../kit/terminal.ts";
import { seaLines } from "../plain-seas.ts";
import { cellAt, cellName, parseCell, sameCell } from "../rules/cells.ts";
import type { Battleship } from "../rules/types.ts";
import { percentOf } from "../screen/legend.ts";
import { Narrator } from "../wording.ts";
import { likeliestCells, type Review, type ReviewedShot, reviewsOf } from "./review.ts";
import { answerTo, summaryOf, verdictOn } from "./wording.ts";

const CELLS_ADVISED = 5;
/** Enough to take a second or more. */
const MANY_SHOTS = 200;
const HELP = [
  "Press Enter for the next shot. Type back for the one before, or a shot's number or cell.",
  "Type worst for each of the costliest in turn, or other for the other player's shots.",
  "Type odds for the likeliest cells at that point, board for the grid, or done to finish.",
];

export async function offerReview(session: PlainSession<Battleship>, lines: Lines): Promise<void> {
  const [review, other] = reviewsOf(session.table);
  if (!review) return;
  for (;;) {
    const answer = await lines.ask(`Review the shots? ${session.spoken ? "Yes or no:" : "(y/n)"} `);
    if (answer === undefined) lines.say("");
    if (answer === undefined || /^\s*(no?|q|quit)?\s*$/i.test(answer)) return;
    if (/^\s*(y|yes|r|review)\s*$/i.test(answer)) break;
    lines.say("Type yes to go through the shots with the odds that each had, or no.");
  }
  if (review.shots.length > MANY_SHOTS) lines.say("Weighing every shot...");
  const reader = new ReviewReader(session, review, other);
  sayAll(lines, [...reader.overview(), ...HELP]);
  for (;;) {
    const command = (await lines.ask("Review: "))?.trim().toLowerCase();
    if (command === undefined) lines.say("");
    if (command === undefined || ["done", "q", "quit"].includes(command)) return;
    sayAll(lines, reader.obey(command));
  }
}

class ReviewReader {
  readonly #narrator: Narrator;
  readonly #isSpoken: boolean;
  #review: Review;
  #other: Review | undefined;
  /** Undefined until a shot has been asked for. */
  #shown: ReviewedShot | undefined;

  constructor({ table, spoken }: PlainSession<Battleship>, review: Review, other?: Review) {
    this.#narrator = new Narrator(table.players);
    this.#isSpoken = spoken;
    this.#review = review;
    this.#other = other;
  }

  overview(): string[] {
    const review = this.#review;
    const costliest = review.costliest().map((shot) => this.#sentence(shot));
    return [
      `${this.#narrator.whose(review.seat)} shots: ${summaryOf(review)}`,
      ...(costliest.length > 0 ? ["The costliest:", ...costliest] : []),
    ];
  }

  obey(command: string): string[] {
    const index = this.#shown?.index ?? -1;
    switch (command) {
      case "":
      case "next":
        return this.#goTo(index + 1, "That was the last shot. Type done to finish.");
      case "back":
        return this.#goTo(index - 1, "There is no earlier shot.");
      case "worst":
        return this.#nextCostliest();
      case "other":
        if (!this.#other) return ["Nobody else fired."];
        [this.#review, this.#other, this.#shown] = [this.#other, this.#review, undefined];
        return this.overview();
      case "odds":
        return [this.#likeliest(this.#shown ?? this.#review.at(0))];
      case "board":
      case "grid":
        return this.#grid(this.#shown ?? this.#review.at(0));
      default:
        return this.#find(command) ?? HELP;
    }
  }

  /** A shot by its number or its cell. */
  #find(command: string): string[] | undefined {
    const { shots } = this.#review;
    const [, number] = /^(?:shot *)?(\d+)$/.exec(command) ?? [];
    if (number) return this.#goTo(Number(number) - 1, `The shots run from 1 to ${shots.length}.`);
    const cell = parseCell(command);
    if (!cell) return undefined;
    const index = shots.findIndex((shot) => sameCell(shot, cell));
    return this.#goTo(index, `No shot went to ${cellName(cell)}.`);
  }

  #nextCostliest(): string[] {
    const costliest = this.#review.costliest();
    const rank = costliest.findIndex(({ index }) => index === this.#shown?.index);
    const next = costliest[rank + 1] ?? costliest[0];
    return this.#goTo(next?.index ?? -1, "No shot had a better cell to go to.");
  }

  #goTo(index: number, otherwise: string): string[] {
    if (!this.#review.shots[index]) return [otherwise];
    const shot = this.#review.at(index);
    this.#shown = shot;
    const verdict = verdictOn(shot, this.#review.costliest().indexOf(shot));
    return [...(this.#isSpoken ? [] : this.#grid(shot)), `${this.#sentence(shot)} ${verdict}`];
  }

  #sentence(shot: ReviewedShot): string {
    const { index, chance, better } = shot;
    const rival = better ? `, and ${cellName(better)} had ${this.#percent(better.chance)}` : "";
    const fired = `Shot ${index + 1}, at ${cellName(shot)}: ${answerTo(shot)}`;
    return `${fired} It had ${this.#percent(chance)}${rival}.`;
  }

  #likeliest({ index, turn }: ReviewedShot): string {
    const cells = likeliestCells(this.#review.setup, turn)
      .slice(0, CELLS_ADVISED)
      .map((cell) => `${cellName(cell)} at ${this.#percent(cell.chance)}`);
    return `The likeliest cells for shot ${index + 1}: ${listed(cells)}.`;
  }

  #grid(shot: ReviewedShot): string[] {
    const { sea, chances } = shot.turn;
    const label = (at: number): string => {
      if (sameCell(shot, cellAt(this.#review.setup, at))) return "*";
      // Three figures would run into the cell before.
      return percentOf(chances[at] ?? 0).replace("100", "##");
    };
    const title = `The chance of a ship, in percent. * is shot ${shot.index + 1}, and ## is certain.`;
    return ["", ...seaLines(title, sea, null, label)];
  }

  #percent(chance: number): string {
    return `${percentOf(chance).replace("<", "under ")}${this.#isSpoken ? " percent" : "%"}`;
  }
}
