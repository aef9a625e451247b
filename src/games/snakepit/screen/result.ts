import { resultFor } from "../../../engine/outcome.ts";
import type { Outcome } from "../../../engine/rules.ts";
import type { Table } from "../../../engine/table.ts";
import type { ResultCard } from "../../../kit/play.ts";
import type { Line } from "../../../ui/canvas.ts";
import { count, truncate, wrapWithin } from "../../../ui/text.ts";
import { START_LENGTH } from "../rules/limits.ts";
import type { RoundEnded, Snakepit } from "../rules/types.ts";
import type { Cast } from "./cast.ts";
import { exitInFull, lastExits, longestOf, nameOf, RESIGNATION, roundsOf } from "./story.ts";

export const CARD_SIZE = { width: 36, height: 5 };
const TEXT_WIDTH = CARD_SIZE.width - 4;
const MUTED = { color: "muted" } as const;

/** Someone alone wins or loses. Among two people or none, the headline names the winner. */
export function resultCard(table: Table<Snakepit>, cast: Cast, outcome: Outcome): ResultCard {
  const { winner } = outcome;
  const people = cast.filter(({ isPerson }) => isPerson);
  const lines: Line[] = [
    ...wrapWithin(howItEnded(table, cast, outcome), { width: TEXT_WIDTH, height: 3 }),
    [[truncate(tally(table, cast, outcome), TEXT_WIDTH), { bold: true }]],
  ];
  if (people.length === 1) {
    const length = longestOf(table.events, table.seat);
    const longest = length > START_LENGTH ? `You grew to ${length} cells` : "You found no food";
    return {
      result: resultFor(outcome, table.seat, cast.length),
      lines: [...lines, [[longest, MUTED]]],
    };
  }
  if (winner === null) return { result: "drawn", lines };
  const isDefeat = people.length > 0 && !cast[winner]?.isPerson;
  if (isDefeat) return { result: "lost", lines };
  return { result: "won", headline: `${nameOf(cast, winner).toUpperCase()} WINS!`, lines };
}

/** There is none after a forfeit between two snakes, or when a room stops the match. */
function decidingRound(table: Table<Snakepit>, { places }: Outcome): RoundEnded | undefined {
  const ended = roundsOf(table.events).at(-1);
  return places && ended?.round === table.view().round ? ended : undefined;
}

function howItEnded(table: Table<Snakepit>, cast: Cast, outcome: Outcome): string {
  const ended = decidingRound(table, outcome);
  if (ended) return inOneSentence(lastExits(cast, table.events, ended));
  const { reason } = outcome;
  if (outcome.winner === null) return `Nobody won: ${reason}`;
  if (cast.length > 2) {
    return reason === RESIGNATION ? "It ended by resignation." : `It was cut short: ${reason}`;
  }
  const loser = cast.findIndex((_, seat) => seat !== outcome.winner);
  return `${nameOf(cast, loser)} ${exitInFull(cast, loser, { cause: "forfeit", reason })}`;
}

function inOneSentence([first = "", ...others]: readonly string[]): string {
  const rest = others.map((clause) => clause.replace(/^You\b/, "you"));
  const last = rest.splice(-1).map((clause) => `and ${clause}`);
  return `${[first, ...rest, ...last].join(", ")}.`;
}

function tally(table: Table<Snakepit>, cast: Cast, outcome: Outcome): string {
  const { winner, places } = outcome;
  const { wins, firstTo, turn, round } = table.view();
  if (winner === null) {
    const ending = decidingRound(table, outcome) ? "Drawn" : "Stopped";
    return `${ending} after ${round > 1 ? count(round, "round") : count(turn, "turn")}`;
  }
  const name = nameOf(cast, winner);
  if (!places) return `${name} won`;
  if (firstTo === 1) return `${name} won in ${count(turn, "turn")}`;
  const won = wins[winner] ?? 0;
  if (cast.length === 2) return `${name} won ${won}–${wins[1 - winner]}`;
  return `${name} won ${won} of ${count(round, "round")}`;
}
