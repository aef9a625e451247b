import type { Table } from "../../engine/table.ts";
import type { Play } from "../../kit/play.ts";
import { count } from "../../ui/text.ts";
import { dealer } from "./dealer.ts";
import { plainHangman } from "./plain.ts";
import { hangmanRulebook } from "./rulebook.ts";
import type { Hangman } from "./rules/types.ts";
import { HELP } from "./screen/help.ts";
import { HangmanScreen } from "./screen/screen.ts";
import { setupAid } from "./setup-aid.ts";

const SHARE_MARKS = { hit: "✓", miss: "✗", hint: "?" };

export const hangmanPlay: Play<Hangman> = {
  rulebook: hangmanRulebook,
  help: HELP,
  dealer,
  screen: (session) => new HangmanScreen(session),
  plain: plainHangman,
  share,
  replayPaceMs: 700,
  setupAid,
};

/** Shows how the guesses went, but no letter, nor how many there were to find. */
function share(table: Table<Hangman>): string[] {
  const { chancesLeft, chances } = table.view();
  return [
    table.events.map(({ kind }) => SHARE_MARKS[kind]).join(" "),
    table.outcome()?.winner === 0
      ? `Found the word with ${chancesLeft} of ${count(chances, "chance")} left`
      : "The word got away",
  ];
}
