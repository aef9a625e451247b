// A race in words, for the screen and for plain mode alike.

import { listed, ordinal } from "../../../kit/speech.ts";
import type { Racer } from "../../../net/room/news.ts";
import { count, grouped } from "../../../ui/text.ts";
import { rematchInWords } from "../play/table-status.ts";
import { racerNote } from "../wording.ts";
import type { Race } from "./race.ts";

const MOST_WINNERS_NAMED = 3;

export function points(amount: number): string {
  return `${grouped(amount)} ${amount === 1 ? "point" : "points"}`;
}

export function howToWin({ play }: Race): string {
  return `${play.points} Most points win, and then whoever was first.`;
}

/** None, unless somebody has scored. */
export function winnersOf({ racers }: Race): Racer[] {
  return racers.filter(({ place, points }) => place === 1 && points > 0);
}

export function headline(race: Race): string {
  if (!race.isOver) return race.hasFinished ? "You have finished" : "The race is on";
  const winners = winnersOf(race);
  const [winner] = winners;
  if (race.racers.length === 1 || !winner) return "The race is over";
  if (winners.length === 1) return winner === race.me ? "You win!" : `${winner.name} wins!`;
  if (winners.length > MOST_WINNERS_NAMED) return `${winners.length} share first place`;
  return `${listed(winners.map(({ name }) => name))} share first place`;
}

/** The sentences that follow the headline. */
export function situation(race: Race): string[] {
  const { me, racers } = race;
  const racing = `${racers.filter(({ isDone }) => !isDone).length} still racing`;
  const own = me
    ? ownStanding(race, me)
    : race.isOver && `${count(racers.length, "racer")} took part`;
  const others = race.isOver ? rematchInWords(race.client) : racing;
  return [own, others].flatMap((sentence) => (sentence ? `${sentence}.` : []));
}

function ownStanding({ racers, isOver }: Race, me: Racer): string {
  if (me.points === 0) return isOver ? "You scored no points" : "You have no points yet";
  if (racers.length === 1) return `You ${isOver ? "scored" : "have"} ${points(me.points)}`;
  const place = `${ordinal(me.place)} of ${racers.length}`;
  return `You ${isOver ? "came" : "are"} ${place}, with ${points(me.points)}`;
}

export function noteOn(race: Race, racer: Racer): string {
  const sitter = race.sitterOf(racer.name);
  const isEager = race.isOver && sitter?.wantsRematch && sitter.kind !== "bot";
  return isEager ? "wants a rematch" : racerNote(racer, race.table);
}
