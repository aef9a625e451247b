// Hands a tournament's games to its referees, and keeps each result as it comes.

import path from "node:path";
import { GameQueue } from "../../engine/tournament/queue.ts";
import { type GameResult, walkover } from "../../engine/tournament/results.ts";
import { range } from "../../engine/tournament/schedule.ts";
import { Withdrawals } from "../../engine/tournament/withdrawals.ts";
import type { StandIn } from "../../ui/ascii.ts";
import { count, grouped } from "../../ui/text.ts";
import { beforeExit, warn } from "../exit.ts";
import { manualPage } from "../package-folder.ts";
import type { TournamentFolder } from "./folder.ts";
import { LiveTable } from "./live-table.ts";
import { type Commission, RefereeProcess } from "./referee-process.ts";
import { Strays } from "./strays.ts";
import {
  arenaSeedOf,
  type Fixture,
  fixturesOf,
  namesIn,
  type Played,
  recordPath,
  type Tournament,
} from "./tournament.ts";

interface Venue {
  readonly folder: TournamentFolder;
  /** Why a bot cannot be reached, by its row. */
  readonly absences: ReadonlyMap<number, string>;
  readonly commission: Omit<Commission, "mark">;
  readonly jobs: number;
  readonly keepsRecords: boolean;
  readonly standIn: StandIn | undefined;
}

/** Plays whatever the journal lacks, and gives every game, in the schedule's order. */
export async function playFixtures(tournament: Tournament, venue: Venue): Promise<Played[]> {
  const { results } = venue.folder.journal;
  const fixtures = fixturesOf(tournament);
  const waiting = fixtures.filter(({ name }) => !results.has(name));
  const played = fixtures.flatMap((fixture) => {
    const result = results.get(fixture.name);
    return result ? { ...fixture, ...result } : [];
  });
  if (waiting.length === 0) {
    const again = venue.keepsRecords ? " For a new one, name another --out." : "";
    warn(`This tournament has been played already.${again}`);
    return played;
  }
  if (played.length > 0) {
    warn(`Going on from ${grouped(played.length)} of ${count(fixtures.length, "game")}.`);
  }
  if (tournament.bots.some(({ bot }) => bot.kind === "program")) {
    warn(`Bots run with all your rights. For a sandbox, see ${manualPage("tournaments.md")}`);
  }
  await new Run(tournament, venue, played, waiting).play();
  const byName = new Map(played.map((game) => [game.name, game]));
  return fixtures.flatMap(({ name }) => byName.get(name) ?? []);
}

/** Adds each game to `played` as it ends. */
class Run {
  readonly #tournament: Tournament;
  readonly #venue: Venue;
  readonly #played: Played[];
  readonly #queue: GameQueue<Fixture>;
  readonly #jobs: number;
  readonly #table: LiveTable;
  readonly #withdrawals = new Withdrawals();
  readonly #absences = new Map<number, string>();
  readonly #strays = new Strays();
  readonly #told = new Set<string>();

  constructor(tournament: Tournament, venue: Venue, played: Played[], waiting: Fixture[]) {
    this.#tournament = tournament;
    this.#venue = venue;
    this.#played = played;
    this.#queue = new GameQueue(waiting);
    this.#jobs = Math.min(venue.jobs, waiting.length);
    this.#table = new LiveTable(tournament, played, played.length + waiting.length, venue.standIn);
    for (const game of played) this.#withdrawals.note(game);
    for (const [bot, reason] of venue.absences) this.#markAbsent(bot, reason);
  }

  async play(): Promise<void> {
    beforeExit(() => this.#strays.end());
    const stopWatching = beforeExit(() => this.#table.sayStopped());
    await Promise.all(range(0, this.#jobs).map((job) => this.#work(job))).finally(stopWatching);
    this.#table.close();
  }

  async #work(job: number): Promise<void> {
    const referee = new RefereeProcess({ ...this.#venue.commission, mark: this.#strays.mark });
    for (let fixture = this.#queue.next(job); fixture; fixture = this.#queue.next(job)) {
      const result = await this.#resultOf(fixture, referee);
      // A bot that is absent now may be there next time, and then plays these games.
      if (!fixture.bots.some((bot) => this.#absences.has(bot))) {
        this.#venue.folder.keep(fixture.name, result);
      }
      const game = { ...fixture, ...result };
      this.#played.push(game);
      this.#withdrawals.note(game);
      this.#tellOfTrouble(game);
    }
    await referee.dismiss();
  }

  async #resultOf(fixture: Fixture, referee: RefereeProcess): Promise<GameResult> {
    const reasons = fixture.bots.map((bot) => this.#reasonToSitOut(bot));
    if (reasons.some(Boolean)) {
      // A long run of these must still leave a turn for a signal.
      await new Promise(setImmediate);
      return walkover(reasons);
    }
    const { folder, keepsRecords } = this.#venue;
    const verdict = await referee.play({
      entries: fixture.bots.flatMap((bot) => {
        const entry = this.#tournament.bots[bot];
        return entry ? { ...entry, isOnLastChance: this.#withdrawals.isOnLastChance(bot) } : [];
      }),
      seed: arenaSeedOf(this.#tournament, fixture),
      deal: fixture.deal,
      recordFile: keepsRecords ? path.resolve(folder.path, recordPath(fixture)) : undefined,
    });
    if ("result" in verdict) return verdict.result;
    this.#markAbsent(fixture.bots[verdict.absentSeat] ?? 0, verdict.reason);
    return this.#resultOf(fixture, referee);
  }

  #reasonToSitOut(bot: number): string | undefined {
    const withdrawal = this.#withdrawals.reasonFor(bot);
    return this.#absences.get(bot) ?? (withdrawal && `the bot was withdrawn, as it ${withdrawal}`);
  }

  #markAbsent(bot: number, reason: string): void {
    const name = this.#tournament.bots[bot]?.name;
    if (!this.#absences.has(bot)) this.#table.say(`${name} is absent, and forfeits: ${reason}`);
    this.#absences.set(bot, reason);
  }

  /** At once, so that whoever runs it can stop and mend a bot. */
  #tellOfTrouble(game: Played): void {
    const sayOnce = (news: string, detail = ""): void => {
      if (!this.#told.has(news)) this.#table.say(news + detail);
      this.#told.add(news);
    };
    for (const [seat, name] of namesIn(this.#tournament, game).entries()) {
      const own = game.seats[seat];
      const withdrawal = this.#withdrawals.reasonFor(game.bots[seat] ?? -1);
      if (game.wasPlayed && own?.result === "forfeited") {
        sayOnce(`${name} forfeits a game: `, own.ending);
      }
      if (withdrawal) sayOnce(`${name} ${withdrawal}, and forfeits the rest unplayed.`);
    }
  }
}
