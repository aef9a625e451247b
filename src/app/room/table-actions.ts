// What can be done at a table that has yet to start.

import type { TableInfo } from "../../net/room/news.ts";
import type { RequestToSend } from "../../net/room/requests.ts";
import { count } from "../../ui/text.ts";
import type { Stay } from "./stay.ts";
import { hasFreeSeat, isCallingPlayers } from "./wording.ts";

export interface TableAction {
  readonly label: string;
  readonly key: string;
  readonly help: string;
  /** Without one, the player is asked which bot. */
  readonly request?: RequestToSend;
}

const START: TableAction = {
  label: "Start",
  key: "s",
  help: "Begin now, with those who are seated.",
  request: { type: "start" },
};
const ADD_BOT: TableAction = {
  label: "Add a bot",
  key: "b",
  help: "One of the room's bots takes a seat.",
  request: { type: "add-bot" },
};
const CHOOSE_BOT: TableAction = { label: "Choose a bot", key: "c", help: "Pick which bot plays." };
const REMOVE_BOT: TableAction = {
  label: "Remove a bot",
  key: "r",
  help: "Free the seat of the last bot.",
  request: { type: "remove-bot" },
};

/** Whether the table is still waiting, with this player at it. */
export function isWaitingAt({ client }: Stay, id: number): boolean {
  return client.state.table?.id === id && client.state.table.phase === "waiting";
}

export function actionsAt(stay: Stay, table: TableInfo): TableAction[] {
  const { name, seat } = stay.client.state;
  const isHost = table.host === name;
  const isFree = hasFreeSeat(table);
  const sit: TableAction = {
    label: "Take a seat",
    key: "t",
    help: "Play, instead of watching.",
    request: { type: "sit", table: table.id },
  };
  // A class is not offered bots for the table that its teacher runs.
  const hasSay = isHost || (seat !== undefined && !isCallingPlayers(table));
  const mayAddBots = hasSay && isFree;
  return [
    ...(mayAddBots ? [ADD_BOT] : []),
    ...(isHost && lacking(stay, table) === 0 ? [START] : []),
    ...(mayAddBots && botsFor(stay, table).length > 1 ? [CHOOSE_BOT] : []),
    ...(hasSay && table.sitters.some(({ kind }) => kind === "bot") ? [REMOVE_BOT] : []),
    ...(seat === undefined && isFree ? [sit] : []),
  ];
}

/** What Enter does at first. Only a host is led to the bots, so that no guest fills a seat by chance. */
export function likeliest(
  actions: readonly TableAction[],
  { client }: Stay,
  table: TableInfo,
): TableAction | undefined {
  if (table.host !== client.state.name)
    return client.state.seat === undefined ? actions[0] : undefined;
  return table.sitters.length > 1 && actions.includes(START) ? START : actions[0];
}

export function botsFor({ offers }: Stay, { game }: TableInfo): string[] {
  return offers.get(game)?.entry.game.rulebook.bots.map(({ name }) => name) ?? [];
}

/** What the table is waiting for. */
export function outlook(stay: Stay, table: TableInfo): string {
  const missing = lacking(stay, table);
  const isHost = table.host === stay.client.state.name;
  if (missing > 0) {
    const players = count(missing, table.sitters.length > 0 ? "more player" : "player");
    return `Waiting for ${players}.${isHost ? " Or add a bot." : ""}`;
  }
  return isHost ? "Start now, or wait for more." : `Waiting for ${table.host} to start.`;
}

function lacking({ offers }: Stay, { game, sitters, seats }: TableInfo): number {
  return Math.max(0, (offers.get(game)?.entry.game.seats.least ?? seats) - sitters.length);
}
