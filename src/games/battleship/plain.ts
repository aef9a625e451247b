// Battleship in lines, for scripts and screen readers.

import { type Outcome, Refused } from "../../engine/rules.ts";
import type { Controls, Table } from "../../engine/table.ts";
import type { PlainMode, PlainSession } from "../../kit/play.ts";
import { type Lines, sayAll } from "../../kit/terminal.ts";
import { count } from "../../ui/text.ts";
import { Berths } from "./bots/berths.ts";
import { admiralAttack, shipChances } from "./bots/coach.ts";
import { keepWork, keptWork } from "./draft.ts";
import { describeVerdict, type Peer } from "./online/peer.ts";
import { PrintedVoice, type Voice } from "./plain-voice.ts";
import { type Cell, cellName, sameCell } from "./rules/cells.ts";
import { parseCells, parsePlacements } from "./rules/moves.ts";
import { completeFleet } from "./rules/random-fleet.ts";
import { checkTarget, opponentOf } from "./rules/rules.ts";
import { checkShip, type Placement, type Ship, shipsAt, shipTypes } from "./rules/ships.ts";
import type { Battleship, Event } from "./rules/types.ts";
import { earlierWinsOf, seriesScore } from "./series-score.ts";
import { Narrator, NO_COACH } from "./wording.ts";

export function plainBattleship(peer?: Peer): PlainMode<Battleship> {
  return {
    endless: false,
    async play(session, lines) {
      const Teller = session.spoken ? (await import("./spoken.ts")).SpokenVoice : PrintedVoice;
      return new PlainGame(session, lines, new Teller(session.table), peer).play();
    },
  };
}

class PlainGame {
  readonly #session: PlainSession<Battleship>;
  readonly #table: Table<Battleship>;
  readonly #controls: Controls<Battleship>;
  readonly #lines: Lines;
  readonly #voice: Voice;
  readonly #peer: Peer | undefined;
  readonly #narrator: Narrator;
  /** The ships placed and the shots chosen so far, which are not yet a whole move. */
  #ships: Ship[];
  #salvo: Cell[];
  #lastRemark: number;
  /** The question being asked, or the wait for the peer. News cuts either short. */
  #waiting: AbortController | undefined;
  /** Only the full screen has a coach, but it must still be on when the game goes back there. */
  readonly #isCoached: boolean;
  /** The words of the question that awaits an answer. */
  #asked: string | undefined;

  constructor(
    session: PlainSession<Battleship>,
    lines: Lines,
    voice: Voice,
    peer: Peer | undefined,
  ) {
    this.#session = session;
    this.#table = session.table;
    this.#controls = session.controls;
    this.#lines = lines;
    this.#voice = voice;
    const view = session.table.view();
    const { ships, marked, isCoached } = keptWork(session.draft, view);
    this.#isCoached = isCoached;
    this.#ships = shipsAt(view.rules, ships);
    this.#salvo = [...marked];
    this.#peer = peer;
    this.#narrator = new Narrator(session.table.players);
    this.#lastRemark = session.gameNumber > 1 ? (this.#peer?.remarks.at(-1)?.number ?? 0) : 0;
  }

  async play(): Promise<void> {
    const table = this.#table;
    this.#say(this.#voice.opening());
    if (this.#session.inRoom) this.#lines.say(this.#narrator.lineUp());
    this.#saySeries(undefined);
    this.#hear(this.#session.origin === "new" ? table.events : table.events.slice(-2));
    const stopListening = table.listen((events) => this.#hear(events));
    try {
      await this.#playTurns();
    } finally {
      stopListening();
    }
    const outcome = table.outcome();
    if (!outcome) return;
    this.#sayResult(outcome);
    this.#saySeries(outcome);
    if (this.#session.piped || this.#isHurried) return;
    const { offerReview } = await import("./review/plain.ts");
    await offerReview(this.#session, this.#lines);
  }

  async #playTurns(): Promise<void> {
    const table = this.#table;
    let seat = this.#narrator.isHotSeat && table.events.length > 0 ? undefined : table.seat;
    let shownAt: number | undefined;
    let [isWaiting, hasWaited] = [false, false];
    while (!table.outcome()) {
      if (!this.#controls.isMyTurn()) {
        // A program is slow only to start, so to say this at every turn would be chatter.
        if (!isWaiting && (this.#isAmongPeople || !hasWaited)) this.#lines.say(this.#awaited());
        hasWaited = true;
        isWaiting = true;
        // A wait in a room may be long, so a typist can still talk, look or leave.
        if (!this.#session.inRoom || this.#session.piped) await this.#waitForPeer();
        else if (!(await this.#askAndObey())) return;
        continue;
      }
      isWaiting = false;
      if (table.seat !== seat && !(await this.#changeSeats())) return;
      seat = table.seat;
      const turn = table.view().phase === "placing" ? -seat : table.events.length;
      if (shownAt !== turn) this.#say(this.#voice.turn(this.#ships));
      shownAt = turn;
      if (!(await this.#askAndObey())) return;
    }
  }

  get #isHurried(): boolean {
    return this.#session.inRoom?.sharesThread ?? false;
  }

  get #isAmongPeople(): boolean {
    return this.#peer !== undefined || this.#session.inRoom !== undefined;
  }

  #awaited(): string {
    if (this.#session.inRoom?.isWatching) return "You are watching. Type board to see the seas.";
    return `Waiting for ${this.#peer?.name ?? this.#narrator.name(opponentOf(this.#table.seat))}...`;
  }

  #hear(events: readonly Event[]): void {
    const narrator = this.#narrator;
    const remarks = this.#peer?.remarks.filter(({ number }) => number > this.#lastRemark) ?? [];
    this.#lastRemark = remarks.at(-1)?.number ?? this.#lastRemark;
    const news = [
      ...events.flatMap((event) =>
        event.type === "fired"
          ? event.shots.map((shot) => narrator.shot(event.seat, shot))
          : [narrator.preparation(event)],
      ),
      ...remarks.map((remark) => this.#voice.remark(remark)),
    ];
    const stillStands = this.#asked === this.#question() && !this.#table.outcome();
    if (news.length === 0 && stillStands) return;
    if (this.#asked) this.#lines.say("");
    this.#asked = undefined;
    this.#say(news);
    this.#waiting?.abort();
  }

  #waitForPeer(): Promise<unknown> {
    this.#waiting = new AbortController();
    const { signal } = this.#waiting;
    return new Promise((resolve) => signal.addEventListener("abort", resolve));
  }

  async #changeSeats(): Promise<boolean> {
    const name = this.#narrator.name(this.#table.seat);
    if ((await this.#lines.ask(this.#voice.handOver)) === undefined) return false;
    this.#lines.cover();
    if ((await this.#lines.ask(`${name}, press Enter when ready. `)) === undefined) return false;
    this.#hear(this.#table.events.slice(-1));
    return true;
  }

  /** False once the player has left. */
  async #askAndObey(): Promise<boolean> {
    this.#waiting = new AbortController();
    const { signal } = this.#waiting;
    this.#asked = this.#question();
    const line = await this.#lines.ask(this.#asked, signal);
    this.#asked = undefined;
    if (line === undefined) {
      if (!signal.aborted) this.#lines.say("");
      return signal.aborted;
    }
    if (/^\s*(q|quit)\s*$/i.test(line)) return false;
    const refused = this.#obey(line.trim());
    if (refused) this.#lines.say(refused.reason);
    const [ships, marked] = [this.#ships, this.#salvo];
    keepWork(this.#session.draft, {
      ships,
      byHand: ships.length,
      marked,
      isCoached: this.#isCoached,
    });
    return true;
  }

  #question(): string {
    if (!this.#controls.isMyTurn()) return "";
    const { rules, phase, shotsDue } = this.#table.view();
    const next = shipTypes(rules.fleet)[this.#ships.length];
    if (phase === "placing" && next) {
      return this.#voice.askToPlace(next);
    }
    if (phase === "placing") return "All ships are in place. Type auto to give battle, or undo: ";
    return shotsDue > 1 ? `Shot ${this.#salvo.length + 1} of ${shotsDue}: ` : "Your shot: ";
  }

  #obey(line: string): Refused | undefined {
    const command = line.toLowerCase();
    const peer = this.#peer;
    const hasCoach = this.#session.inRoom === undefined;
    const answer = this.#voice.answer(command, this.#ships);
    if (answer) this.#say(answer);
    else if (command === "help" || command === "?")
      this.#say(this.#voice.help(this.#isAmongPeople, hasCoach));
    else if (command === "coach" && !hasCoach) return new Refused(NO_COACH);
    else if (command === "coach") this.#showChances();
    else if (command === "undo") return this.#undo();
    else if (peer && command.startsWith("say ")) peer.chat(line.slice("say ".length));
    else if (peer && command === "resign") return peer.resign();
    else if (command === "") return undefined;
    else return this.#move(this.#voice.notation(command));
    return undefined;
  }

  #move(text: string): Refused | undefined {
    if (!this.#controls.isMyTurn()) return new Refused(this.#awaited());
    return this.#table.view().phase === "placing" ? this.#place(text) : this.#aim(text);
  }

  #undo(): Refused | undefined {
    const undone = this.#ships.pop() ?? this.#salvo.pop();
    return undone ? undefined : new Refused("There is nothing to take back.");
  }

  #place(text: string): Refused | undefined {
    const { rules } = this.#table.view();
    const placements = text === "auto" ? this.#placeRest() : this.#readPlacements(text);
    if (placements instanceof Refused) return placements;
    const ships = shipsAt(rules, placements);
    const refused = ships
      .map((ship, at) => checkShip(rules, ship, ships.slice(0, at)))
      .find(Boolean);
    if (refused) return refused;
    const isWhole = ships.length === rules.fleet.length;
    this.#say(this.#voice.placed(ships, this.#ships.length));
    this.#ships = isWhole ? [] : ships;
    return isWhole ? this.#controls.play({ place: placements }) : undefined;
  }

  #placeRest(): Placement[] | Refused {
    const random = this.#peer?.secureRandom ?? this.#session.random;
    const fleet = completeFleet(this.#table.view().rules, this.#ships, random, this.#isHurried);
    return fleet ?? new Refused("The other ships will not fit. Type undo to take one back.");
  }

  #readPlacements(text: string): Placement[] | Refused {
    const added = parsePlacements(text);
    const left = this.#table.view().rules.fleet.length - this.#ships.length;
    if (!added) return new Refused("Give a cell and h or v, such as A1 h, or type auto or help.");
    if (added.length > left) return new Refused(`You have only ${count(left, "ship")} to place.`);
    return [...this.#ships, ...added];
  }

  #aim(text: string): Refused | undefined {
    const { rules, enemy, shotsDue } = this.#table.view();
    const cells = parseCells(text);
    if (!cells) return new Refused("Give a cell, such as B7, or type help.");
    const salvo = [...this.#salvo];
    for (const cell of cells) {
      const isRepeat = salvo.some((other) => sameCell(other, cell));
      if (isRepeat) return new Refused(`${cellName(cell)} is in the salvo twice.`);
      const refused = checkTarget(rules, enemy, cell);
      if (refused) return refused;
      salvo.push(cell);
    }
    if (salvo.length < shotsDue) {
      this.#salvo = salvo;
      return undefined;
    }
    const refused = this.#controls.play({ fire: salvo });
    if (!refused) this.#salvo = [];
    return refused;
  }

  #showChances(): void {
    const { rules, enemy } = this.#table.view();
    this.#controls.markAssisted();
    const chances = shipChances(new Berths(rules), enemy);
    this.#say(this.#voice.odds([...chances].map((chance) => Math.round(chance * 100))));
  }

  #sayResult(outcome: Outcome): void {
    const { seat } = this.#table;
    const { rules, enemy } = this.#table.view();
    const verdict = this.#peer?.verdict;
    if (enemy.ships) this.#say(this.#voice.revealed(this.#ships));
    if (!verdict || verdict.word === "verified") {
      this.#lines.say(this.#narrator.ending(outcome, this.#table));
    }
    if (enemy.ships && !this.#isHurried) {
      const needed = Math.max(...admiralAttack(rules, enemy.ships));
      const fired = `${this.#narrator.name(seat)} fired ${count(enemy.shots.length, "shot")}`;
      this.#lines.say(`${fired}; the admiral needs ${needed} for the same fleet.`);
    }
    if (verdict && this.#peer) this.#lines.say(describeVerdict(verdict, this.#peer.name));
    if (outcome.winner === null || this.#session.inRoom?.isWatching) return;
    this.#lines.say(outcome.winner === seat ? "VICTORY!" : "DEFEAT!");
  }

  /** Not to a script, which expects the same lines from every game. */
  #saySeries(outcome: Outcome | undefined): void {
    const { piped } = this.#session;
    const score = seriesScore(this.#peer?.earlierWins ?? earlierWinsOf(this.#session), outcome);
    if (score && !piped) this.#lines.say(this.#narrator.series(score));
  }

  #say(lines: readonly string[]): void {
    sayAll(this.#lines, lines);
  }
}
