// How a game of Snake ended: its result card, and where on the screen that goes.

import type { Outcome } from "../../../engine/rules.ts";
import type { ResultCard, ScreenSession } from "../../../kit/play.ts";
import { placeAmongBests } from "../../../kit/standing.ts";
import type { Line } from "../../../ui/canvas.ts";
import { centred, clamp, type Rect, type Size } from "../../../ui/geometry.ts";
import { count, grouped, wrap } from "../../../ui/text.ts";
import type { Event } from "../rules/types.ts";
import type { AnySnake } from "./screen.ts";
import { muted, percentFilled } from "./words.ts";

const CARD_SIZE = { width: 40, height: 7 };

/** Nearly every game ends in a crash, which is no defeat: the score is the headline. */
export function resultCard(session: ScreenSession<AnySnake>, outcome: Outcome): ResultCard {
  const { table } = session;
  const view = table.view();
  const score = `Score ${grouped(view.eaten)}`;
  const place = placeAmongBests(session, view.eaten);
  // A game that was ended from outside, as when a bot forfeits, has no last event of its own.
  const reason = finaleOf(table.events) ? `The snake ${outcome.reason}.` : outcome.reason;
  const isWon = outcome.winner === table.seat;
  return {
    result: isWon ? "won" : "drawn",
    headline: isWon ? undefined : score.toUpperCase(),
    lines: [
      ...wrap(reason, CARD_SIZE.width - 4).slice(0, 3),
      ...[isWon && score, place].flatMap((text): Line[] =>
        text ? [[[text, { bold: true }]]] : [],
      ),
      muted(`${count(view.steps, "step")} · ${percentFilled(view)}% of the map`),
    ],
  };
}

/** The event that ended the game, if one has. */
export function finaleOf(events: readonly Event[]): Event | undefined {
  const last = events.at(-1);
  return last?.kind === "ate" ? undefined : last;
}

/** Under the map if it fits, or else clear of the head, so that the player sees what happened. */
export function cardArea(canvas: Size, map: Rect, headRow: number): Rect {
  const card = centred(CARD_SIZE, canvas);
  const lowest = canvas.height - card.height;
  if (map.y + map.height <= lowest) return { ...card, y: map.y + map.height };
  if (headRow < card.y - 1 || headRow > card.y + card.height) return card;
  const y = 2 * headRow < canvas.height ? headRow + 2 : headRow - 1 - card.height;
  return { ...card, y: clamp(y, 0, lowest) };
}
