// The menu at a table, and the help for what a room adds to a game.

import type { Presenter } from "../../../ui/screen.ts";
import { choose } from "../../../ui/widgets/dialogs.ts";
import type { HelpSection } from "../../../ui/widgets/help.ts";
import { CHAT_KEY } from "../chat/panel.ts";
import { hasStake, type RoomMatch } from "./room-match.ts";

const CHOICES = {
  "Back to the game": undefined,
  Help: "help",
  Resign: "resign",
  "Resign and leave": "leave",
  "Leave the table": "leave",
} as const;

export async function askWhatNow(
  stage: Presenter,
  match: RoomMatch,
): Promise<"help" | "resign" | "leave" | undefined> {
  const { game, client } = match;
  const message = `${client.state.table?.description}. Play goes on while this is open.`;
  const ways = hasStake(match)
    ? (["Resign", "Resign and leave"] as const)
    : (["Leave the table"] as const);
  const dialog = { title: game.title, message, color: game.color };
  const choice = await stage.show(choose(dialog, ["Back to the game", "Help", ...ways]));
  return choice && CHOICES[choice];
}

/** Asked so that Enter pressed once too often leaves no friend out. */
export async function askToStart(stage: Presenter, { game }: RoomMatch): Promise<boolean> {
  const message = "Whoever has not asked for the rematch will only watch it.";
  const dialog = { title: "Start without them?", message, color: game.color };
  return (await stage.show(choose(dialog, ["Wait", "Start now"]))) === "Start now";
}

export function tableHelp({ table }: RoomMatch): HelpSection[] {
  const heading = "In a room";
  const seat = table.isWatching
    ? "You are watching, and see nothing that is hidden from a player."
    : "Nothing pauses here. If your connection drops, your seat is kept for two minutes.";
  const menu = "The menu, from which to resign or leave";
  const rematch = "After a game, ask for a rematch. It begins once everyone has";
  return [
    {
      heading,
      for: "keys",
      entries: [
        seat,
        { term: CHAT_KEY, means: "Chat with the table, and read what was said" },
        { term: "Esc", means: menu },
        { term: "Enter", means: rematch },
      ],
    },
    {
      heading,
      for: "touch",
      entries: [
        seat,
        { term: "Chat", means: "Talk to the table, and read what was said" },
        { term: "Menu", means: "Resign or leave" },
        { term: "Rematch", means: rematch },
      ],
    },
  ];
}
