// The programs and addresses at a person's table, for one game.

import { type Agent, Forfeit } from "../../engine/agents.ts";
import { BotFault, type Seating } from "../../engine/arena/entrant.ts";
import { SeatLog } from "../../engine/arena/seat-log.ts";
import { isOutsidePlayer, parseBot, publicNames, shortBotName } from "../../engine/bot-choice.ts";
import { Problem } from "../../engine/problem.ts";
import type { Remark } from "../../engine/record.ts";
import type { Seat } from "../../engine/rules.ts";
import type { AnyTypes, Playable } from "../../kit/game.ts";
import { Settings } from "../../kit/settings.ts";
import { truncate } from "../../ui/text.ts";
import type { OutsideBot } from "../ports.ts";
import type { Visit } from "../visit.ts";
import { lentTo } from "./consent.ts";
import type { LocalGame } from "./game-keeper.ts";

const LONGEST_NAME = 24;

interface Guest {
  readonly name: string;
  readonly bot: OutsideBot;
  readonly seating: Seating<AnyTypes>;
}

export class OutsideSeats {
  readonly agents = new Map<Seat, Agent<AnyTypes>>();
  readonly #visit: Visit;
  readonly #local: LocalGame;
  readonly #guests: Guest[] = [];
  readonly #logs: SeatLog[] = [];
  readonly #told = new Set<string>();
  #closing: Promise<unknown> | undefined;

  /** `permitted` has each bot that the player has named or agreed to, by its name in a record. */
  static async open(
    visit: Visit,
    game: Playable,
    local: LocalGame,
    permitted: ReadonlyMap<string, string>,
  ): Promise<OutsideSeats> {
    const seats = new OutsideSeats(visit, local);
    try {
      await seats.#fill(game, permitted);
    } catch (error) {
      await seats.close();
      throw error;
    }
    return seats;
  }

  private constructor(visit: Visit, local: LocalGame) {
    this.#visit = visit;
    this.#local = local;
  }

  remarks(): Remark[] {
    const remarks = this.#logs.flatMap((log) => log.remarks);
    return remarks.sort((a, b) => a.movesPlayed - b.movesPlayed);
  }

  /** After each move. */
  moved(): void {
    if (this.#closing) return;
    for (const guest of this.#guests) {
      guest.bot.moved?.();
      this.#tellOfFaults(guest);
    }
    if (this.#local.match.outcome()) this.#visit.lifetime.watch(this.close());
  }

  async close(): Promise<void> {
    this.#closing ??= Promise.all(this.#guests.map(({ bot, seating }) => bot.dismiss(seating)));
    await this.#closing;
  }

  async #fill(game: Playable, permitted: ReadonlyMap<string, string>): Promise<void> {
    const { match, players, notes, resumed } = this.#local;
    if (!game.arena || !game.botTimeout) throw new Problem(`${game.title} takes no outside bots.`);
    const arena = await game.arena.load();
    const timeoutMs = new Settings(notes.settings).get(game.botTimeout);
    const names = publicNames(players);
    for (const [seat, player] of players.entries()) {
      if (!isOutsidePlayer(player)) continue;
      const log = this.#logOf(seat);
      const forfeit = match.forfeits.get(seat);
      if (forfeit !== undefined) {
        this.agents.set(seat, absentAgent(forfeit));
        continue;
      }
      const choice = parseBot(permitted.get(player.name) ?? "");
      if (!choice) throw new Problem("This game's bot was not agreed to. Resume it again.");
      const bot = await lentTo(this.#visit)(arena, choice, timeoutMs);
      const seating = { match, seat, maxMoves: Number.POSITIVE_INFINITY, log, names };
      const name = truncate(shortBotName(player.name, players), LONGEST_NAME);
      this.#guests.push({ name, bot, seating });
    }
    for (const { name, bot, seating } of this.#guests) {
      const agent = bot.sit(seating);
      this.agents.set(seating.seat, resumed ? sparingTheSave(agent, name) : agent);
    }
    await Promise.all(this.#guests.map(({ bot }) => bot.ready()));
    this.moved();
  }

  /** A resumed game keeps what was said before. */
  #logOf(seat: Seat): SeatLog {
    const log = new SeatLog(seat);
    for (const remark of this.#local.remarks ?? []) {
      if (remark.seat !== seat) continue;
      if (remark.note !== undefined) log.note(remark.movesPlayed, remark.note);
      if (remark.stderr !== undefined) log.stderr(remark.movesPlayed, remark.stderr);
    }
    this.#logs.push(log);
    return log;
  }

  /** Once each. A screen may lack room for a whole reason, but a notice is printed again on leaving. */
  #tellOfFaults({ name, seating: { seat, log } }: Guest): void {
    const { match } = this.#local;
    const forfeit = this.#visit.terminal.kind === "screen" && match.forfeits.get(seat);
    const faults = [
      ...[...log.lapses.keys()].map((what) => `${name} repeats its last move after ${what}.`),
      ...(forfeit ? [`${name} forfeited: ${forfeit}`] : []),
    ];
    for (const fault of faults.filter((each) => !this.#told.has(each))) {
      this.#told.add(fault);
      this.#visit.notify(fault);
    }
  }
}

/** For a seat that forfeited before the game was saved. It is never asked, so nothing is started. */
function absentAgent(reason: string): Agent<AnyTypes> {
  const forfeit = (): never => {
    throw new Forfeit(reason);
  };
  return { choose: forfeit, refused: forfeit };
}

/** A program that cannot start again, as in another folder, must not end a game that was saved. */
function sparingTheSave(agent: Agent<AnyTypes>, name: string): Agent<AnyTypes> {
  let hasAnswered = false;
  const answered = (move: AnyTypes["move"]): AnyTypes["move"] => {
    hasAnswered = true;
    return move;
  };
  const failed = (error: unknown): never => {
    if (hasAnswered || !(error instanceof BotFault) || error.kind !== "a crash") throw error;
    throw new Problem(
      `${name} did not start again: ${error.message}\n` +
        "The game is still saved. Resume it in the folder where the command works.",
    );
  };
  return {
    ...agent,
    choose(view, signal) {
      const move = agent.choose(view, signal);
      return move instanceof Promise ? move.then(answered, failed) : move;
    },
  };
}
