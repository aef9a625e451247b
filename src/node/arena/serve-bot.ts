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
import type { Bot } from "../../engine/rules.ts";
import type { AnyOptions, AnyTypes } from "../../kit/game.ts";
import { LineReader, LineTooLong } from "../line-reader.ts";

// A briefing may hold the largest word list that can be loaded.
const MAX_MESSAGE_LENGTH = 128 * 1024 * 1024;

type AnyArena = Arena<AnyTypes, AnyOptions>;

/** `arenas` are a game's and then its modes'. The referee's hello says which is to be played. */
export async function serveBot(arenas: readonly AnyArena[], name: string): Promise<void> {
  const known = arenas.filter(({ rulebook }) => rulebook.bots.some((bot) => bot.name === name));
  if (known.length === 0) for (const { rulebook } of arenas) findBot(rulebook, name);
  const served = new ServedBot(known, name);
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
  readonly #arenas: readonly AnyArena[];
  readonly #name: string;
  #playing: { readonly arena: AnyArena; readonly bot: Bot<AnyTypes> } | undefined;
  #randomFor: ((moveNumber: number) => Random) | undefined;

  constructor(arenas: readonly AnyArena[], name: string) {
    this.#arenas = arenas;
    this.#name = name;
  }

  /** Returns a move, if the message asks for one. */
  hear(message: RefereeMessage): string | undefined {
    if (message.type === "hello") {
      if (message.protocol !== BOT_PROTOCOL)
        throw new Problem(`this bot speaks only protocol ${BOT_PROTOCOL}`);
      const arena = this.#arenas.find(({ rulebook }) => rulebook.name === message.game);
      const names = this.#arenas.map(({ rulebook }) => rulebook.name);
      if (!arena) throw new Problem(`this bot plays only ${names.join(" and ")}`);
      const briefing = checked(arena.briefingSchema, message.briefing, "the briefing");
      this.#playing = { arena, bot: findBot(arena.rulebook, this.#name).create(briefing) };
    }
    if (message.type === "start") this.#randomFor = randomsByMove(message.seed);
    if (message.type !== "turn") return undefined;
    if (!this.#playing || !this.#randomFor)
      throw new Problem('"hello" and "start" must come before a turn');
    const { arena, bot } = this.#playing;
    const view = checked(arena.viewSchema, message.view, "the view");
    return arena.rulebook.rules.formatMove(bot(view, this.#randomFor(message.movesPlayed)));
  }
}
