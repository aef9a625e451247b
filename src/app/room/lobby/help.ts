import type { AnyTypes } from "../../../kit/game.ts";
import type { Play } from "../../../kit/play.ts";
import { SEAT_KEPT_MS } from "../../../net/room/limits.ts";
import type { OpenScreen } from "../../../ui/screen.ts";
import { type HelpSection, helpPage } from "../../../ui/widgets/help.ts";
import type { Offered } from "../entries.ts";

const SECTIONS: readonly HelpSection[] = [
  {
    heading: "Tables",
    entries: [
      "Sit at a table that has a free seat, or pick a game to open a new one.",
      "A table starts when it is full, or when its host says so. Add a bot, and you need not wait.",
      "In a race, everyone gets the same puzzle and plays it alone.",
    ],
  },
  {
    heading: "In the lobby",
    for: "keys",
    entries: [
      { term: "Enter", means: "Sit, watch a game in play, or open a table" },
      { term: "W", means: "Watch a table without taking a seat" },
      { term: "/", means: "Chat; PgUp and PgDn then scroll" },
      { term: "P", means: "The people who are here" },
      { term: "B", means: "The board of results" },
      { term: "V", means: "The view for a projector, with the way in for others" },
      { term: "N", means: "Change your name" },
    ],
  },
  {
    heading: "In the lobby",
    for: "touch",
    entries: [
      { term: "People", means: "Who is here" },
      { term: "Board", means: "The results of the room's games" },
      { term: "Invite", means: "The way in, for a friend to scan" },
      { term: "Name", means: "Change what the others call you" },
    ],
  },
  {
    heading: "Good to know",
    entries: [
      "Chat reaches those at your table, or in the lobby, those who are at none.",
      `If you are cut off, your seat is kept for ${SEAT_KEPT_MS / 60_000} minutes. Leaving a game resigns it.`,
      "Every game that you finish is kept under Replays.",
    ],
  },
];

export function roomHelp(): OpenScreen<void> {
  return helpPage("The room", "accent", SECTIONS);
}

/** A game with the help that is true of it at a table. */
export async function playInRoom({ game, entry }: Offered): Promise<Play<AnyTypes>> {
  const play = await (entry.loadRacePlay?.() ?? game.load());
  return { ...play, help: entry.help ?? play.help };
}
