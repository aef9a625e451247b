// The sentences that the screen and plain mode share.

import { isOutsideBot, shortBotName } from "../../engine/bot-choice.ts";
import type { Player } from "../../engine/record.ts";
import type { Outcome, Seat } from "../../engine/rules.ts";
import type { Table } from "../../engine/table.ts";
import type { Remark } from "../../net/chat.ts";
import { MAX_NAME_LENGTH } from "../../net/limits.ts";
import { capitalised, count, printable, truncate } from "../../ui/text.ts";
import { cellName } from "./rules/cells.ts";
import type { Shot } from "./rules/chart.ts";
import { opponentOf, REASONS } from "./rules/rules.ts";
import type { Battleship, Event } from "./rules/types.ts";
import type { Wins } from "./series-score.ts";

/** What an audit gives as a reason. Any other that a person loses by is a room's, such as a lost connection. */
const VERDICT = /cheated|unverified|abandoned/;

export const NO_COACH = "There is no coach in a room.";

export function remarkText({ speaker, text }: Remark): string {
  // The brackets keep a peer's name and words from passing for the game's own.
  return speaker === undefined ? text : printable(`<${speaker}> ${text}`);
}

/** Undefined until the dice have been rolled. */
export function seatToFire(events: readonly Event[]): Seat | undefined {
  const last = events.at(-1);
  if (!last || last.type === "placed") return undefined;
  return last.type === "fired" ? opponentOf(last.seat) : Number(last.rolls[1] > last.rolls[0]);
}

export class Narrator {
  /** Two people share this keyboard. */
  readonly isHotSeat: boolean;
  readonly #players: readonly Player[];
  /** The seat that is spoken to, if only one person is here. */
  readonly #you: Seat | undefined;

  constructor(players: readonly Player[]) {
    const people = players.flatMap(({ kind }, seat) => (kind === "human" ? [seat] : []));
    this.isHotSeat = people.length > 1;
    this.#players = players;
    this.#you = this.isHotSeat ? undefined : people[0];
  }

  isYou(seat: Seat): boolean {
    return seat === this.#you;
  }

  name(seat: Seat): string {
    if (this.isYou(seat)) return "You";
    const { kind, name } = this.#players[seat] ?? { kind: "bot", name: "the enemy" };
    if (kind === "bot" && isOutsideBot(name)) return truncate(shortBotName(name), MAX_NAME_LENGTH);
    const shown = kind === "bot" ? capitalised(name) : name;
    return truncate(printable(shown), 2 * MAX_NAME_LENGTH);
  }

  whose(seat: Seat): string {
    return this.isYou(seat) ? "Your" : `${this.name(seat)}'s`;
  }

  /** "You fire", or "Ada fires". */
  does(seat: Seat, verb: string): string {
    return `${this.name(seat)} ${verb}${this.isYou(seat) ? "" : "s"}`;
  }

  shot(seat: Seat, shot: Shot): string {
    return `${this.does(seat, "fire")} at ${cellName(shot)}: ${this.#answer(seat, shot)}`;
  }

  /** A whole turn in one line. */
  volley(seat: Seat, shots: readonly Shot[]): string {
    const [first] = shots;
    if (first && shots.length === 1) return this.shot(seat, first);
    const hits = shots.filter(({ result }) => result !== "miss").map(cellName);
    const sunk = shots.flatMap(({ ship }) => ship ?? []);
    const results = [
      ...(sunk.length > 0 ? [`sunk ${this.#theOrYour(seat)} ${sunk.join(" and ")}`] : []),
      hits.length > 0 ? `hit at ${hits.join(", ")}!` : "all miss.",
    ];
    return `${this.does(seat, "fire")} ${count(shots.length, "shot")}: ${results.join("; ")}`;
  }

  preparation(event: Exclude<Event, { type: "fired" }>): string {
    if (event.type === "placed") return `${this.whose(event.seat)} fleet is in place.`;
    const [first, second] = event.rolls;
    const rolls = `${this.does(0, "roll")} ${first}. ${this.does(1, "roll")} ${second}.`;
    if (first === second) return `${rolls} A tie: roll again.`;
    return `${rolls} ${this.does(first > second ? 0 : 1, "start")}.`;
  }

  ending({ winner, reason }: Outcome, table: Table<Battleship>): string {
    if (winner === null) return `Nobody won: ${reason.replace(/\.$/, "")}.`;
    if (reason === REASONS.resigned) return `${this.name(opponentOf(winner))} resigned.`;
    const loser = this.#players[opponentOf(winner)];
    const isAtFault = loser?.kind === "bot" ? isOutsideBot(loser.name) : !VERDICT.test(reason);
    if (reason !== REASONS.sunk && isAtFault) {
      return `${this.name(opponentOf(winner))} forfeited: ${printable(reason).replace(/\.$/, "")}.`;
    }
    if (reason !== REASONS.sunk) return `${this.does(winner, "win")}: ${reason}.`;
    const { shots } = winner === table.seat ? table.view().enemy : table.view().own;
    return `${this.name(winner)} sank the whole fleet in ${count(shots.length, "shot")}.`;
  }

  /** For someone who only watches. */
  awaited(events: readonly Event[]): string {
    const seat = seatToFire(events);
    return seat === undefined ? "The fleets are being placed…" : `${this.name(seat)} to fire…`;
  }

  lineUp(): string {
    const first = this.#you ?? 0;
    return `${this.does(first, "play")} ${this.name(opponentOf(first))}.`;
  }

  series([first, second]: Wins): string {
    const score = `${Math.max(first, second)} to ${Math.min(first, second)}`;
    if (first === second) return `The series is level at ${score}.`;
    return `${this.does(first > second ? 0 : 1, "lead")} the series ${score}.`;
  }

  #answer(seat: Seat, { result, ship }: Shot): string {
    if (ship) return `sunk ${this.#theOrYour(seat)} ${ship}!`;
    return result === "hit" ? "hit!" : "miss.";
  }

  #theOrYour(firer: Seat): string {
    return this.isYou(opponentOf(firer)) ? "your" : "the";
  }
}
