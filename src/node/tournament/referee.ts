// The process that plays one job's games. It has a core to itself, and at most one bot to a seat.

import { on } from "node:events";
import { arenaOf, gameOf } from "../../app/catalogue.ts";
import { recordText } from "../../app/files/record-file.ts";
import type { Arena, Contest } from "../../engine/arena/contest.ts";
import { type PlayedDeal, refereeDeal } from "../../engine/arena/referee.ts";
import { LATE_REPLIES } from "../../engine/arena/seat-log.ts";
import { Problem, UsageProblem } from "../../engine/problem.ts";
import type { GameResult, SeatResult } from "../../engine/tournament/results.ts";
import { sum } from "../../engine/tournament/statistics.ts";
import type { AnyOptions, AnyTypes } from "../../kit/game.ts";
import { beforeExit, exitBySignal } from "../exit.ts";
import { writeWhole } from "../files.ts";
import { cannotWrite } from "./journal.ts";
import {
  type Answer,
  type Called,
  type Commission,
  DISMISSAL,
  type Order,
  type Verdict,
} from "./referee-process.ts";
import { SeatedBot } from "./seat.ts";
import { Strays } from "./strays.ts";

/** Duels, wherever the game lets two bots meet. */
export function tournamentContest(
  arena: Arena<AnyTypes, AnyOptions>,
  options: AnyOptions,
): Promise<Contest<AnyTypes>> {
  return arena.contest(options, arena.mostSeats ? 2 : undefined);
}

/** Its first message is its commission, and each of the rest is an order, until it is dismissed. */
export async function serveAsReferee(): Promise<void> {
  if (!process.send) throw new UsageProblem("Only parlor tournament runs this command.");
  // The tournament has been killed, so nobody else is left to end the bots.
  process.on("disconnect", () => exitBySignal("SIGHUP"));
  if (!process.connected) return;
  let referee: Promise<Referee> | undefined;
  for await (const [message] of on(process, "message")) {
    if (message === DISMISSAL) break;
    if (referee) process.send(await answerTo(message, referee), () => {});
    else referee = Referee.engage(message);
  }
  await (await referee)?.clearSeats();
}

async function answerTo(order: Order, referee: Promise<Referee>): Promise<Answer> {
  try {
    return await (await referee).play(order);
  } catch (error) {
    if (error instanceof Problem) return { problem: error.message };
    return { bug: String(error instanceof Error ? error.stack : error) };
  }
}

class Referee {
  readonly #commission: Commission;
  readonly #arena: Arena<AnyTypes, AnyOptions>;
  readonly #contest: Contest<AnyTypes>;
  readonly #seats = new Map<number, SeatedBot>();

  private constructor(
    commission: Commission,
    arena: Arena<AnyTypes, AnyOptions>,
    contest: Contest<AnyTypes>,
  ) {
    const strays = new Strays(commission.mark);
    beforeExit(() => strays.end());
    this.#commission = { ...commission, mark: strays.mark };
    this.#arena = arena;
    this.#contest = contest;
  }

  static async engage(commission: Commission): Promise<Referee> {
    const arena = await arenaOf(gameOf(commission)).load();
    return new Referee(commission, arena, await tournamentContest(arena, commission.options));
  }

  async play({ entries, seed, deal, recordFile }: Order): Promise<Verdict> {
    // A program never changes seats: it would meet again a deal whose other side it has seen.
    await this.clearSeats((bot, seat) => bot.entry.name !== entries[seat]?.name);
    const bots = await Promise.all(entries.map((entry, seat) => this.#botAt(seat, entry)));
    const absentBefore = absenceAmong(bots);
    if (absentBefore) return absentBefore;

    const deals = { rulebook: this.#arena.rulebook, contest: this.#contest, seed };
    const names = entries.map(({ name }) => name);
    const played = await refereeDeal(deals, deal, bots, names);
    const result = resultOf(played, bots);
    // Whatever a crash or a stall has left running goes now, before it can slow the next game.
    await this.clearSeats((_, seat) => result.seats[seat]?.result === "forfeited");
    const absent = absenceAmong(bots);
    if (absent) return absent;
    if (recordFile) keep(recordFile, recordText(played.record(names)));
    return { result };
  }

  async clearSeats(isLeaving = (_bot: SeatedBot, _seat: number): boolean => true): Promise<void> {
    const leaving = [...this.#seats].filter(([seat, bot]) => isLeaving(bot, seat));
    for (const [seat] of leaving) this.#seats.delete(seat);
    await Promise.all(leaving.map(([, bot]) => bot.close()));
  }

  async #botAt(seat: number, entry: Called): Promise<SeatedBot> {
    const seated = this.#seats.get(seat);
    if (seated) return seated;
    const bot = new SeatedBot(entry, this.#commission);
    this.#seats.set(seat, bot);
    await bot.open(this.#arena, this.#contest.briefing, this.#commission.folder);
    return bot;
  }
}

function absenceAmong(bots: readonly SeatedBot[]): Verdict | undefined {
  const absentSeat = bots.findIndex(({ absence }) => absence !== undefined);
  const reason = bots[absentSeat]?.absence;
  return reason === undefined ? undefined : { absentSeat, reason };
}

function resultOf(played: PlayedDeal<AnyTypes>, bots: readonly SeatedBot[]): GameResult {
  const seats = bots.map((bot, seat): SeatResult => {
    const { result, fault, ending, measure = null, reached, lapses } = played.resultOf(seat);
    // Where lateness is forgiven, only a bot that was always late has stalled.
    const wasAlwaysLate = lapses.get(LATE_REPLIES) === bot.movesMade;
    return {
      result: fault ? "forfeited" : result,
      ending: fault ? `at move ${fault.move}, ${fault.reason}` : ending,
      measure,
      progress: reached,
      lapses: sum([...lapses.values()]),
      answered: bot.movesMade > 0,
      stalled: fault?.kind === "a stall" || wasAlwaysLate,
    };
  });
  return { seats, moves: played.match.moves.length, wasPlayed: true };
}

function keep(file: string, text: string): void {
  try {
    writeWhole(file, text, { flush: false });
  } catch (error) {
    throw cannotWrite(file, error);
  }
}
