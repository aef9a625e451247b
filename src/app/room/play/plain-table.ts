// A match in a room, in lines.

import type { Next } from "../../../kit/services.ts";
import type { Lines, Terminal } from "../../../kit/terminal.ts";
import { askYesOrNo, needsTerminal } from "../../playing/present.ts";
import type { Visit } from "../../visit.ts";
import { leaveTable } from "../at-table.ts";
import { hasStake, type RoomMatch } from "./room-match.ts";
import { TableLines } from "./table-lines.ts";

type Plain = Extract<Terminal, { kind: "plain" }>;

/** Returns once the game is gone. */
export async function playInLines(visit: Visit, terminal: Plain, match: RoomMatch): Promise<void> {
  const { client } = match;
  const lines = new TableLines(terminal.lines, match);
  const gone = client.until(() => match.isGone());
  const played = playAndAsk(visit, { ...terminal, lines }, match).then<unknown>((next) =>
    next === "leave" ? leaveTable(client) : gone,
  );
  await Promise.race([gone, played]).finally(lines.stop);
}

async function playAndAsk({ piped }: Visit, terminal: Plain, match: RoomMatch): Promise<Next> {
  const { client, game, play, table, session } = match;
  const { lines, spoken = false } = terminal;
  if (!play.plain) {
    lines.say(needsTerminal(game.title, terminal).message);
    return "leave";
  }
  do {
    await play.plain.play({ ...session, piped, spoken }, lines);
  } while (hasStake(match) && !(await meansToResign(terminal, piped)));
  if (!table.outcome()) return "leave";
  if (table.isWatching) return waitToLeave(lines, "Stay for a rematch, or type quit.");
  const isScript = piped && !spoken;
  if (!(await askYesOrNo(terminal, "Ask for a rematch?", { isScript }))) return "leave";
  const refusal = await client.ask({ type: "rematch" });
  if (refusal) {
    lines.say(refusal.message);
    return "leave";
  }
  const isWaiting = !piped && !match.isGone();
  return isWaiting ? waitToLeave(lines, "Type quit if you will not wait.") : "again";
}

async function meansToResign(terminal: Plain, piped: boolean): Promise<boolean> {
  const { lines } = terminal;
  if (lines.ended || piped) return true;
  const advice = "Type yes to resign and leave, or no to play on.";
  return (
    (await askYesOrNo(terminal, "Leaving resigns the game. Leave?", { advice })) || lines.ended
  );
}

async function waitToLeave(lines: Lines, advice: string): Promise<Next> {
  for (;;) {
    lines.say(advice);
    const line = await lines.ask("");
    if (line === undefined || /^\s*(q|quit|leave)\s*$/i.test(line)) return "leave";
  }
}
