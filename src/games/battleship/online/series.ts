// Two players who have met: their games one after another on one link, and their chat.

import type { Cancel, Clock } from "../../../engine/clock.ts";
import type { Random } from "../../../engine/random.ts";
import type { Player } from "../../../engine/record.ts";
import type { Refused, Seat } from "../../../engine/rules.ts";
import { Chat, chatText, type Remark } from "../../../net/chat.ts";
import { PING_MS } from "../../../net/limits.ts";
import type { Link, LinkState } from "../../../net/link.ts";
import { printable } from "../../../ui/text.ts";
import type { Move } from "../rules/moves.ts";
import type { Setup } from "../rules/setup.ts";
import { NO_WINS, winsAfter } from "../series-score.ts";
import { Duel } from "./duel.ts";
import { REVEAL_MS } from "./limits.ts";
import type { GameMessage, GameMessageOf } from "./messages.ts";
import type { Peer, Verdict } from "./peer.ts";
import {
  freshSecret,
  gameIdOf,
  HOST_SEAT,
  type Pair,
  pairOf,
  type SecureBytes,
  secureRandom,
} from "./proofs.ts";

const MOST_REVEAL_RESTARTS = 4;

export interface Ports {
  readonly clock: Clock;
  readonly secureBytes: SecureBytes;
}

export interface Identity {
  readonly name: string;
  readonly code?: string;
}

/** What the handshake settled. */
export interface Meeting {
  readonly seat: Seat;
  readonly setup: Setup;
  readonly gameId: string;
  readonly names: Pair;
}

export class Series implements Peer {
  readonly meeting: Meeting;
  readonly secureRandom: Random;
  earlierWins = NO_WINS;
  readonly #link: Link<GameMessage>;
  readonly #ports: Ports;
  readonly #chat: Chat;
  readonly #listeners = new Set<() => void>();
  #duel: Duel;
  /** The last game in which the peer used the coach. */
  #coachedDuel: Duel | undefined;
  #rematchNonces: { own?: string; peer?: string } = {};
  #cancelRevealTimer: Cancel | undefined;
  #revealTimerStarts = 0;
  #isLeaving = false;

  constructor(meeting: Meeting, link: Link<GameMessage>, ports: Ports) {
    this.meeting = meeting;
    this.secureRandom = secureRandom(ports.secureBytes);
    this.#link = link;
    this.#ports = ports;
    this.#chat = new Chat(ports.clock, () => this.#changed());
    this.#duel = this.#newDuel(meeting.gameId);
    link.listen({
      received: (message) => this.#receive(message),
      changed: (state) => this.#linkChanged(state),
    });
  }

  /** The game in progress, or the last one until both have asked for a rematch. */
  get duel(): Duel {
    return this.#duel;
  }

  /** With control characters spelt out: a line end in it could forge a line of plain mode. */
  get name(): string {
    const { seat, names } = this.meeting;
    return printable(seat === HOST_SEAT ? names.guest : names.host);
  }

  /** By seat. Both are peers, so that the two sides write the very same record. */
  get players(): Player[] {
    const { host, guest } = this.meeting.names;
    return [host, guest].map((name) => ({ kind: "peer", name }));
  }

  get connection(): LinkState {
    return this.#link.state;
  }

  get remarks(): readonly Remark[] {
    return this.#chat.remarks;
  }

  get verdict(): Verdict | undefined {
    return this.#duel.verdict;
  }

  get awaitsReveal(): boolean {
    return this.#duel.awaitsReveal;
  }

  /** Returns a function that stops listening. */
  listen(changed: () => void): () => void {
    this.#listeners.add(changed);
    return () => this.#listeners.delete(changed);
  }

  /** What the peer is keeping us waiting for, apart from a reveal. */
  get awaited(): "return" | "reply" | "move" | undefined {
    if (this.connection !== "up") return this.connection === "down" ? "return" : undefined;
    return this.#rematchNonces.own ? "move" : this.#duel.awaited;
  }

  /** Stops waiting. `what` the peer did follows its name. */
  abandon(what: string): void {
    this.#duel.giveUp("abandoned", what);
    this.#hangUp();
  }

  play(move: Move): Refused | undefined {
    const refused = this.#duel.play(move);
    if (!refused) this.#changed();
    return refused;
  }

  resign(): Refused | undefined {
    const refused = this.#duel.resign();
    if (!refused) this.#chat.add("You resign.");
    return refused;
  }

  chat(line: string): void {
    const text = chatText(line);
    if (text === "" || this.connection === "closed") return;
    this.#link.send({ type: "chat", text });
    this.#chat.add(text, "You");
  }

  /** As a line of chat, which a Parlor that knows nothing of `coach` shows too. */
  admitCoach(): void {
    this.#link.send({ type: "chat", text: "(has turned on the coach)", coach: true });
    this.#chat.add(`${this.name} has been told that you are using the coach.`);
  }

  /** The next game begins once both sides have asked for it. */
  offerRematch(): void {
    if (this.verdict?.word !== "verified" || this.#rematchNonces.own) return;
    const nonce = freshSecret(this.#ports.secureBytes);
    this.#link.send({ type: "rematch", nonce });
    this.#rematchNonces.own = nonce;
    this.#beginAgreedRematch();
    this.#changed();
  }

  /** Waits at most `patienceMs` for the peer to acknowledge a fleet that we have revealed. */
  awaitAcknowledgement(patienceMs: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        cancelTimer();
        stopListening();
        resolve();
      };
      const check = (): void => {
        if (!this.#duel.owesReveal || this.connection === "closed") finish();
      };
      const cancelTimer = this.#ports.clock.after(patienceMs, finish);
      const stopListening = this.listen(check);
      check();
    });
  }

  /** Waits at most `patienceMs` to be sure that the peer has all that was sent. */
  leave(patienceMs: number): Promise<void> {
    this.#isLeaving = true;
    return this.#link.leave(patienceMs);
  }

  #newDuel(gameId: string): Duel {
    const send = (message: GameMessage): void => this.#link.send(message);
    return new Duel({ ...this.meeting, gameId }, send, this.#ports.secureBytes);
  }

  #receive(message: GameMessage): void {
    if (this.#isLeaving) return;
    if (message.type === "chat") this.#receiveChat(message);
    else if (message.type === "rematch") this.#receiveRematch(message.nonce);
    else {
      this.#duel.receive(message);
      this.#changed();
    }
  }

  #receiveChat({ text, coach }: GameMessageOf<"chat">): void {
    if (!coach || this.#coachedDuel === this.#duel) this.#chat.receive(text, this.name);
    else {
      // Once a game it is news, which no flood of chat can push out.
      this.#coachedDuel = this.#duel;
      this.#chat.add(`${this.name} has turned on the coach.`);
    }
  }

  #receiveRematch(nonce: string): void {
    if (this.verdict?.word !== "verified" || this.#rematchNonces.peer) return;
    this.#rematchNonces.peer = nonce;
    if (!this.#rematchNonces.own) this.#chat.add(`${this.name} would like a rematch.`);
    this.#beginAgreedRematch();
  }

  #beginAgreedRematch(): void {
    const { own, peer } = this.#rematchNonces;
    if (!own || !peer) return;
    const { seat, setup } = this.meeting;
    this.#rematchNonces = {};
    this.#revealTimerStarts = 0;
    this.earlierWins = winsAfter(this.earlierWins, this.verdict?.outcome);
    this.#duel = this.#newDuel(gameIdOf(setup, pairOf(seat, own, peer)));
    this.#chat.forgetNews();
    this.#changed();
  }

  #linkChanged(state: LinkState): void {
    if (state === "closed" && !this.#isLeaving) {
      if (this.awaitsReveal) this.#duel.giveUp("unverified", "left without revealing the fleet");
      else this.#duel.giveUp("abandoned", "left the game");
    }
    const news = {
      up: `${this.name} is back.`,
      down: `The connection is lost. Waiting for ${this.name} to come back…`,
      closed: `${this.name} has left.`,
    };
    if (this.#isLeaving) this.#changed();
    else this.#chat.add(news[state]);
  }

  #hangUp(): void {
    this.#isLeaving = true;
    this.#link.close();
  }

  /**
   * The clock runs only against a peer that is there: one that has gone quiet may be cut off.
   * But a cheat can time its silences, so the clock starts again only a few times.
   */
  #watchReveal(): void {
    if (!this.awaitsReveal || this.connection !== "up") {
      this.#cancelRevealTimer?.();
      this.#cancelRevealTimer = undefined;
    } else if (!this.#cancelRevealTimer && this.#revealTimerStarts++ > MOST_REVEAL_RESTARTS) {
      this.#duel.giveUp("unverified", "kept coming back without revealing the fleet");
    } else {
      this.#cancelRevealTimer ??= this.#ports.clock.after(REVEAL_MS, () => this.#revealIsLate());
    }
  }

  #revealIsLate(): void {
    this.#cancelRevealTimer = undefined;
    if (this.#link.silentMs < 1.5 * PING_MS) {
      this.#duel.giveUp(
        "unverified",
        `did not reveal the fleet within ${REVEAL_MS / 1000} seconds`,
      );
    }
    this.#changed();
  }

  #changed(): void {
    this.#watchReveal();
    if (this.verdict && this.verdict.word !== "verified" && !this.#isLeaving) this.#hangUp();
    for (const listener of this.#listeners) listener();
  }
}
