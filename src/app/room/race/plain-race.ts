// A race in lines: the game's own plain mode, with a few orders of the race's before it.

import { type Lines, sayAll } from "../../../kit/terminal.ts";
import { chatText } from "../../../net/chat.ts";
import { count } from "../../../ui/text.ts";
import type { Leg } from "./leg.ts";
import type { Race } from "./race.ts";
import { headline, howToWin, noteOn, points, situation } from "./wording.ts";

const ORDER = /^\s*\/(say|standings|stop|rematch|resign|leave)\b\s*(.*)$/i;
/** Between games, the mark may be left out. */
const BARE_ORDER = /^\s*\/?(say|standings|stop|rematch|resign|leave|quit|back)\b\s*(.*)$/i;
const MINUTE_MS = 60_000;

interface Manner {
  readonly piped: boolean;
  readonly spoken: boolean;
}

export class PlainRace {
  readonly #race: Race;
  readonly #lines: Lines;
  readonly #manner: Manner;
  #heard: number;
  #wasCut = false;

  constructor(race: Race, lines: Lines, manner: Manner) {
    this.#race = race;
    this.#lines = lines;
    this.#manner = manner;
    this.#heard = race.client.state.chat.remarks.at(-1)?.number ?? 0;
  }

  /** Returns once the player is no longer at the table, or wants to be. */
  async run(): Promise<void> {
    const race = this.#race;
    race.listen(() => this.#tellNews());
    for (await this.#caughtUp(); race.table; await this.#caughtUp()) {
      const { leg } = race;
      if (await (leg ? this.#play(leg) : this.#wait())) continue;
      await race.ask("leave");
      return;
    }
  }

  /** A race comes as several pieces of news, and what is once said cannot be drawn again. */
  async #caughtUp(): Promise<void> {
    const race = this.#race;
    const hasNoGameYet = (): boolean => race.me?.isDone === false && !race.client.state.game;
    await race.client.until(() => !race.table || !(race.areStandingsBehind || hasNoGameYet()));
  }

  /** False if the player quits. */
  async #play(leg: Leg): Promise<boolean> {
    const race = this.#race;
    const isGone = (): boolean => race.leg !== leg;
    if (leg.isStart) {
      const { entry } = race.offered;
      this.#lines.say(`${entry.title}: ${race.table?.description}. ${howToWin(race)}`);
      this.#lines.say(`${this.#timeLeft()} ${this.#orders("/")}`);
    } else this.#lines.say(`${situation(race)} ${this.#timeLeft()}`);
    await race.play.plain?.play({ ...leg.session, ...this.#manner }, this.#linesUntil(isGone));
    if (isGone()) return true;
    if (!leg.isPlayedOut) return false;
    race.goOn();
    return true;
  }

  /** Between games. False if the player leaves, or input ends with the race over. */
  async #wait(): Promise<boolean> {
    const race = this.#race;
    const wasOver = race.isOver;
    const hasChanged = (): boolean =>
      !race.table || race.leg !== undefined || race.isOver !== wasOver;
    this.#lines.say(headline(race).replace(/[^!]$/, "$&."));
    this.#tellStandings();
    this.#lines.say(this.#orders(""));
    while (!hasChanged()) {
      const line = await this.#askUntil("Race: ", hasChanged);
      if (line === undefined && hasChanged()) break;
      // A script that has played its part still wants the result.
      if (line === undefined) return !wasOver && race.client.until(hasChanged);
      const [, order = "standings", text = ""] = BARE_ORDER.exec(line) ?? [];
      if (/^(leave|quit|back)$/i.test(order)) return false;
      if (line.trim() === "" || BARE_ORDER.test(line)) await this.#obey(order, text);
      else this.#lines.say(this.#orders(""));
    }
    return true;
  }

  /** To the game, input seems to end when its leg does, and what it then says is left unsaid. */
  #linesUntil(isGone: () => boolean): Lines {
    const lines = this.#lines;
    const unlessGone = (say: (text: string) => void) => (text: string) => {
      if (!isGone()) say(text);
    };
    return {
      write: unlessGone((text) => lines.write(text)),
      say: unlessGone((text) => lines.say(text)),
      remark: unlessGone((text) => lines.remark(text)),
      askSecret: (prompt) => lines.askSecret(prompt),
      cover: () => lines.cover(),
      hasTypist: lines.hasTypist,
      get ended() {
        return lines.ended || isGone();
      },
      ask: async (prompt) => {
        while (!isGone()) {
          const line = await this.#askUntil(prompt, isGone);
          const [, order, text = ""] = ORDER.exec(line ?? "") ?? [];
          if (!order) return line;
          await this.#obey(order, text);
        }
        return undefined;
      },
    };
  }

  async #askUntil(prompt: string, isOver: () => boolean): Promise<string | undefined> {
    const interruption = new AbortController();
    const stop = this.#race.listen(() => isOver() && interruption.abort());
    const line = await this.#lines.ask(prompt, interruption.signal);
    stop();
    if (interruption.signal.aborted && line === undefined) this.#lines.say("");
    return line;
  }

  async #obey(typed: string, text: string): Promise<void> {
    const race = this.#race;
    const order = typed.toLowerCase();
    const request = (["stop", "rematch", "resign", "leave"] as const).find(
      (each) => each === order,
    );
    if (order === "standings") return this.#tellStandings();
    const reason = request ? await race.ask(request) : await this.#chat(chatText(text));
    if (reason) this.#lines.say(reason);
    else if (request === "rematch" && race.isOver) this.#lines.say("You have asked for a rematch.");
  }

  async #chat(text: string): Promise<string | undefined> {
    if (text === "") return "Put what you want to say after the order.";
    return (await this.#race.client.ask({ type: "say", text }))?.message;
  }

  #orders(mark: string): string {
    const race = this.#race;
    const orders = [
      "standings",
      ...(race.client.state.hasChat ? ["say TEXT"] : []),
      ...(race.mayRematch ? ["rematch"] : []),
      ...(race.isRacing ? ["resign"] : []),
      ...(race.isHost && !race.isOver ? ["stop"] : []),
    ];
    return `Type ${orders.map((order) => mark + order).join(", ")} or ${mark}leave.`;
  }

  #timeLeft(): string {
    const minutes = Math.round(this.#race.msLeft / MINUTE_MS);
    return minutes > 0 ? `${count(minutes, "minute")} left.` : "Under a minute left.";
  }

  #tellStandings(): void {
    const race = this.#race;
    sayAll(this.#lines, [
      ...race.racers.map(
        (racer) =>
          `${racer.place}. ${racer.name}: ${points(racer.points)}, ${noteOn(race, racer)}.`,
      ),
      race.isOver ? situation(race) : `${situation(race)} ${this.#timeLeft()}`,
    ]);
  }

  #tellNews(): void {
    const { connection, state } = this.#race.client;
    const isCut = connection === "reconnecting";
    if (isCut && !this.#wasCut) this.#lines.remark("Reconnecting. Your place is kept.");
    if (this.#wasCut && connection === "connected") this.#lines.remark("Connected again.");
    this.#wasCut = isCut;
    if (!this.#race.table) return;
    for (const { number, speaker, text } of state.chat.remarks) {
      if (number <= this.#heard) continue;
      this.#heard = number;
      if (speaker !== state.name) this.#lines.remark(speaker ? `${speaker}: ${text}` : text);
    }
  }
}
