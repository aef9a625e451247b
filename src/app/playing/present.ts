import { UsageProblem } from "../../engine/problem.ts";
import type { Game } from "../../kit/game.ts";
import type { Terminal } from "../../kit/play.ts";
import type { Lines } from "../../kit/services.ts";
import { capitalised } from "../../ui/text.ts";
import type { Parlor } from "../parlor.ts";
import { GameShell, type Next, type Showing } from "./game-shell.ts";

export function requireTerminalFor(game: Game, front: Terminal): void {
  if (game.realTime && front.kind === "plain") throw needsTerminal(game.title);
}

export function needsTerminal(what: string): UsageProblem {
  return new UsageProblem(
    `${what} needs a terminal, and has no plain mode. Run it with no pipe or --plain.`,
  );
}

/** Puts one game before the player, full screen or plain, and returns what they want next. */
export async function present({ front, host }: Parlor, showing: Showing): Promise<Next> {
  if (front.kind === "screen") {
    return front.stage.show((scene, close) => new GameShell(scene, close, showing));
  }
  const { game, play, session } = showing;
  if (!play.plain) throw needsTerminal(game.title);
  await play.plain.play(session, front.lines);
  if (!session.table.outcome()) return "leave";
  const praise = showing.praise();
  if (praise) host.notify(praise);
  if (showing.isLast || showing.canRepeat?.() === false) return "leave";
  return play.plain.endless ? "again" : askAgain(front.lines, showing.again ?? "play again");
}

async function askAgain(lines: Lines, offer: string): Promise<Next> {
  for (;;) {
    const answer = await lines.ask(`${capitalised(offer)}? (y/n) `);
    if (answer === undefined) lines.say("");
    if (answer === undefined || /^\s*(no?|q|quit)\s*$/i.test(answer)) return "leave";
    if (/^\s*y(es)?\s*$/i.test(answer)) return "again";
  }
}
