import { type Agent, botAgent } from "./agents.ts";
import type { Clock } from "./clock.ts";
import { Forethought } from "./forethought.ts";
import { MatchLoop } from "./loop.ts";
import type { Match } from "./match.ts";
import { Metronome } from "./metronome.ts";
import { Person, type Steering } from "./person.ts";
import type { Player } from "./record.ts";
import { type Bot, type GameTypes, type Outcome, Refused, type Seat } from "./rules.ts";
import type {
  Autopilot,
  Controls,
  MoveOptions,
  Pace,
  Table,
  TableListener,
  Ticking,
} from "./table.ts";

/** Faster than this, an autopilot makes several moves for each tick. */
const FRAME_MS = 40;

/** How a local table tells whoever saves the game that there is something to save. */
export interface Keeper {
  /** `ownMoves` of the new moves were made for a person's seat, and were not unasked. */
  moved(ownMoves: number): void;
  assisted(): void;
  handedOver(toAutopilot: boolean): void;
  paused(): void;
}

export interface LocalTableOptions<T extends GameTypes> {
  readonly players: readonly Player[];
  /** By seat. A seat without one is a person's. */
  readonly agents: readonly (Agent<T> | undefined)[];
  readonly clock: Clock;
  readonly realTime?: { readonly pace: Pace<T>; steering(): Steering<T> };
  readonly keeper?: Keeper;
  /** Hears of an error in an agent that answers by promise. */
  failed(error: unknown): void;
}

/** A game on this machine. It runs the loop: at once after each key, or else tick by tick. */
export class LocalTable<T extends GameTypes>
  implements Table<T>, Controls<T>, Autopilot<T>, Ticking
{
  readonly players: readonly Player[];
  readonly #match: Match<T>;
  readonly #options: LocalTableOptions<T>;
  readonly #people = new Map<Seat, Person<T>>();
  /** In real time, the agent in each seat that is not a person's. */
  readonly #bots = new Map<Seat, Forethought<T>>();
  readonly #loop: MatchLoop<T>;
  readonly #metronome: Metronome;
  readonly #listeners = new Set<TableListener<T>>();
  #seat: Seat;
  #autopilot: { readonly seat: Seat; readonly pace: Pace<T> | undefined } | undefined;
  /** Whether a tick is due, and waits for a bot. */
  #isOverdue = false;
  #awaited: readonly Seat[] = [];
  /** Whether the tick that is to come has had to wait. */
  #isLate = false;
  #isFastForward = false;
  /** Who has moved since the keeper was last told. */
  readonly #movedSeats: Seat[] = [];

  constructor(match: Match<T>, options: LocalTableOptions<T>) {
    this.players = options.players;
    this.#match = match;
    this.#options = options;
    const agents = this.players.map((_, seat) => this.#agentAt(seat));
    this.#loop = new MatchLoop(match, agents, {
      played: (events, seat) => this.#played(events, seat),
      answered: () => this.#playOn(),
      failed: options.failed,
    });
    this.#metronome = new Metronome(options.clock, () => this.#beat());
    const [firstPerson = 0] = this.#people.keys();
    this.#seat = firstPerson;
    this.#followTurn();
    this.#playOn();
  }

  get seat(): Seat {
    return this.#seat;
  }

  get events(): readonly T["event"][] {
    return this.#match.events;
  }

  get isOnAutopilot(): boolean {
    return this.#autopilot !== undefined && !this.outcome();
  }

  get isTicking(): boolean {
    return this.#metronome.running || this.#isOverdue;
  }

  get awaited(): readonly Seat[] {
    return this.#awaited;
  }

  view(): T["view"] {
    return this.#match.view(this.#seat);
  }

  outcome(): Outcome | undefined {
    return this.#match.outcome();
  }

  listen(listener: TableListener<T>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  isMyTurn(seat = this.#seat): boolean {
    if (this.outcome() || this.#autopilot?.seat === seat || !this.#people.has(seat)) return false;
    return this.#options.realTime !== undefined || this.#match.movers().includes(seat);
  }

  play(move: T["move"], { unasked, seat = this.#seat }: MoveOptions = {}): Refused | undefined {
    const person = this.#people.get(seat);
    if (this.outcome()) return new Refused("The game is over.");
    if (!person || !this.isMyTurn(seat)) return new Refused("It is not your turn.");
    person.refusal = undefined;
    person.steering.add(move, this.#match.view(seat));
    this.#playOn(unasked);
    return person.refusal;
  }

  markAssisted(): void {
    this.#options.keeper?.assisted();
  }

  handOver(bot: Bot<T>, pace?: Pace<T>): void {
    const helping: Bot<T> = (view, random) => {
      this.markAssisted();
      return bot(view, random);
    };
    this.stopTicking();
    this.#autopilot = { seat: this.#seat, pace };
    this.#options.keeper?.handedOver(true);
    this.#loop.seat(this.#seat, botAgent(helping, this.#match, this.#seat));
    this.startTicking();
    this.#playOn();
  }

  takeBack(): void {
    if (!this.#autopilot) return;
    const { seat } = this.#autopilot;
    this.stopTicking();
    this.#autopilot = undefined;
    this.#options.keeper?.handedOver(false);
    this.#loop.seat(seat, this.#seatPerson(seat));
    this.#playOn();
  }

  startTicking(): void {
    const wait = this.#pace?.(this.view());
    if (wait === undefined || this.isTicking || this.outcome()) return;
    this.#metronome.start(wait);
    this.#askBots();
  }

  fastForward(): void {
    if (!this.#pace || this.outcome()) return;
    this.#isFastForward = true;
    if (!this.#isOverdue) this.#metronome.start(0);
  }

  /** A bot that was asked ahead keeps its question, since the position stays as it is. */
  stopTicking(): void {
    if (this.#pace) this.#halt();
    for (const person of this.#people.values()) person.steering.clear();
    this.#options.keeper?.paused();
  }

  /** Stops the clock, and withdraws any question that an agent has yet to answer. */
  close(): void {
    this.#halt();
    for (const bot of this.#bots.values()) bot.withdraw();
  }

  #halt(): void {
    this.#metronome.stop();
    this.#loop.stop();
    this.#isOverdue = false;
    this.#awaited = [];
    this.#isFastForward = false;
  }

  get #pace(): Pace<T> | undefined {
    if (this.#isFastForward) return () => 0;
    return this.#autopilot ? this.#autopilot.pace : this.#options.realTime?.pace;
  }

  get #isBotThinking(): boolean {
    return [...this.#bots.values()].some((bot) => bot.isThinking);
  }

  #agentAt(seat: Seat): Agent<T> {
    const agent = this.#options.agents[seat];
    if (!agent) return this.#seatPerson(seat);
    if (!this.#options.realTime) return agent;
    const bot = new Forethought(agent, () => this.#tickIfOverdue());
    this.#bots.set(seat, bot);
    return bot;
  }

  #askBots(): void {
    if (this.#bots.size === 0 || !this.isTicking || this.outcome()) return;
    for (const seat of this.#match.movers())
      this.#bots.get(seat)?.ask(() => this.#match.view(seat));
    if (this.#isFastForward) this.#hurryBots();
  }

  #hurryBots(): void {
    for (const bot of this.#bots.values()) bot.hurry();
  }

  /** The next wait is counted from the late tick, so the game never rushes to catch up. */
  #tickIfOverdue(): void {
    if (!this.#isOverdue || this.#isBotThinking) return;
    this.#isOverdue = false;
    this.#metronome.start(0);
  }

  /** A bot that can be hurried answers at once, so only the others count. */
  #noteAwaited(): void {
    const late = [...this.#bots]
      .filter(([seat, bot]) => bot.isThinking && !this.#options.agents[seat]?.hurry)
      .map(([seat]) => seat);
    if (late.join() === this.#awaited.join()) return;
    this.#awaited = late;
    for (const listener of this.#listeners) listener([]);
  }

  #seatPerson(seat: Seat): Person<T> {
    const person = new Person(this.#options.realTime?.steering());
    this.#people.set(seat, person);
    return person;
  }

  /** Where there is a pace, only a tick plays. */
  #playOn(unasked = false): void {
    this.#keeping(unasked, () => (this.#pace ? undefined : this.#loop.run()));
  }

  /** People's steering is read only once every bot has answered, so they steer till the last. */
  #beat(): number | undefined {
    this.#askBots();
    if (this.#isBotThinking) {
      this.#isOverdue = true;
      this.#isLate = true;
      this.#hurryBots();
      this.#noteAwaited();
      return undefined;
    }
    if (!this.#isLate) this.#awaited = [];
    this.#isLate = false;
    const wait = this.#tick();
    this.#askBots();
    return wait;
  }

  /** On a slow machine or a huge map an autopilot falls behind its pace, and keys still answer. */
  #tick(): number | undefined {
    const { clock } = this.#options;
    const deadline = clock.now() + FRAME_MS;
    let [wait, lastWait] = [0, FRAME_MS];
    let goesOn = true;
    while (goesOn) {
      // A move that needs no time, such as a scan, only goes with the one before.
      const hasPlayed = this.#keeping(lastWait === 0, () => this.#loop.step());
      lastWait = this.#pace?.(this.view()) ?? 0;
      wait += lastWait;
      const hasRoom = wait < FRAME_MS && clock.now() <= deadline;
      goesOn = hasPlayed && hasRoom && this.isOnAutopilot && this.isTicking;
    }
    return this.outcome() ? undefined : wait;
  }

  #played(events: readonly T["event"][], seat: Seat): void {
    this.#movedSeats.push(seat);
    this.#followTurn();
    for (const listener of this.#listeners) listener(events);
  }

  #followTurn(): void {
    if (this.outcome() || this.#options.realTime) return;
    this.#seat = this.#match.movers().find((seat) => this.#people.has(seat)) ?? this.#seat;
  }

  /** Tells the keeper once of all that `play` does, even if a listener throws on the way. */
  #keeping<Result>(unasked: boolean, play: () => Result): Result {
    try {
      return play();
    } finally {
      const moved = this.#movedSeats.splice(0);
      const own = unasked ? [] : moved.filter((seat) => this.#people.has(seat));
      if (moved.length > 0) this.#options.keeper?.moved(own.length);
    }
  }
}
