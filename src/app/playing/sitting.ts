import { LocalTable } from "../../engine/local-table.ts";
import { Match } from "../../engine/match.ts";
import { seededRandom } from "../../engine/random.ts";
import type { GameRecord } from "../../engine/record.ts";
import type { GameTypes } from "../../engine/rules.ts";
import type { Table } from "../../engine/table.ts";
import type { Game } from "../../kit/game.ts";
import type {
  Context,
  Dealer,
  FinishedGame,
  Play,
  PresentOptions,
  Terminal,
} from "../../kit/play.ts";
import type { GameFolder, Services } from "../../kit/services.ts";
import { Settings } from "../../kit/settings.ts";
import type { Parlor } from "../parlor.ts";
import { standingIn } from "../store/standings.ts";
import { storeFinished } from "./finish.ts";
import { GameKeeper, type LocalGame } from "./game-keeper.ts";
import type { Next, Showing } from "./game-shell.ts";
import { present } from "./present.ts";

export interface SittingOptions {
  readonly fromLauncher: boolean;
  readonly isDaily?: boolean;
  /** Given by the player, so the games set no records. */
  readonly seed?: string;
  /** Called once the settings have proved to make a game. */
  onDealt?(): void;
  /** Where else to keep the next game's record. */
  nextCopy?(): (record: GameRecord) => void;
}

/** A run of games of one kind, from the first deal until the player leaves. */
export class Sitting implements Context<GameTypes> {
  readonly services: Services;
  readonly folder: GameFolder;
  readonly front: Terminal;
  readonly fromLauncher: boolean;
  readonly #parlor: Parlor;
  readonly #game: Game;
  readonly #play: Play;
  readonly #options: SittingOptions;
  #dealer: Dealer<GameTypes> | undefined;
  #gamesPlayed = 0;
  #streak = 0;
  #praise: string | undefined;

  static async open(parlor: Parlor, game: Game, options: SittingOptions): Promise<Sitting> {
    return new Sitting(parlor, game, await game.load(), options);
  }

  private constructor(parlor: Parlor, game: Game, play: Play, options: SittingOptions) {
    this.services = parlor.services;
    this.folder = parlor.data.folderOf(game.name);
    this.front = parlor.front;
    // What a game offers to newcomers from the launcher must not replace the day's game.
    this.fromLauncher = options.fromLauncher && !options.isDaily;
    this.#parlor = parlor;
    this.#game = game;
    this.#play = play;
    this.#options = options;
  }

  /** Deals and plays until the player has had enough. */
  async playOn(settings: Settings): Promise<void> {
    const { seed } = this.#options;
    for (let next: Next = "again"; next === "again"; ) {
      const dealt = await this.deal(settings, this.#nextSeed());
      if (!dealt) return;
      next = await this.play(
        seed ? { ...dealt, notes: { ...dealt.notes, unranked: "seeded" } } : dealt,
      );
    }
  }

  async deal(settings: Settings, seed: string): Promise<LocalGame | undefined> {
    this.#dealer ??= await this.#play.dealer(settings, this);
    const deal = await this.#dealer.deal(seededRandom(`deal/${seed}`), this.#gamesPlayed + 1);
    if (!deal) return undefined;
    this.#options.onDealt?.();
    return {
      match: new Match(this.#play.rulebook, deal.setup, seed),
      players: deal.players,
      notes: {
        id: this.#parlor.host.unique(),
        settings: this.#parlor.anchored(settings).only(this.#game.settings).given,
      },
    };
  }

  /** Plays one game, saving as it goes. */
  async play(local: LocalGame, options: Pick<Showing, "again" | "isLast"> = {}): Promise<Next> {
    const { match, players, resumed } = local;
    const notes = { ...local.notes, unranked: this.#whyUnranked(local) };
    const keeper = new GameKeeper(
      this.#parlor,
      { ...local, notes },
      {
        realTime: this.#game.realTime,
        copy: this.#options.nextCopy?.(),
        praise: (text) => {
          this.#praise = text;
        },
      },
    );
    try {
      const table = new LocalTable(match, players, keeper);
      // An enemy that strikes first could end a game before anyone has moved.
      if (match.outcome()) keeper.moved(false);
      return await this.#present(table, `player/${match.seed}/${match.moves.length}`, {
        ...options,
        settings: new Settings(notes.settings),
        origin: resumed ? "resumed" : "new",
        leaving: "Once you have moved, a game is saved for later.",
      });
    } finally {
      keeper.close();
    }
  }

  bestScore(category: string): number | undefined {
    return standingIn(this.#parlor.scores.list(), this.#game.name, category)?.best;
  }

  present(table: Table, options: PresentOptions = {}): Promise<Next> {
    return this.#present(table, this.#parlor.host.unique(), { ...options, origin: "new" });
  }

  keep({ assisted, ...finished }: FinishedGame): void {
    const { host } = this.#parlor;
    const { name: game, scoring } = this.#play.rulebook;
    const unranked = host.piped ? "piped" : assisted ? "assisted" : undefined;
    const identity = { id: host.unique(), game, scoring };
    this.#praise = storeFinished(this.#parlor, { ...finished, ...identity, unranked }).praise;
    if (finished.record) this.#options.nextCopy?.()(finished.record);
  }

  #nextSeed(): string {
    const { seed } = this.#options;
    if (!seed) return this.#parlor.host.unique();
    return this.#gamesPlayed === 0 ? seed : `${seed}#${this.#gamesPlayed + 1}`;
  }

  #whyUnranked({ players, notes }: LocalGame): string | undefined {
    if (this.#parlor.host.piped) return "piped";
    const isHotSeat = players.filter(({ kind }) => kind === "human").length > 1;
    return isHotSeat ? "hot seat" : notes.unranked;
  }

  async #present(
    table: Table,
    playerSeed: string,
    options: PresentOptions & Pick<Showing, "isLast"> & { origin: "new" | "resumed" },
  ): Promise<Next> {
    const { settings = new Settings(), origin, ...wording } = options;
    const next = await present(this.#parlor, {
      backTo: this.#options.fromLauncher ? "menu" : undefined,
      ...wording,
      game: this.#game,
      play: this.#play,
      session: {
        table,
        settings,
        origin,
        gameNumber: this.#gamesPlayed + 1,
        streak: this.#streak,
        random: seededRandom(playerSeed),
      },
      praise: () => this.#praise,
    });
    this.#dealer?.finished?.(table);
    this.#gamesPlayed++;
    this.#streak = table.outcome()?.winner === table.seat ? this.#streak + 1 : 0;
    this.#praise = undefined;
    return next;
  }
}
