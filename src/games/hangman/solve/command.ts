import type { Services } from "../../../kit/services.ts";
import type { Settings } from "../../../kit/settings.ts";
import { JSON_OUTPUT } from "../../../kit/settings.ts";
import { count, wrap } from "../../../ui/text.ts";
import { asciiJson } from "../ascii-json.ts";
import { chosenList } from "../list/chosen-list.ts";
import type { Hangman } from "../rules/types.ts";
import { CHANCES, PATTERN, WRONG } from "../settings.ts";
import { type Advice, Adviser, percent } from "./advice.ts";

const WIDTH = 76;
const MOST_WORDS_LISTED = 200;
const ODDS_PER_LINE = 8;

export async function solve(settings: Settings, services: Services<Hangman>): Promise<void> {
  const { terminal } = services;
  if (terminal.kind !== "plain") throw new Error("The solve command only prints lines.");
  const list = await chosenList(settings, services);
  const advice = new Adviser(list.words).advise({
    pattern: settings.get(PATTERN) ?? "",
    wrong: settings.get(WRONG) ?? "",
    chances: settings.get(CHANCES),
  });
  const lines = settings.get(JSON_OUTPUT) ? [asciiJson(advice)] : report(advice, list.name);
  for (const line of lines) terminal.lines.say(line);
}

function report({ pattern, chancesLeft, best, odds, words }: Advice, listName: string): string[] {
  if (words.length === 0) {
    return [`Nothing in ${listName} fits ${pattern}. Check it, or give another list with -w.`];
  }
  if (best === null) return [`No letter is missing from ${pattern}.`];

  const cells = odds.map(({ letter, chance }) => `${letter} ${percent(chance).padStart(4)}`);
  const oddsLines = Array.from({ length: Math.ceil(cells.length / ODDS_PER_LINE) }, (_, row) =>
    cells.slice(row * ODDS_PER_LINE, (row + 1) * ODDS_PER_LINE).join("   "),
  );
  const unlisted = words.length - MOST_WORDS_LISTED;
  const indented = (line: string) => `  ${line}`;
  return [
    `Best letter: ${best} (with ${count(chancesLeft, "chance")} left)`,
    "",
    "Odds of being in the word:",
    ...oddsLines.map(indented),
    "",
    `${count(words.length, "word fits", "words fit")}:`,
    ...wrap(words.slice(0, MOST_WORDS_LISTED).join(", "), WIDTH).map(indented),
    ...(unlisted > 0 ? [`  and ${count(unlisted, "other")}, which --json lists.`] : []),
  ];
}
