import type { Play } from "../../../kit/play.ts";
import { runDealer } from "./dealer.ts";
import { HELP } from "./help.ts";
import { plainRun } from "./plain.ts";
import { runRulebook } from "./rulebook.ts";
import { RunScreen } from "./screen.ts";
import type { HangmanRun } from "./types.ts";

export const runPlay: Play<HangmanRun> = {
  rulebook: runRulebook,
  help: HELP,
  dealer: runDealer,
  screen: (session) => new RunScreen(session),
  plain: plainRun,
  again: () => "new run",
  replayPaceMs: 700,
};
