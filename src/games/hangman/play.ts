import type { Play } from "../../kit/play.ts";
import { dealer } from "./dealer.ts";
import { plainHangman } from "./plain.ts";
import { hangmanRulebook } from "./rulebook.ts";
import type { Hangman } from "./rules/types.ts";
import { HELP } from "./screen/help.ts";
import { HangmanScreen } from "./screen/screen.ts";
import { setupAid } from "./setup-aid.ts";

export const hangmanPlay: Play<Hangman> = {
  rulebook: hangmanRulebook,
  help: HELP,
  dealer,
  screen: (session) => new HangmanScreen(session),
  plain: plainHangman,
  replayPaceMs: 700,
  setupAid,
};
