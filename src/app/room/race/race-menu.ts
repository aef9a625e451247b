// What Esc and ? bring up during a race, which goes on behind them.

import type { OpenScreen, Presenter } from "../../../ui/screen.ts";
import { choose } from "../../../ui/widgets/dialogs.ts";
import type { HelpSection } from "../../../ui/widgets/help.ts";
import { gameHelp } from "../../screens/help-pages.ts";
import { CHAT_KEY } from "../chat/panel.ts";
import type { Race } from "./race.ts";
import { howToWin } from "./wording.ts";

export const STANDINGS_KEY = "#";

const ENDS = {
  "Give up": { request: "resign", cost: "You keep your points, and can watch the others." },
  "End the race": { request: "stop", cost: "Everyone is placed as they stand now." },
  "Leave the table": { request: "leave", cost: "You keep your points, but cannot go on." },
} as const;

const STOPPING_AS_A_RACER = "If others are still playing, you come last.";

type End = keyof typeof ENDS;
export type Choice = "standings" | "help" | (typeof ENDS)[End]["request"];

export async function askRaceMenu(stage: Presenter, race: Race): Promise<Choice | undefined> {
  const { game, entry } = race.offered;
  const options: ("Back to the race" | "Standings" | "Help" | End)[] = ["Back to the race"];
  if (race.leg) options.push("Standings");
  options.push("Help");
  if (race.isRacing) options.push("Give up");
  if (race.isHost && !race.isOver) options.push("End the race");
  options.push("Leave the table");
  const message = race.isOver ? undefined : "The race goes on meanwhile.";
  const picked = await stage.show(
    choose({ title: entry.title, message, color: game.color }, options),
  );
  if (picked === undefined || picked === "Back to the race") return undefined;
  if (picked === "Standings") return "standings";
  return picked === "Help" ? "help" : confirmEnd(stage, race, picked);
}

/** Only what cannot be undone is asked about. */
export async function confirmEnd(
  stage: Presenter,
  race: Race,
  end: End,
): Promise<Choice | undefined> {
  const { request } = ENDS[end];
  const message = costOf(race, end);
  if (!message) return request;
  const dialog = { title: `${end}?`, message, color: race.offered.game.color };
  return (await stage.show(choose(dialog, ["Race on", end]))) === end ? request : undefined;
}

function costOf(race: Race, end: End): string | undefined {
  const { request, cost } = ENDS[end];
  if (request === "stop" && race.me) return STOPPING_AS_A_RACER;
  if (request !== "leave" || race.hasStake) return cost;
  if (race.isOver) return undefined;
  if (race.me) return "You keep your points, but give up your seat for a rematch.";
  return race.isHost ? "The race goes on, and a racer becomes its host meanwhile." : undefined;
}

export function raceHelp(race: Race): OpenScreen<void> {
  const section: HelpSection = {
    heading: "The race",
    entries: [
      `Everyone gets the same game, and sees only their own. ${howToWin(race)} ` +
        "When time runs out, those who have not finished are placed as they stand.",
      { term: STANDINGS_KEY, means: "Show all the standings.", for: "keys" },
      { term: CHAT_KEY, means: "Chat with the table.", for: "keys" },
      { term: "Esc", means: "Give up, or leave. The race does not pause.", for: "keys" },
      { term: "Enter", means: "At the finish, ask for a rematch.", for: "keys" },
    ],
  };
  return gameHelp(race.offered.game, { ...race.play, help: [section, ...race.play.help] });
}
