import type { Finished } from "../member.ts";
import type { Attendee } from "./company.ts";
import type { Ending } from "./contest.ts";
import type { Heading } from "./journal-format.ts";

/** A game that has ended, as the room's board takes it. */
export function finishedGame(
  id: string,
  { game, description }: Heading,
  lineup: readonly Attendee[],
  { places, handouts }: Ending,
  date: Date,
): Finished {
  const players = lineup.map(({ name, kind }, seat) => ({ name, kind, place: places[seat] ?? 1 }));
  const result = { game, description, finishedAt: date.toISOString(), players };
  return { id, result, members: lineup.map(({ member }) => member), handouts };
}
