// `parlor bot`: a built-in bot at the other end of the protocol, where it can see only its view.

import { findBot } from "../../engine/agents.ts";
import type { Arena } from "../../engine/arena/contest.ts";
import {
  BOT_PROTOCOL,
  type RefereeMessage,
  refereeMessageSchema,
} from "../../engine/arena/protocol.ts";
import { checked, parseJson } from "../../engine/json.ts";
import { Problem } from "../../engine/problem.ts";
import { type Random, randomsByMove } from "../../engine/random.ts";
import type { Bot, BuiltInBot } from "../../engine/rules.ts";
import type { AnyOptions, AnyTypes } from "../../kit/game.ts";
import { LineReader, LineTooLong } from "../line-reader.ts";

// A briefing may hold the largest word list that can be loaded.
const MAX_MESSAGE_LENGTH = 128 * 1024 * 1024;

export async function serveBot(arena: Arena<AnyTypes, AnyOptions>, name: string): Promise<void> {
  const served = new ServedBot(arena, findBot(arena.rulebook, name));
  const input = new LineReader(process.stdin, MAX_MESSAGE_LENGTH);
  for (let number = 1; ; number++) {
    try {
      const line = await input.next();
      if (line === undefined) return;
      if (line.trim() === "") continue;
      const move = served.hear(checked(refereeMessageSchema, parseJson(line), "the message"));
      if (move !== undefined) process.stdout.write(`${JSON.stringify({ move })}\n`);
    } catch (error) {
      if (!(error instanceof Problem || error instanceof LineTooLong)) throw error;
      const reason = error instanceof Problem ? error.message : "it is longer than 128 MiB";
      throw new Problem(`Line ${number} from the referee: ${reason.replace(/\.$/, "")}.`);
    }
  }
}

class ServedBot {
  readonly #arena: Arena<AnyTypes, AnyOptions>;
  readonly #maker: BuiltInBot<AnyTypes>;
  #bot: Bot<AnyTypes> | undefined;
  #randomFor: ((moveNumber: number) => Random) | undefined;

  constructor(arena: Arena<AnyTypes, AnyOptions>, maker: BuiltInBot<AnyTypes>) {
    this.#arena = arena;
    this.#maker = maker;
  }

  /** Returns a move, if the message asks for one. */
  hear(message: RefereeMessage): string | undefined {
    const { rulebook, briefingSchema, viewSchema } = this.#arena;
    if (message.type === "hello") {
      if (message.protocol !== BOT_PROTOCOL)
        throw new Problem(`this bot speaks only protocol ${BOT_PROTOCOL}`);
      if (message.game !== rulebook.name) throw new Problem(`this bot plays only ${rulebook.name}`);
      this.#bot = this.#maker.create(checked(briefingSchema, message.briefing, "the briefing"));
    }
    if (message.type === "start") this.#randomFor = randomsByMove(message.seed);
    if (message.type !== "turn") return undefined;
    if (!this.#bot || !this.#randomFor)
      throw new Problem('"hello" and "start" must come before a turn');
    const view = checked(viewSchema, message.view, "the view");
    return rulebook.rules.formatMove(this.#bot(view, this.#randomFor(message.movesPlayed)));
  }
}
