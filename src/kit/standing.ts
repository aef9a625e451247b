// Where a game stands among the player's others, for games in which a higher score is better.

import type { GameTypes } from "../engine/rules.ts";
import { grouped } from "../ui/text.ts";
import type { Session } from "./play.ts";
import { ordinal } from "./speech.ts";

type Ranking = Pick<Session<GameTypes>, "origin" | "bests" | "unranked">;

/** Undefined if there is none yet, or this game cannot set one. */
export function scoreToBeat(session: Ranking): number | undefined {
  return session.unranked() ? undefined : session.bests()[0];
}

/** For a finished game. A replay does not know. */
export function placeAmongBests(session: Ranking, score: number): string | undefined {
  if (session.origin === "replay") return undefined;
  const unranked = session.unranked();
  if (unranked) return `Not ranked: ${unranked}`;
  const bests = session.bests();
  const [best] = bests;
  if (best === undefined) return score > 0 ? "Your first score to beat" : undefined;
  if (score > best) return `Your best, by ${grouped(score - best)}`;
  if (score === best) return "Level with your best";
  const place = bests.filter((other) => other > score).length + 1;
  return `Your ${ordinal(place)} best, ${grouped(best - score)} short`;
}
