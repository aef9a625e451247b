import { recordedName } from "../../engine/bot-choice.ts";
import type { LocalTable } from "../../engine/local-table.ts";
import { Match } from "../../engine/match.ts";
import { seededRandom } from "../../engine/random.ts";
import { type GameRecord, recordOf } from "../../engine/record.ts";
import type { Seating, Table } from "../../engine/table.ts";
import type { AnyTypes, Playable } from "../../kit/game.ts";
import type { Deal, Dealer, Play, Session } from "../../kit/play.ts";
import type { FinishedGame, Next, PresentOptions, Services } from "../../kit/services.ts";
import { Settings } from "../../kit/settings.ts";
import { UserTexts } from "../files/user-texts.ts";
import { freshSeed, uniqueText } from "../random-text.ts";
import type { SaveNotes } from "../store/saves.ts";
import { standingIn } from "../store/standings.ts";
import type { Visit } from "../visit.ts";
import { finishGame } from "./finish.ts";
import { GameKeeper, type LocalGame, NO_DRAFT, NO_RECORDS } from "./game-keeper.ts";
import { openTable } from "./open-table.ts";
import type { OutsideSeats } from "./outside-seats.ts";
import { PermittedBots } from "./permitted-bots.ts";
import { present } from "./present.ts";
import { canRestart, isRestart, restarted } from "./restart.ts";

export interface SittingOptions {
  readonly fromLauncher: boolean;
  readonly isDaily?: boolean;
  /** Given by the player, so the games set no records. */
  readonly seed?: string;
  /** The programs and addresses that the player has named, for a game that is to be resumed. */
  readonly named?: readonly string[];
  /** Called once the settings have proved to make a game. */
  onDealt?(settings: Settings): void;
  /** Where else to keep the next game's record. */
  nextCopy?(): (record: GameRecord) => void;
}

export const DAILY_WORDING: PresentOptions = { again: "share", isLast: true };

/** How one game of a sitting began. */
type Start = Pick<
  Session<AnyTypes>,
  "settings" | "origin" | "random" | "wasOnAutopilot" | "memory" | "draft" | "bests" | "unranked"
>;

/** The words around a game, and whether it may be restarted. */
type Framing = PresentOptions & { readonly canRestart?: boolean };

/** A run of games of one kind, from the first deal until the player leaves. */
export class Sitting {
  readonly services: Services<AnyTypes>;
  readonly texts: UserTexts;
  readonly #visit: Visit;
  readonly #game: Playable;
  readonly #play: Play<AnyTypes>;
  readonly #options: SittingOptions;
  readonly #bots: PermittedBots;
  #dealer: Dealer<AnyTypes> | undefined;
  /** What the dealer of a resumed sitting knew, and the game that was played before it was made. */
  #resumed: { readonly memory: unknown; left?: [Table<AnyTypes>, Next] } | undefined;
  #seed: string | undefined;
  #gamesPlayed = 0;
  #streak = 0;
  /** Whatever finishes the game in hand, and so knows if it set a new best. */
  #finisher: { readonly praise: string | undefined } | undefined;

  static async open(visit: Visit, game: Playable, options: SittingOptions): Promise<Sitting> {
    return new Sitting(visit, game, await game.load(), options);
  }

  private constructor(visit: Visit, game: Playable, play: Play<AnyTypes>, options: SittingOptions) {
    this.#visit = visit;
    this.#game = game;
    this.#play = play;
    this.#options = options;
    this.#bots = new PermittedBots(visit, game);
    this.#seed = options.seed;
    this.texts = new UserTexts(visit);
    this.services = {
      terminal: visit.terminal,
      clock: visit.lifetime.clock,
      folder: visit.data.folderOf(game.usesFolderOf ?? game.name),
      // What a game offers to newcomers from the launcher must not replace the day's game.
      fromLauncher: options.fromLauncher && !options.isDaily,
      isSeeded: () => this.#seed !== undefined,
      loadNetwork: visit.loadNetwork,
      hasRoom: visit.door !== undefined,
      notify: visit.notify,
      secureBytes: visit.machine.secureBytes,
      readText: (name, encoding) => this.texts.readText(name, encoding),
      beforeEnd: (action) => visit.lifetime.beforeEnd(action),
      results: () => visit.scores.list().filter((score) => score.game === game.name),
      bestScore: (category) => standingIn(visit.scores.list(), game.name, category)?.best,
      practise: (deal, wording) => this.#practise(deal, wording),
      present: (shown, seating, wording) => this.#present(shown, seating, this.#anew(), wording),
      finish: (finished) => this.#finish(finished),
    };
  }

  /** Deals and plays until the player has had enough. */
  async playOn(settings: Settings): Promise<void> {
    const seed = this.#seed;
    for (let next: Next = "again"; next !== "leave"; ) {
      const dealt = await this.deal(settings, this.#nextSeed());
      if (!dealt) return;
      const local = seed ? { ...dealt, notes: { ...dealt.notes, unranked: "seeded" } } : dealt;
      next = (await this.play(local)).next;
    }
  }

  async deal(settings: Settings, seed: string): Promise<LocalGame | undefined> {
    this.#dealer ??= await this.#openDealer(settings);
    const gameNumber = this.#gamesPlayed + 1;
    const deal = await this.#dealer.deal(seededRandom(`deal/${seed}`), gameNumber);
    if (!deal || !(await this.#bots.mayPlay(deal.players))) return undefined;
    const anchored = this.texts.anchored(settings).only(this.#game.settings);
    this.#options.onDealt?.(anchored);
    return {
      match: new Match(this.#play.rulebook, deal.setup, seed),
      players: deal.players.map(({ kind, name }) => ({ kind, name: recordedName(name) })),
      notes: {
        id: uniqueText(this.#visit.machine),
        settings: anchored.given,
        sitting: {
          gameNumber,
          streak: this.#streak,
          seed: this.#seed,
          dealer: this.#dealer.memory?.(),
        },
      },
    };
  }

  /** Takes up the sitting in which a saved game was dealt, with the outside bots agreed to. */
  resume({ notes, match }: LocalGame, agreed: readonly string[]): void {
    this.#bots.resume(agreed);
    const sitting =
      notes.sitting ?? (notes.unranked === "seeded" ? placeBySeed(match.seed) : undefined);
    if (!sitting) return;
    this.#gamesPlayed = sitting.gameNumber - 1;
    this.#streak = sitting.streak;
    this.#seed = sitting.seed;
    this.#resumed = { memory: sitting.dealer };
  }

  /** Plays one game, saving as it goes. After a restart, `played` is the game that took its place. */
  async play(
    local: LocalGame,
    wording: PresentOptions = {},
  ): Promise<{ next: Next; played: LocalGame }> {
    const options = { realTime: this.#game.realTime, copy: this.#options.nextCopy?.() };
    const framing = {
      ...wording,
      canRestart: canRestart(this.#visit, this.#game, this.#play, local),
    };
    for (let played = local; ; ) {
      const outside = await this.#bots.seat(played);
      const remarks = outside && (() => outside.remarks());
      const keeper = new GameKeeper(this.#visit, played, { ...options, remarks });
      const next = await this.#playKept(played, keeper, framing, outside).finally(() => {
        keeper.close();
        return outside?.close();
      });
      if (!isRestart(next, played.match)) return { next, played };
      keeper.discard();
      played = restarted(this.#visit, played, { isSeeded: this.#seed !== undefined });
    }
  }

  async #playKept(
    local: LocalGame,
    keeper: GameKeeper,
    framing: Framing,
    outside?: OutsideSeats,
  ): Promise<Next> {
    const { match, players, notes, resumed } = local;
    this.#finisher = keeper;
    const table = openTable(this.#visit, this.#play, { match, players, keeper, outside });
    if (outside) table.listen(() => outside.moved());
    const start: Start = {
      settings: new Settings(notes.settings),
      origin: resumed ? "resumed" : "new",
      random: seededRandom(`player/${match.seed}/${match.moves.length}`),
      wasOnAutopilot: notes.autopilot ?? false,
      memory: notes.sitting?.dealer,
      draft: keeper,
      bests: () => keeper.bests(),
      unranked: () => keeper.unranked(),
    };
    const leaving = (): string => keeper.leaving();
    return this.#presentLocal(table, start, { ...framing, leaving });
  }

  /** A resumed game needs no dealer, so one is made only for the next, and is told of it then. */
  async #openDealer(settings: Settings): Promise<Dealer<AnyTypes>> {
    const dealer = await this.#play.dealer(settings, this.services, this.#resumed?.memory);
    if (this.#resumed?.left) dealer.finished?.(...this.#resumed.left);
    return dealer;
  }

  #practise({ setup, players }: Deal<AnyTypes>, wording: PresentOptions): Promise<Next> {
    const match = new Match(this.#play.rulebook, setup, freshSeed(this.#visit.machine));
    const table = openTable(this.#visit, this.#play, { match, players });
    return this.#presentLocal(table, this.#anew(), wording);
  }

  #finish(finished: FinishedGame<AnyTypes>): void {
    const id = uniqueText(this.#visit.machine);
    const store = () =>
      finishGame(this.#visit, this.#play.rulebook, finished, { id, hasSave: false });
    const stored = store();
    this.#finisher = stored;
    // There is no save to fall back on, and by then there may be room.
    if (!stored.isStored) this.#visit.lifetime.beforeEnd(store);
    if (finished.match) this.#options.nextCopy?.()(recordOf(finished.match, finished.players));
  }

  #nextSeed(): string {
    const seed = this.#seed;
    if (!seed) return freshSeed(this.#visit.machine);
    return this.#gamesPlayed === 0 ? seed : `${seed}#${this.#gamesPlayed + 1}`;
  }

  #anew(): Start {
    const random = seededRandom(freshSeed(this.#visit.machine));
    return {
      settings: new Settings(),
      origin: "new",
      random,
      wasOnAutopilot: false,
      draft: NO_DRAFT,
      ...NO_RECORDS,
    };
  }

  async #presentLocal(table: LocalTable<AnyTypes>, start: Start, wording: Framing): Promise<Next> {
    const stopWatchingEnd = this.#visit.lifetime.atEnd(() => table.close());
    const seating = { table, controls: table, autopilot: table, ticking: table };
    try {
      return await this.#present(this.#play, seating, start, wording);
    } finally {
      stopWatchingEnd();
      table.close();
    }
  }

  async #present(
    play: Play<AnyTypes>,
    seating: Seating<AnyTypes>,
    start: Start,
    wording: Framing,
  ): Promise<Next> {
    const { table } = seating;
    const next = await present(this.#visit, {
      backTo: this.#options.fromLauncher ? "menu" : undefined,
      ...wording,
      game: this.#game,
      play,
      session: {
        ...seating,
        ...start,
        gameNumber: this.#gamesPlayed + 1,
        streak: this.#streak,
        leaving: () => wording.leaving?.(),
      },
      praise: () => this.#finisher?.praise,
    });
    if (isRestart(next, table)) return next;
    this.#dealer?.finished?.(table, next);
    if (this.#resumed) this.#resumed.left ??= [table, next];
    this.#gamesPlayed++;
    this.#streak = table.outcome()?.winner === table.seat ? this.#streak + 1 : 0;
    this.#finisher = undefined;
    return next;
  }
}

/** For a seeded save that does not say where it stands: its seed does, by ending in `#3` or the like. */
function placeBySeed(seed: string): SaveNotes["sitting"] {
  const [, given = seed, number = "1"] = /^(.+)#([1-9]\d{0,8})$/s.exec(seed) ?? [];
  return { gameNumber: Number(number), streak: 0, seed: given };
}
