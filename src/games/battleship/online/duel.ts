// One game against a peer: commit, roll, fire and answer, reveal, and reach a verdict.
// A pure state machine: messages come in through `receive` and go out through `send`.

import type { Match } from "../../../engine/match.ts";
import { seededRandom } from "../../../engine/random.ts";
import { type Outcome, Refused, type Seat } from "../../../engine/rules.ts";
import type { Cell } from "../rules/cells.ts";
import { answer } from "../rules/chart.ts";
import { formatMove, type Move, parseCells, parsePlacements } from "../rules/moves.ts";
import { randomFleet } from "../rules/random-fleet.ts";
import {
  checkShots,
  deploy,
  finishTurn,
  newBattle,
  opponentOf,
  REASONS,
  rollToStart,
  sideOf,
  viewOf,
} from "../rules/rules.ts";
import type { Setup } from "../rules/setup.ts";
import { checkFleet, type Placement } from "../rules/ships.ts";
import type { Battleship, Event, State, View } from "../rules/types.ts";
import { audit, checkAnswers, checkTally } from "./audit.ts";
import type { GameMessage, GameMessageOf } from "./messages.ts";
import type { Verdict } from "./peer.ts";
import {
  diceCommitment,
  fleetCommitment,
  freshSecret,
  HOST_SEAT,
  pairOf,
  type SecureBytes,
  secureRandom,
  seedOf,
} from "./proofs.ts";

export type DuelMessage = Exclude<GameMessage, { type: "chat" | "rematch" }>;

/** What the peer did wrong, to follow its name; undefined if nothing. */
type Fault = string | undefined;

export class Duel {
  readonly seat: Seat;
  readonly events: Event[] = [];
  /** Set once, and final. */
  verdict: Verdict | undefined;
  /** The game as an ordinary match, if the peer has revealed a fleet that can be believed. */
  match: Match<Battleship> | undefined;
  readonly #peer: Seat;
  readonly #gameId: string;
  readonly #state: State;
  readonly #send: (message: GameMessage) => void;
  readonly #secureBytes: SecureBytes;
  readonly #salt: string;
  readonly #secret: string;
  readonly #resigned = new Set<Seat>();
  #fleet: readonly Placement[] | undefined;
  #peerCommitment: string | undefined;
  #peerDice: string | undefined;
  #seed: string | undefined;
  #turn = 1;
  #unanswered: readonly Cell[] | undefined;
  #reveal: "secret" | "sent" | "seen" = "secret";

  constructor(
    { seat, setup, gameId }: { seat: Seat; setup: Setup; gameId: string },
    send: (message: GameMessage) => void,
    secureBytes: SecureBytes,
  ) {
    this.seat = seat;
    this.#peer = opponentOf(seat);
    this.#gameId = gameId;
    this.#state = newBattle(setup);
    this.#send = send;
    this.#secureBytes = secureBytes;
    this.#salt = freshSecret(secureBytes);
    this.#secret = freshSecret(secureBytes);
  }

  /** The shooting is over, and the peer owes us its fleet. */
  get awaitsReveal(): boolean {
    return this.#reveal !== "secret" && !this.verdict;
  }

  /** The peer has yet to acknowledge our fleet, and cannot reach a verdict without it. */
  get owesReveal(): boolean {
    return this.#reveal === "sent";
  }

  /** What the peer owes before the reveal: a `reply` that its program makes, or a person's `move`. */
  get awaited(): "reply" | "move" | undefined {
    if (this.verdict || this.#reveal !== "secret" || this.isMyTurn()) return undefined;
    const isRolling = this.#peerCommitment !== undefined && this.#seed === undefined;
    return isRolling || this.#unanswered ? "reply" : "move";
  }

  view(): View {
    return viewOf(this.#state, this.seat);
  }

  isMyTurn(): boolean {
    if (this.verdict || this.#reveal !== "secret") return false;
    if (this.#state.phase === "placing") return !this.#fleet;
    return this.#state.turn === this.seat && !this.#unanswered;
  }

  play(move: Move): Refused | undefined {
    if (!this.isMyTurn()) return new Refused("It is not your turn.");
    return "fire" in move ? this.#fire(move.fire) : this.#place(move.place);
  }

  resign(): Refused | undefined {
    if (this.verdict || this.#reveal !== "secret") return new Refused("The game is over.");
    if (!this.#seed) return new Refused("The battle has not begun, so just leave.");
    this.#resigned.add(this.seat);
    this.#send({ type: "resign" });
    this.#revealFleet();
    return undefined;
  }

  receive(message: DuelMessage): void {
    if (message.type === "seen" && this.#reveal === "sent") this.#reveal = "seen";
    else if (!this.verdict) {
      const fault = this.#read(message);
      if (fault) this.#conclude("cheated", fault);
    }
  }

  /** Ends a game that the peer will not finish. */
  giveUp(word: "unverified" | "abandoned", what: string): void {
    if (!this.verdict) this.#conclude(word, what);
  }

  #conclude(word: Exclude<Verdict["word"], "verified">, what: string): void {
    // A fleet that is never shown forfeits the game, but not to a player who has resigned it.
    const isWin = word === "cheated" || (word === "unverified" && !this.#resigned.has(this.seat));
    // Otherwise nobody comes first: an unfinished game is no draw.
    const outcome: Outcome = isWin
      ? { winner: this.seat, reason: word }
      : { winner: null, reason: word, places: [2, 2] };
    this.verdict = { word, what, outcome };
    if (!this.match?.outcome()) this.match?.end({ ...outcome, reason: "the other side cheated" });
  }

  #place(wanted: readonly Placement[] | "auto"): Refused | undefined {
    if (this.#fleet) return new Refused("The fleets are placed. Fire at a cell.");
    const { setup } = this.#state;
    const fleet = wanted === "auto" ? randomFleet(setup, secureRandom(this.#secureBytes)) : wanted;
    const refused = checkFleet(setup, fleet);
    if (refused) return refused;
    this.#fleet = fleet;
    deploy(this.#state, this.seat, fleet);
    this.#send({ type: "commit", hash: this.#ownCommitment() });
    this.#placed(this.seat);
    return undefined;
  }

  #fleetText(): string {
    return formatMove({ place: this.#fleet ?? [] });
  }

  #ownCommitment(): string {
    return fleetCommitment(this.#gameId, this.seat, this.#fleetText(), this.#salt);
  }

  #placed(seat: Seat): void {
    this.events.push({ type: "placed", seat });
    if (!this.#fleet || !this.#peerCommitment) return;
    this.#send({ type: "dice", hash: diceCommitment(this.#gameId, this.seat, this.#secret) });
  }

  #fire(cells: readonly Cell[]): Refused | undefined {
    const refused = checkShots(this.#state, cells);
    if (refused) return refused;
    this.#unanswered = cells;
    this.#send({ type: "fire", turn: this.#turn, cells: formatMove({ fire: cells }) });
    return undefined;
  }

  #read(message: DuelMessage): Fault {
    switch (message.type) {
      case "commit":
        return this.#readCommit(message);
      case "dice":
        return this.#readDice(message);
      case "open":
        return this.#readOpen(message);
      case "fire":
        return this.#readFire(message);
      case "answer":
        return this.#readAnswer(message);
      case "resign":
        return this.#readResign();
      case "reveal":
        return this.#readReveal(message);
      case "seen":
        return "acknowledged a fleet that was not revealed";
    }
  }

  #readCommit({ hash }: GameMessageOf<"commit">): Fault {
    if (this.#peerCommitment) return "committed to a second fleet";
    if (hash === this.#ownCommitment()) return "echoed your commitment";
    this.#peerCommitment = hash;
    this.#placed(this.#peer);
    return undefined;
  }

  #readDice({ hash }: GameMessageOf<"dice">): Fault {
    if (!this.#fleet || !this.#peerCommitment || this.#peerDice) return "rolled out of turn";
    this.#peerDice = hash;
    this.#send({ type: "open", secret: this.#secret });
    return undefined;
  }

  #readOpen({ secret }: GameMessageOf<"open">): Fault {
    if (!this.#peerDice || this.#seed) return "rolled out of turn";
    if (diceCommitment(this.#gameId, this.#peer, secret) !== this.#peerDice) {
      return "rigged the dice: the secret is not the one committed to";
    }
    this.#seed = seedOf(this.#gameId, pairOf(this.seat, this.#secret, secret));
    this.events.push(...rollToStart(this.#state, seededRandom(this.#seed)));
    return undefined;
  }

  #readFire({ turn, cells: text }: GameMessageOf<"fire">): Fault {
    // It crossed with our resignation, and the peer will drop it too.
    if (this.#resigned.has(this.seat)) return undefined;
    const state = this.#state;
    const isTheirTurn = state.phase === "firing" && state.turn === this.#peer;
    if (!isTheirTurn || turn !== this.#turn || this.#resigned.size > 0) return "fired out of turn";
    const cells = parseCells(text);
    if (!cells) return "fired at something that is not a cell";
    const refused = checkShots(state, cells);
    if (refused) return `fired against the rules (${refused.reason.slice(0, -1)})`;
    const { ships, chart } = sideOf(state, this.seat);
    const shots = answer(ships ?? [], chart, cells);
    const results = shots.map(({ result, ship = "" }) =>
      result === "sunk" ? { result, ship } : { result },
    );
    this.#send({ type: "answer", turn, results });
    this.#endTurn(finishTurn(state, shots));
    return undefined;
  }

  #readAnswer({ turn, results }: GameMessageOf<"answer">): Fault {
    const cells = this.#unanswered;
    if (!cells || turn !== this.#turn || this.#resigned.has(this.#peer)) {
      return "answered a shot that was not fired";
    }
    const shots = cells.flatMap(({ row, column }, index) => {
      const result = results[index];
      return result ? [{ row, column, ...result }] : [];
    });
    if (results.length !== cells.length) return "gave the wrong number of answers";
    const target = sideOf(this.#state, this.#peer);
    const fault = checkAnswers(target, shots);
    if (fault) return fault;
    this.#unanswered = undefined;
    this.#endTurn(finishTurn(this.#state, shots));
    return checkTally(this.#state.setup, target);
  }

  #endTurn(fired: Event): void {
    this.events.push(fired);
    this.#turn++;
    if (this.#state.phase === "over") this.#revealFleet();
  }

  #readResign(): Fault {
    if (!this.#seed) return "resigned before the battle began";
    this.#resigned.add(this.#peer);
    this.#revealFleet();
    return undefined;
  }

  #revealFleet(): void {
    if (this.#reveal !== "secret") return;
    this.#reveal = "sent";
    this.#send({ type: "reveal", fleet: this.#fleetText(), salt: this.#salt });
  }

  #readReveal({ fleet: text, salt }: GameMessageOf<"reveal">): Fault {
    if (this.#reveal === "secret" || !this.#seed || !this.#fleet) return "revealed before the end";
    this.#send({ type: "seen" });
    if (fleetCommitment(this.#gameId, this.#peer, text, salt) !== this.#peerCommitment) {
      return "revealed a fleet other than the one committed to";
    }
    const { setup } = this.#state;
    const fleet = parsePlacements(text) ?? [];
    const illegal = checkFleet(setup, fleet);
    if (illegal) return `placed an illegal fleet (${illegal.reason.slice(0, -1)})`;

    const fleets = this.seat === HOST_SEAT ? [this.#fleet, fleet] : [fleet, this.#fleet];
    const { match, lie } = audit(setup, this.#seed, fleets, this.events);
    this.match = match;
    deploy(this.#state, this.#peer, fleet);
    this.#state.phase = "over";
    if (lie) return lie;
    // A last shot may cross with a resignation, and then the shot decides.
    const outcome = match.outcome() ?? this.#byResignation();
    if (!match.outcome()) match.end(outcome);
    this.verdict = { word: "verified", what: "answered every shot truly", outcome };
    return undefined;
  }

  #byResignation(): Outcome {
    const [loser, alsoLoser] = this.#resigned;
    if (loser === undefined || alsoLoser !== undefined) {
      return { winner: null, reason: "both resigned" };
    }
    return { winner: opponentOf(loser), reason: REASONS.resigned };
  }
}
