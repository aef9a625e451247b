// What members may ask of the table that they are at. Each throws a `Refusal` or else does it.

import type { GameTypes } from "../../../../engine/rules.ts";
import { Refusal } from "../../refusal.ts";
import type { Member } from "../member.ts";
import { foldedName } from "../text.ts";
import type { Attendee } from "./company.ts";
import { type Contest, REASONS } from "./contest.ts";
import { MAX_BOTS_AT_TABLE } from "./limits.ts";
import type { RoomTable } from "./table.ts";

/** Whoever has left a race has seen some of it, and a guest is known only by name. */
export function checkMaySit<T extends GameTypes>(table: RoomTable<T>, { id, name }: Member): void {
  const isSame = (sitter: Attendee): boolean =>
    sitter.member === id || (!sitter.bot && foldedName(sitter.name) === foldedName(name));
  if (table.phase === "playing" && table.takesNewcomers && table.company.sitters.some(isSame)) {
    throw new Refusal("not-now", "You have been in that race already. You can watch.");
  }
  checkSeatIsFree(table);
}

function checkSeatIsFree<T extends GameTypes>(table: RoomTable<T>): void {
  if (!table.takesNewcomers) {
    const state = table.phase === "playing" ? "has begun" : "is over";
    throw new Refusal("not-now", `The game at that table ${state}. You can watch.`);
  }
  if (table.company.sitters.length >= table.heading.seats) {
    throw new Refusal("not-now", "Every seat at that table is taken.");
  }
}

export function addBot<T extends GameTypes>(
  table: RoomTable<T>,
  asker: Attendee,
  name = table.game.usualBot,
): void {
  checkMayArrange(table, asker);
  checkSeatIsFree(table);
  const names = table.game.rulebook.bots.map((bot) => bot.name);
  if (!names.includes(name)) {
    throw new Refusal("nonsense", `This game has no such bot. Choose from: ${names.join(", ")}.`);
  }
  if (table.company.bots.length >= MAX_BOTS_AT_TABLE) {
    throw new Refusal("limit", `A table can have at most ${MAX_BOTS_AT_TABLE} bots.`);
  }
  table.company.seatBot(name);
  table.changed(asker);
}

export function removeBot<T extends GameTypes>(table: RoomTable<T>, asker: Attendee): void {
  checkMayArrange(table, asker);
  const bot = table.company.bots.at(-1);
  if (!bot) throw new Refusal("not-now", "There is no bot at this table.");
  table.company.unseat(bot);
  table.changed(asker);
}

/** After a game, it begins with those who have asked for a rematch, and the rest watch. */
export async function start<T extends GameTypes>(
  table: RoomTable<T>,
  asker: Attendee,
): Promise<void> {
  checkIsHost(table, asker, "start it");
  if (table.phase === "playing") throw new Refusal("not-now", "The game has begun.");
  const isFirstGame = table.phase === "waiting";
  const plays = (sitter: Attendee): boolean => isFirstGame || sitter === asker || agrees(sitter);
  const { least } = table.game.seats;
  if (table.company.seated.filter(plays).length < least) {
    const players = least === 1 ? "a player" : `${least} players`;
    const remedy = isFirstGame ? "Wait, or add a bot." : "Wait for them to ask for a rematch.";
    throw new Refusal("not-now", `This game needs ${players}. ${remedy}`);
  }
  await table.dealer.deal(plays);
}

export function stop<T extends GameTypes>(table: RoomTable<T>, asker: Attendee): void {
  const contest = contestInPlay(table);
  if (!contest.stop) throw new Refusal("not-now", "Only a race can be stopped. You can resign.");
  checkIsHost(table, asker, "stop the race");
  const seat = table.company.seatOf(asker);
  contest.stop(REASONS.stopped, seat === null ? [] : [seat]);
}

export function askForRematch<T extends GameTypes>(table: RoomTable<T>, asker: Attendee): void {
  if (table.phase !== "over") throw new Refusal("not-now", "No game has just ended here.");
  const { company, game } = table;
  if (asker !== company.host) seatOf(table, asker);
  asker.wantsRematch = true;
  // A teacher need not wait for the whole class to ask.
  if (game.kind === "race" && !company.isSeated(asker) && !table.dealer.isBusy) table.reopen();
  else table.changed(asker);
}

export function contestInPlay<T extends GameTypes>({ phase, contest }: RoomTable<T>): Contest {
  if (phase === "playing" && contest) return contest;
  throw new Refusal("not-now", "No game is being played at this table.");
}

export function seatOf<T extends GameTypes>(table: RoomTable<T>, attendee: Attendee): number {
  const seat = table.company.seatOf(attendee);
  if (seat === null) throw new Refusal("not-now", "You are only watching.");
  return seat;
}

/**
 * A full table begins once all are there, and so does a rematch once all have asked for it. If a
 * player has left, or a watcher could have a seat, the table waits for newcomers instead.
 */
export async function beginIfReady<T extends GameTypes>(table: RoomTable<T>): Promise<void> {
  const { seated, sitters, watchers, host } = table.company;
  const areAllHere = seated.every(({ presence }) => presence === "here");
  if (table.dealer.isBusy || table.phase === "playing" || !areAllHere) return;
  const isFull = seated.length === table.heading.seats;
  if (table.phase === "over") {
    const isAskedFor = [...seated, host].some((attendee) => attendee?.wantsRematch);
    if (!isAskedFor || !seated.every(agrees)) return;
    const couldSeatMore = !isFull && watchers.some((watcher) => watcher !== host);
    if (seated.length < sitters.length || couldSeatMore) return table.reopen();
  } else if (!isFull) return;
  await table.dealer.deal(() => true);
}

function agrees({ kind, wantsRematch }: Attendee): boolean {
  return kind === "bot" || wantsRematch;
}

function checkMayArrange<T extends GameTypes>(table: RoomTable<T>, asker: Attendee): void {
  const { company } = table;
  if (asker !== company.host) seatOf(table, asker);
  if (company.host && !company.isSeated(company.host)) checkIsHost(table, asker, "choose its bots");
  if (table.phase !== "waiting") throw new Refusal("not-now", "Bots come and go before a game.");
}

function checkIsHost<T extends GameTypes>(table: RoomTable<T>, asker: Attendee, to: string): void {
  const { host } = table.company;
  if (asker === host) return;
  throw new Refusal("not-now", `Only ${host?.name}, who runs this table, can ${to}.`);
}
