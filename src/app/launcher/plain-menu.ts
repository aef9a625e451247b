// A menu as lines: each choice is picked by its number or its name.

import type { Lines } from "../../kit/terminal.ts";

export interface Choice {
  readonly name: string;
  /** A sentence or two to follow the name. */
  readonly detail?: string;
}

export interface PlainMenu<Item extends Choice> {
  readonly heading: string;
  readonly choices: readonly Item[];
  /** The word that leaves the menu. */
  readonly exit?: "back" | "quit";
  /** For a menu that has been heard before: it opens as one line, without the details. */
  readonly isBrief?: boolean;
  /** What an empty line picks. Without it, an empty line lists the choices again. */
  readonly usual?: Item;
}

/** Undefined if the player leaves, or input ends. */
export async function pick<Item extends Choice>(
  lines: Lines,
  { heading, choices, exit = "back", isBrief, usual }: PlainMenu<Item>,
): Promise<Item | undefined> {
  const list = (): void => {
    lines.say(heading);
    for (const [index, { name, detail }] of choices.entries()) {
      lines.say(`${index + 1}. ${name}.${detail ? ` ${detail}` : ""}`);
    }
  };
  const enter = usual ? `Press Enter to ${usual.name.toLowerCase()}, or type` : "Type";
  if (lines.ended) return undefined;
  if (isBrief) lines.say(`${heading} ${choices.map(numbered).join(", ")}.`);
  else list();
  for (;;) {
    const answer = (await askLine(lines, `${enter} a number, a name or ${exit}: `))?.toLowerCase();
    if (answer === undefined || [exit, "q", "quit"].includes(answer)) return undefined;
    if (answer === "" && usual) return usual;
    const [found, ...others] = matching(choices, answer);
    if (found && others.length === 0) return found;
    if (["", "?", "help", "back"].includes(answer)) list();
    else if (found) lines.say("More than one choice begins like that. Type its number.");
    else lines.say(`That is not a choice. Type a number from 1 to ${choices.length}, or help.`);
  }
}

/** The answer without its outer spaces. Undefined at the end of input. */
export async function askLine(lines: Lines, question: string): Promise<string | undefined> {
  const answer = await lines.ask(question);
  if (answer === undefined) lines.say("");
  return answer?.trim();
}

function numbered({ name }: Choice, index: number): string {
  return `${index + 1} ${name}`;
}

function matching<Item extends Choice>(choices: readonly Item[], answer: string): Item[] {
  if (answer === "") return [];
  const exact = choices.filter(
    ({ name }, index) => answer === String(index + 1) || answer === name.toLowerCase(),
  );
  if (exact.length > 0) return exact;
  return choices.filter(({ name }) => name.toLowerCase().startsWith(answer));
}
