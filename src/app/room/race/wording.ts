// A race in words, for the screen and for plain mode alike.

import { listed, ordinal } from "../../../kit/speech.ts";
import type { Racer } from "../../../net/room/news.ts";
import { count, grouped } from "../../../ui/text.ts";
import { rematchInWords } from "../play/table-status.ts";
import type { Race } from "./race.ts";

const MOST_WINNERS_NAMED = 3;

export function points(amount: number): string {
  return `${grouped(amount)} ${amount === 1 ? "point" : "points"}`;
}

/** Such as "4:05". */
export function timeLeft({ msLeft }: Race): string {
  const seconds = Math.ceil(msLeft / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Such as "second of 5". */
function placeOf({ racers }: Race, { place }: Racer): string {
  return `${ordinal(place)} of ${racers.length}`;
}

export function howToWin({ play }: Race): string {
  return `${play.points} Most points win, and then whoever was first.`;
}

export function winnersOf({ racers }: Race): Racer[] {
  return racers.filter(({ place }) => place === 1);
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

/** What follows the headline. */
export function situation(race: Race): string {
  const { me, racers } = race;
  const racing = racers.filter(({ isDone }) => !isDone).length;
  const rematch = rematchInWords(race.client);
  const others = race.isOver ? (rematch ? `${rematch}.` : "") : `${racing} still racing.`;
  if (!me) return others || `${count(racers.length, "racer")} took part.`;
  const place = racers.length > 1 ? `${placeOf(race, me)}, with ` : "";
  const verb = place === "" ? "have" : race.isOver ? "came" : "are";
  return `You ${verb} ${place}${points(me.points)}. ${others}`.trim();
}

/** How far a racer has got, or else what has become of them. */
export function noteOn(race: Race, { name, detail, isDone }: Racer): string {
  const sitter = race.sitterOf(name);
  if (race.isOver && sitter?.wantsRematch && sitter.kind !== "bot") return "wants a rematch";
  if (sitter?.presence === "left") return "has left";
  return sitter?.presence === "away" && !isDone ? "away" : detail;
}
