// arena --transcript FILE: every message, written as it passes, so that Ctrl-C loses none.

import fs from "node:fs";
import type { Entrant } from "../../engine/arena/entrant.ts";
import {
  endMessage,
  helloMessage,
  startMessage,
  turnMessage,
} from "../../engine/arena/protocol.ts";
import { Problem } from "../../engine/problem.ts";
import type { GameTypes, Seat } from "../../engine/rules.ts";
import { printable } from "../../ui/text.ts";
import { explain } from "../system-error.ts";
import type { Channel } from "./bot-process.ts";

const HEADING = "# game ";

type Listener = (seat: Seat, channel: Channel, text: string) => void;

export class Transcript {
  readonly #name: string;
  readonly #file: number;
  #game = 0;
  #heading = "";
  #isMidLine = false;

  constructor(name: string) {
    this.#name = name;
    if (this.#attempt(() => holdsSomethingElse(name))) {
      throw new Problem(
        `--transcript would write over ${name}, which is no transcript. Choose another name.`,
      );
    }
    this.#file = this.#attempt(() => fs.openSync(name, "w"));
  }

  startGame(number: number): void {
    this.#game = number;
  }

  listenerFor(bot: string): Listener {
    return (seat, channel, text) => {
      const heading = `${HEADING}${this.#game}, seat ${seat + 1}: ${printable(bot)}\n`;
      if (this.#isMidLine && (channel !== "stderr" || heading !== this.#heading)) this.#write("\n");
      if (heading !== this.#heading) this.#write(heading);
      this.#heading = heading;
      // What we send is kept exactly, so that it can be piped to the bot again.
      if (channel === "sent") this.#write(`> ${text}\n`);
      else if (channel === "received") this.#write(`< ${printable(text)}\n`);
      else this.#writeErrors(text);
    };
  }

  /** Standard error comes in pieces of any size: Python sends a traceback a few letters at a time. */
  #writeErrors(text: string): void {
    const lines = text.split(/\r?\n/).map(printable);
    const marked = lines.map((line, index) => {
      const goesOn = index === 0 && this.#isMidLine;
      const isYetToBegin = index === lines.length - 1 && line === "";
      return goesOn || isYetToBegin ? line : `! ${line}`;
    });
    this.#write(marked.join("\n"));
  }

  #write(text: string): void {
    this.#attempt(() => fs.writeFileSync(this.#file, text));
    this.#isMidLine = !text.endsWith("\n");
  }

  /** A built-in bot is sent nothing, so this notes what a program in its place would hear and say. */
  asIfPiped<T extends GameTypes>(
    entrant: Entrant<T>,
    name: string,
    briefing: T["briefing"],
  ): Entrant<T> {
    const listener = this.listenerFor(name);
    const send = (seat: Seat, message: object): void =>
      listener(seat, "sent", JSON.stringify(message));
    let isGreeted = false;
    return {
      sit(seating) {
        const { match, seat } = seating;
        const agent = entrant.sit(seating);
        if (!isGreeted) send(seat, helloMessage(match.rulebook.name, briefing));
        isGreeted = true;
        send(seat, startMessage(match, seat));
        return {
          ...agent,
          choose(view, signal) {
            send(seat, turnMessage(match, view));
            const move = agent.choose(view, signal);
            listener(
              seat,
              "received",
              JSON.stringify({ move: match.rulebook.rules.formatMove(move) }),
            );
            return move;
          },
        };
      },
      leave: async ({ match, seat }) => send(seat, endMessage(match, seat)),
    };
  }

  #attempt<Value>(action: () => Value): Value {
    try {
      return action();
    } catch (error) {
      throw new Problem(`--transcript cannot write ${this.#name}: ${explain(error)}.`);
    }
  }
}

/** A slip of the hand, such as `--transcript my-bot.py`, must not cost the file. */
function holdsSomethingElse(name: string): boolean {
  const stats = fs.statSync(name, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return false;
  const start = Buffer.alloc(HEADING.length + 1);
  const file = fs.openSync(name, "r");
  fs.readSync(file, start);
  fs.closeSync(file);
  return !new RegExp(`^${HEADING}\\d`).test(start.toString());
}
