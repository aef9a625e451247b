import { UsageProblem } from "../../engine/problem.ts";
import type { Playable } from "../../kit/game.ts";
import type { Next } from "../../kit/services.ts";
import type { Lines, Terminal } from "../../kit/terminal.ts";
import { capitalised } from "../../ui/text.ts";
import type { Visit } from "../visit.ts";
import { againInWords, GameShell, type Presentation } from "./game-shell.ts";

export function requireTerminalFor(game: Playable, terminal: Terminal): void {
  if (game.realTime && terminal.kind === "plain") throw needsTerminal(game.title, terminal);
}

export function needsTerminal(what: string, { spoken }: { spoken?: boolean }): UsageProblem {
  const mode = spoken ? "spoken" : "plain";
  return new UsageProblem(
    `${what} needs a terminal, and has no ${mode} mode. Run it with no pipe or --${mode}.`,
  );
}

/** Puts one game before the player, full screen or plain, and returns what they want next. */
export async function present(
  { terminal, notify, piped }: Visit,
  presentation: Presentation,
): Promise<Next> {
  if (terminal.kind === "screen") {
    return terminal.stage.show((scene, close) => new GameShell(scene, close, presentation));
  }
  const { game, play, session } = presentation;
  const { controls } = session;
  if (!play.plain || !controls) throw needsTerminal(game.title, terminal);
  const { lines, spoken = false } = terminal;
  await play.plain.play({ ...session, controls, piped, spoken }, lines);
  if (!session.table.outcome()) return "leave";
  const praise = presentation.praise();
  if (praise) notify(praise);
  if (presentation.isLast || presentation.canRepeat?.() === false) return "leave";
  // A new game that began unasked would talk over the result, or bar the way back to the menu.
  if (play.plain.endless && !spoken && !presentation.backTo) return "again";
  const offer = capitalised(againInWords(presentation) ?? "play again");
  return (await askYesOrNo(terminal, `${offer}?`, { isScript: piped && !spoken }))
    ? "again"
    : "leave";
}

const AFTER_A_GAME = "The game is over. Type yes to go on, or no to leave.";

/** The end of input is a no. A person who gives any other answer is given the `advice`. */
export async function askYesOrNo(
  { lines, spoken }: { readonly lines: Lines; readonly spoken?: boolean },
  question: string,
  { isScript = false, advice = AFTER_A_GAME } = {},
): Promise<boolean> {
  for (;;) {
    const answer = await lines.ask(`${question} ${spoken ? "Yes or no:" : "(y/n)"} `);
    if (answer === undefined) lines.say("");
    if (answer === undefined || /^\s*(no?|q|quit)\s*$/i.test(answer)) return false;
    if (/^\s*y(es)?\s*$/i.test(answer)) return true;
    if (!isScript) lines.say(advice);
  }
}
