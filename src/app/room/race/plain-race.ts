// A race in lines: the game's own plain mode, with a few orders of the race's before it.

import { type Lines, sayAll } from "../../../kit/terminal.ts";
import { chatText } from "../../../net/chat.ts";
import type { RequestToSend } from "../../../net/room/requests.ts";
import { count } from "../../../ui/text.ts";
import { leaveTable } from "../at-table.ts";
import { TableLines } from "../play/table-lines.ts";
import type { Leg } from "./leg.ts";
import type { Race } from "./race.ts";
import { headline, howToWin, noteOn, points, situation } from "./wording.ts";

const ORDER = /^\s*(\/?)([a-z]+)(?:\s+(.*))?$/i;
const REQUESTS = ["stop", "rematch", "resign"] as const;
const MINUTE_MS = 60_000;

interface Manner {
  readonly piped: boolean;
  readonly spoken: boolean;
}

export class PlainRace {
  readonly #race: Race;
  readonly #lines: TableLines;
  readonly #manner: Manner;

  constructor(race: Race, lines: Lines, manner: Manner) {
    this.#race = race;
    this.#lines = new TableLines(lines, { client: race.client }, (line) => this.#requestIn(line));
    this.#manner = manner;
  }

  /** Returns once the player is no longer at the table, or wants to be. */
  async run(): Promise<void> {
    const race = this.#race;
    for (await this.#caughtUp(); race.table; await this.#caughtUp()) {
      const { leg } = race;
      if (await (leg ? this.#play(leg) : this.#wait())) continue;
      await leaveTable(race.client);
      break;
    }
    this.#lines.stop();
  }

  /** A race comes as several pieces of news, and what is once said cannot be drawn again. */
  async #caughtUp(): Promise<void> {
    const race = this.#race;
    const hasNoGameYet = (): boolean => race.me?.isDone === false && !race.client.state.game;
    await race.client.until(() => !race.table || !race.areStandingsBehind);
    if (race.table && race.countdown) this.#lines.say("Get ready.");
    await race.client.until(() => !race.table || !(race.countdown || hasNoGameYet()));
  }

  /** False if the player quits. */
  async #play(leg: Leg): Promise<boolean> {
    const race = this.#race;
    const isGone = (): boolean => race.leg !== leg;
    if (leg.isStart) {
      const { entry } = race.offered;
      this.#lines.say(`${entry.title}: ${race.table?.description}. ${howToWin(race)}`);
      this.#lines.say(`${this.#timeLeft()} ${this.#orders("/")}`);
    } else this.#lines.say(this.#situation());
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
      const { order = "" } = this.#orderIn(line);
      if (["leave", "quit", "back", "q"].includes(order)) return false;
      if (order === "standings" || line.trim() === "") this.#tellStandings();
      else this.#lines.say(this.#orders(""));
    }
    return true;
  }

  /** To the game, input seems to end when its leg does, and what it then says is left unsaid. */
  #linesUntil(isGone: () => boolean): Lines {
    const lines = this.#lines;
    let hasQuit = false;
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
        return lines.ended || hasQuit || isGone();
      },
      ask: async (prompt) => {
        while (!isGone()) {
          const line = await this.#askUntil(prompt, isGone);
          const { order } = this.#orderIn(line ?? "");
          hasQuit = order === "quit";
          if (hasQuit) break;
          if (order !== "standings") return line;
          this.#tellStandings();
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

  /** Undefined unless the line is a request. In a game one word needs the mark, or it is a move. */
  #requestIn(line: string): RequestToSend | undefined {
    const { order, text } = this.#orderIn(line);
    if (order === "say" && text !== "") return { type: "say", text };
    const type = REQUESTS.find((each) => each === order);
    return type && { type };
  }

  #orderIn(line: string): { order?: string; text: string } {
    const [, mark, order, text = ""] = ORDER.exec(line) ?? [];
    const isChat = order?.toLowerCase() === "say" && text !== "";
    if (this.#race.leg && !mark && !isChat) return { text: "" };
    return { order: order?.toLowerCase(), text: chatText(text) };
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
    return `Type ${orders.map((order) => mark + order).join(", ")} or ${mark}quit.`;
  }

  #situation(): string {
    return [...situation(this.#race), ...(this.#race.isOver ? [] : [this.#timeLeft()])].join(" ");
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
      this.#situation(),
    ]);
  }
}
