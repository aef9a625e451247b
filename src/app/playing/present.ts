import { UsageProblem } from "../../engine/problem.ts";
import type { Game } from "../../kit/game.ts";
import type { Next } from "../../kit/services.ts";
import type { Lines, Terminal } from "../../kit/terminal.ts";
import { capitalised } from "../../ui/text.ts";
import type { Visit } from "../visit.ts";
import { GameShell, type Presentation } from "./game-shell.ts";

export function requireTerminalFor(game: Game, terminal: Terminal): void {
  if (game.realTime && terminal.kind === "plain") throw needsTerminal(game.title);
}

export function needsTerminal(what: string): UsageProblem {
  return new UsageProblem(
    `${what} needs a terminal, and has no plain mode. Run it with no pipe or --plain.`,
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
  if (!play.plain || !controls) throw needsTerminal(game.title);
  await play.plain.play({ ...session, controls, piped }, terminal.lines);
  if (!session.table.outcome()) return "leave";
  const praise = presentation.praise();
  if (praise) notify(praise);
  if (presentation.isLast || presentation.canRepeat?.() === false) return "leave";
  return play.plain.endless
    ? "again"
    : askAgain(terminal.lines, presentation.again ?? "play again");
}

async function askAgain(lines: Lines, offer: string): Promise<Next> {
  for (;;) {
    const answer = await lines.ask(`${capitalised(offer)}? (y/n) `);
    if (answer === undefined) lines.say("");
    if (answer === undefined || /^\s*(no?|q|quit)\s*$/i.test(answer)) return "leave";
    if (/^\s*y(es)?\s*$/i.test(answer)) return "again";
  }
}
