// Words for what is in a room, which the screens, the projector and plain mode share.

import { listed } from "../../kit/speech.ts";
import type { Invitation, NewsOf, Racer, RoomResult, TableInfo } from "../../net/room/news.ts";
import { count } from "../../ui/text.ts";
import type { Role } from "../../ui/theme.ts";
import type { Offers } from "./stay.ts";

export type Person = NewsOf<"room">["people"][number];
export type Tally = NewsOf<"board">["leaders"][number];

const MOST_NAMES = 3;

/** A newer room may have a game that this copy lacks, which is then known only by its name. */
export function titleOf(offers: Offers, game: string): string {
  return offers.get(game)?.entry.title ?? game;
}

export function colorOf(offers: Offers, game: string): Role {
  return offers.get(game)?.game.color ?? "muted";
}

export function hasFreeSeat({ freeSeats }: TableInfo): boolean {
  return freeSeats > 0;
}

/** Whether someone, such as a teacher, has opened it for others and is waiting for them. */
export function isCallingPlayers(table: TableInfo): boolean {
  return table.phase === "waiting" && hasFreeSeat(table) && !isHostSeated(table);
}

/** Free seats come first, and finished games last. */
export function inOrder(tables: readonly TableInfo[]): TableInfo[] {
  const rank = (table: TableInfo): number =>
    [isCallingPlayers(table), hasFreeSeat(table), table.phase !== "over", true].indexOf(true);
  return tables.toSorted((a, b) => rank(a) - rank(b) || a.id - b.id);
}

export function tableStatus(table: TableInfo): string {
  if (table.phase === "waiting") return `${count(table.freeSeats, "seat")} free`;
  if (hasFreeSeat(table)) return "still open";
  return table.phase === "playing" ? "in play" : "finished";
}

export function whoSits(table: TableInfo): string {
  const { sitters, host } = table;
  if (!isHostSeated(table)) return `Run by ${host}, ${sitters.length} seated`;
  return someNames(
    sitters.map(({ name, presence }) => ({
      name: presence === "here" ? name : `${name} (${presence})`,
    })),
  );
}

/** What sets someone apart from an ordinary player, if anything does. */
export function kindOf({ kind, isGuest }: Pick<Person, "kind"> & Partial<Person>): string {
  if (kind === "person") return isGuest ? "guest" : "";
  return kind;
}

export function doingOf(person: Person, tables: readonly TableInfo[], offers: Offers): string {
  const table = tables.find(({ id }) => id === person.table);
  if (!table) return "";
  const title = titleOf(offers, table.game);
  if (!table.sitters.some(({ name }) => name === person.name)) return `watching ${title}`;
  return `${{ waiting: "waiting for", playing: "playing", over: "finished" }[table.phase]} ${title}`;
}

export function resultInWords({ players }: RoomResult): string {
  const winners = players.filter(({ place }) => place === 1);
  const others = players.filter(({ place }) => place !== 1).sort((a, b) => a.place - b.place);
  if (winners.length > 1) return `${someNames(winners)} drew`;
  if (winners.length === 0) return `${someNames(others)} lost`;
  return `${someNames(winners)} ${others.length > 0 ? `beat ${someNames(others)}` : "finished"}`;
}

/** How far a racer has got, or else what has become of them. */
export function racerNote(racer: Racer, table: TableInfo | undefined): string {
  const { name, detail, progress, isDone } = racer;
  const presence = table?.sitters.find((sitter) => sitter.name === name)?.presence;
  if (presence === "left" && progress < 1) return "has left";
  return presence === "away" && !isDone ? "away" : detail;
}

/** Such as "4:05". */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** From 1, and shared by those who are level on points. */
export function placeOf({ points }: Tally, leaders: readonly Tally[]): number {
  return 1 + leaders.filter((other) => other.points > points).length;
}

/** What to type into a browser, which assumes `http://` and asks for the code itself. */
export function addressOf({ link }: Invitation): string {
  return link
    .replace(/#.*/, "")
    .replace(/^(\w+:\/\/[^/]+)\/$/, "$1")
    .replace("http://", "");
}

function someNames(people: readonly { readonly name: string }[]): string {
  const names = people.map(({ name }) => name);
  if (names.length <= MOST_NAMES) return listed(names);
  return listed([...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} others`]);
}

function isHostSeated({ sitters, host }: TableInfo): boolean {
  return sitters.some(({ name }) => name === host);
}
