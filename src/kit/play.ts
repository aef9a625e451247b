// What a game supplies so that people can play it.

import type { Result } from "../engine/outcome.ts";
import type { Steering } from "../engine/person.ts";
import type { Random } from "../engine/random.ts";
import type { Player } from "../engine/record.ts";
import type { GameTypes, Rulebook } from "../engine/rules.ts";
import type { Controls, Seating, Table } from "../engine/table.ts";
import type { Line } from "../ui/canvas.ts";
import type { Rect, Size } from "../ui/geometry.ts";
import type { Key } from "../ui/keys.ts";
import type { OpenScreen, Scene, Screen } from "../ui/screen.ts";
import type { HelpSection } from "../ui/widgets/help.ts";
import type { Next, Services } from "./services.ts";
import type { Settings } from "./settings.ts";
import type { SetupAid } from "./setup-aid.ts";
import type { Lines } from "./terminal.ts";

export interface Play<T extends GameTypes> {
  readonly rulebook: Rulebook<T>;
  /** The rules, the keys and a legend. The keys that all games share are added. */
  readonly help: readonly HelpSection[];
  /**
   * Called once for a sitting, to read any files. Throws a `Problem` if they will not do. In a
   * resumed sitting, `memory` is what the last dealer's `memory()` gave, unchecked.
   */
  dealer(settings: Settings, services: Services<T>, memory: unknown): Promise<Dealer<T>>;
  screen(session: ScreenSession<T>): GameScreen;
  readonly plain?: PlainMode<T>;
  /** For a game whose descriptor says that it runs in real time. */
  readonly tempo?: Tempo<T>;
  /** Whether the pause menu offers Restart, which drops the game and begins its setup afresh. */
  readonly canRestart?: boolean;
  /** What Enter does after this finished game, such as "next level". By default, "play again". */
  again?(table: Table<T>): string;
  /** A screen that goes through a finished game's moves and judges them. A replay offers it. */
  review?(table: Table<T>): Promise<OpenScreen<unknown>>;
  /** The time between moves in a replay at normal speed. */
  readonly replayPaceMs: number;
  /** Whether a replay takes this move in the same step as the one before it. */
  isIncidental?(move: string): boolean;
  setupAid?(services: Services<T>): SetupAid;
}

interface Tempo<T extends GameTypes> {
  /** The time until the next move, on a screen with this much room. */
  tickMs(view: T["view"], room: Size): number;
  /** Makes what turns one person's keys into a move for each tick. */
  steering(): Steering<T>;
}

export interface Deal<T extends GameTypes> {
  readonly setup: T["setup"];
  readonly players: readonly Player[];
}

export interface Dealer<T extends GameTypes> {
  /** Makes the sitting's next game, counted from 1. Undefined if the player backs out. */
  deal(random: Random, gameNumber: number): Promise<Deal<T> | undefined>;
  /** Hears of each game that the player is done with, and what they want, before the next deal. */
  finished?(table: Table<T>, next: Next): void;
  /** JSON to save with the game just dealt, so that its sitting can go on dealing as it would have. */
  memory?(): unknown;
}

export interface PlainMode<T extends GameTypes> {
  /** Returns once the result is printed, or when the player quits or input ends. */
  play(session: PlainSession<T>, lines: Lines): Promise<void>;
  /** Whether the next game starts without asking. */
  readonly endless: boolean;
}

/** One game, as its screen or plain mode sees it. */
export interface Session<T extends GameTypes> extends Seating<T> {
  /** All defaults in a replay, so take the rules from the view. */
  readonly settings: Settings;
  readonly origin: "new" | "resumed" | "replay";
  /** Set at a room's table, where nothing pauses or is saved, and the machine gives no help. */
  readonly inRoom?: InRoom;
  /** Its place in this sitting, counted from 1. */
  readonly gameNumber: number;
  /** Games won in a row in this sitting, before this one. */
  readonly streak: number;
  /** What the dealer's `memory()` gave when it dealt this game, unchecked. */
  readonly memory?: unknown;
  /** For the player's own chances, such as a shuffled fleet. It follows from the seed. */
  readonly random: Random;
  /** Whether a resumed game was left to its autopilot. */
  readonly wasOnAutopilot: boolean;
  readonly draft: Draft;
  /**
   * The scores that this game is up against, best first: the earlier ones in its category that set
   * records. The first call reads every score, so keep it off the way to the first frame.
   */
  bests(): readonly number[];
  /** Why this game sets no records, such as "assisted", if it does not. */
  unranked(): string | undefined;
  /** What leaving now would do to the game, in a sentence that is true. */
  leaving(): string | undefined;
}

export interface InRoom {
  /** A watcher has the first seat's table, and never a turn. */
  readonly isWatching: boolean;
  /** Whether its screen is drawn on the thread that runs the room, where nothing may think for long. */
  readonly sharesThread: boolean;
  /** By seat: the games won at this table before this one. */
  readonly earlierWins: readonly number[];
  /** In real time, while play stands still: the time until it goes on. */
  startsInMs(): number | undefined;
}

/** The player's work toward a move, such as half a fleet. It is saved until the move is made. */
export interface Draft {
  /** What was last kept, unchecked. */
  readonly kept: unknown;
  /** Takes JSON, or undefined for none. */
  keep(work: unknown): void;
}

export interface PlainSession<T extends GameTypes> extends Session<T> {
  readonly controls: Controls<T>;
  /** Whether the lines come from a script, whose next one an unexpected question would eat. */
  readonly piped: boolean;
  /** Whether the lines are to be heard: short sentences, and a grid only on request. */
  readonly spoken: boolean;
}

export interface ScreenSession<T extends GameTypes> extends Session<T> {
  readonly scene: Scene;
  showHelp(): void;
  /** Leaves the game, which stays saved. Unless `next` says otherwise, the sitting ends too. */
  quit(next?: Next): void;
}

/**
 * The shell around it adds `?` (help), Esc (the pause menu), their hints, and the result card,
 * where it takes Enter and Esc too. In a replay the screen gets no keys and no clicks.
 */
export interface GameScreen extends Screen {
  /** Whether it wants this key just now though the shell would take it, as while typing. */
  captures?(key: Key): boolean;
  /** Undefined until the game is over and its last animation has run. */
  result(): ResultCard | undefined;
}

/** A box with the headline in its top border, and any new best in its bottom one. */
export interface ResultCard {
  readonly result: Result;
  /** By default, VICTORY!, DRAW! or DEFEAT!. */
  readonly headline?: string;
  /** Centred inside. */
  readonly lines: readonly Line[];
  /** By default it is sized to its lines, in the middle of the screen. */
  readonly area?: Rect;
}
