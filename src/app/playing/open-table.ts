import { builtInAgents } from "../../engine/agents.ts";
import { type Keeper, LocalTable } from "../../engine/local-table.ts";
import type { AnyTypes } from "../../kit/game.ts";
import type { Play } from "../../kit/play.ts";
import type { Size } from "../../ui/geometry.ts";
import { STANDARD_SIZE } from "../../ui/screen.ts";
import type { Visit } from "../visit.ts";
import type { LocalGame } from "./game-keeper.ts";
import type { OutsideSeats } from "./outside-seats.ts";

interface TableOptions extends Pick<LocalGame, "match" | "players"> {
  readonly keeper?: Keeper;
  readonly outside?: OutsideSeats;
}

/** Seats a game's bots at a table that keeps the visit's time, and whose faults end the visit. */
export function openTable(
  { lifetime, terminal }: Visit,
  { tempo }: Play<AnyTypes>,
  { match, players, keeper, outside }: TableOptions,
): LocalTable<AnyTypes> {
  const room = (): Size => (terminal.kind === "screen" ? terminal.stage.room : STANDARD_SIZE);
  const builtIn = builtInAgents(match, players, tempo && lifetime.clock);
  return new LocalTable(match, {
    players,
    agents: builtIn.map((agent, seat) => agent ?? outside?.agents.get(seat)),
    clock: lifetime.clock,
    realTime: tempo && { pace: (view) => tempo.tickMs(view, room()), steering: tempo.steering },
    keeper,
    failed: (error) => lifetime.fail(error),
  });
}
