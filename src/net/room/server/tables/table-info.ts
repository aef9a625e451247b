import type { GameTypes } from "../../../../engine/rules.ts";
import type { TableInfo } from "../../news.ts";
import type { RoomTable } from "./table.ts";

/** A table as everyone may know it. */
export function tableInfo<T extends GameTypes>(table: RoomTable<T>): TableInfo {
  const { id, game, description, seats } = table.heading;
  const { host, sitters, watchers } = table.company;
  return {
    id,
    game,
    description,
    host: host?.name ?? "",
    phase: table.phase,
    seats,
    freeSeats: table.takesNewcomers ? seats - sitters.length : 0,
    sitters: sitters.map(({ name, kind, presence, wantsRematch, wins }) => {
      return { name, kind, presence, wantsRematch, wins };
    }),
    watchers: watchers.length,
  };
}
