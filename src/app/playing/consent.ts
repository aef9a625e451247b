// A save or a record may be anyone's, so a command or an address in one is only ever a suggestion.

import { botText, isOutsidePlayer, parseBot, recordedName } from "../../engine/bot-choice.ts";
import { Problem } from "../../engine/problem.ts";
import type { Player } from "../../engine/record.ts";
import type { Playable } from "../../kit/game.ts";
import { splitValues } from "../../kit/settings.ts";
import type { Lines } from "../../kit/terminal.ts";
import type { Presenter } from "../../ui/screen.ts";
import { printable, wrap } from "../../ui/text.ts";
import { dialogWidth } from "../../ui/widgets/dialog-box.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import type { OpenBot } from "../ports.ts";
import type { Visit } from "../visit.ts";

/** What a dialog needs for its border, its two options and the hints. */
const DIALOG_ROWS = 8;
const FEWEST_PAGE_ROWS = 3;
const REFUSE = "No, go back";

export function lentTo({ openBot }: Visit): OpenBot {
  if (openBot) return openBot;
  throw new Problem(
    "A program or an address can play only where Parlor runs in your own terminal. Choose a built-in bot here.",
  );
}

/** Each outside bot in full. A name that was cut short is looked for among `texts`. */
export function outsideBotsOf(players: readonly Player[], texts: readonly string[]): string[] {
  const known = texts
    .flatMap((text) => [text, ...splitValues(text)])
    .flatMap((text) => parseBot(text) ?? [])
    .map(botText);
  return players.filter(isOutsidePlayer).map(({ name }) => {
    const whole = known.find((text) => recordedName(text) === name);
    if (whole === undefined && /….{8}$/.test(name)) {
      throw new Problem(
        "This game's bot has too long a name to keep. Name it again: parlor resume FILE --vs BOT",
      );
    }
    return whole ?? name;
  });
}

/** Whether the player agrees to every one. Throws a `Problem` where there is nobody to ask. */
export async function agreesTo(
  visit: Visit,
  { title }: Playable,
  bots: readonly string[],
): Promise<boolean> {
  const { terminal, piped } = visit;
  const distinct = [...new Set(bots)];
  lentTo(visit);
  if (terminal.kind === "plain" && (piped || !terminal.lines.hasTypist)) {
    throw new Problem(
      `This game of ${title} is against ${distinct.map(printable).join(" and ")}\n` +
        "If you trust that, name it again to go on: parlor resume --vs BOT",
    );
  }
  for (const bot of distinct) {
    const question = questionAbout(bot);
    const answer =
      terminal.kind === "screen"
        ? askInDialog(terminal.stage, question)
        : askInLines(terminal.lines, question);
    if (!(await answer)) return false;
  }
  return true;
}

interface Question {
  readonly title: string;
  readonly message: string;
  readonly yes: string;
}

function questionAbout(text: string): Question {
  const bot = parseBot(text);
  if (bot?.kind !== "program") {
    const message = `This game's opponent is at the address:\n\n${printable(text)}`;
    return { title: "Call this address?", message, yes: "Yes, call it" };
  }
  const warning =
    "This game's opponent is a program. It would run in this folder, with your rights:";
  const message = `${warning}\n\n${printable(bot.command)}`;
  return { title: "Run this command?", message, yes: "Yes, run it" };
}

/** A long command takes several pages, and only the last offers a yes, so that none goes unseen. */
async function askInDialog(stage: Presenter, { title, message, yes }: Question): Promise<boolean> {
  const unseen = wrap(message, dialogWidth(stage.room));
  for (;;) {
    const page = unseen.splice(0, Math.max(FEWEST_PAGE_ROWS, stage.room.height - DIALOG_ROWS));
    const onward = unseen.length > 0 ? "Show the rest" : yes;
    const dialog = { title, message: page.join("\n"), color: "warning" } as const;
    if ((await stage.show(choose(dialog, [REFUSE, onward]))) !== onward) return false;
    if (onward === yes) return true;
  }
}

async function askInLines(lines: Lines, { title, message }: Question): Promise<boolean> {
  lines.say(message.replace("\n\n", "\n"));
  return /^\s*y(es)?\s*$/i.test((await lines.ask(`${title} Yes or no: `)) ?? "");
}
