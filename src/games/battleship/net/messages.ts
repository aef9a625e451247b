// Everything that crosses the wire: one JSON object to a line. docs/battleship-protocol.md has it all.

import * as v from "valibot";
import { wholeNumber } from "../../../engine/json.ts";
import { setupShape } from "../rules/schemas.ts";
import { MAX_SHIPS } from "../rules/setup.ts";
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH } from "./limits.ts";

export const PROTOCOL_VERSION = 1;
export const MAX_LINE_BYTES = 4096;

/** 32 bytes in lower-case hex: a hash, nonce, salt, secret or token. */
const bytes = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);

function text(most: number) {
  return v.pipe(
    v.string(),
    v.check((value) => value !== "" && [...value].length <= most),
  );
}

function message<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) {
  return v.object({ type: v.literal(type), ...entries });
}

/** These are numbered, and sent again after a lost connection. */
const letterSchema = v.variant("type", [
  message("commit", { hash: bytes }),
  message("dice", { hash: bytes }),
  message("open", { secret: bytes }),
  message("fire", { turn: count, cells: text(200) }),
  message("answer", {
    turn: count,
    results: v.pipe(
      v.array(
        v.variant("result", [
          v.object({ result: v.picklist(["miss", "hit"]) }),
          v.object({ result: v.literal("sunk"), ship: text(40) }),
        ]),
      ),
      v.maxLength(MAX_SHIPS),
    ),
  }),
  message("resign", {}),
  message("reveal", { fleet: text(200), salt: bytes }),
  message("seen", {}),
  message("chat", { text: text(MAX_CHAT_LENGTH) }),
  message("rematch", { nonce: bytes }),
]);

const greeting = {
  version: v.literal(PROTOCOL_VERSION),
  name: text(MAX_NAME_LENGTH),
  nonce: bytes,
};

const signalSchema = v.variant("type", [
  message("hello", { ...greeting, token: v.optional(bytes), rules: v.optional(setupShape) }),
  message("proof", { mac: v.nullable(bytes), received: count }),
  message("refuse", { reason: v.picklist(["version", "code", "busy"]), version: count }),
  message("ping", { received: count }),
  message("bye", {}),
]);

const numberSchema = v.object({ n: count });
const foreignHelloSchema = message("hello", {
  version: v.pipe(count, v.notValue(PROTOCOL_VERSION)),
});

export type Letter = v.InferOutput<typeof letterSchema>;
export type LetterOf<Type> = Extract<Letter, { type: Type }>;
export type Message = v.InferOutput<typeof signalSchema> | (Letter & { readonly n: number });
export type Refusal = Extract<Message, { type: "refuse" }>["reason"];

/** A hello in another version is read no further. After nonsense, nothing more is read at all. */
export type Reading =
  Message | { readonly type: "foreign"; readonly version: number } | { readonly type: "nonsense" };

export function encode(outgoing: Message): string {
  return `${JSON.stringify(outgoing)}\n`;
}

function decode(line: string): Reading {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return { type: "nonsense" };
  }
  if (v.is(foreignHelloSchema, json)) return { type: "foreign", version: json.version };
  if (v.is(numberSchema, json)) {
    const letter = v.safeParse(letterSchema, json);
    return letter.success ? { ...letter.output, n: json.n } : { type: "nonsense" };
  }
  const signal = v.safeParse(signalSchema, json);
  return signal.success ? signal.output : { type: "nonsense" };
}

function isTooLong(line: string): boolean {
  return line.length > MAX_LINE_BYTES || new TextEncoder().encode(line).length > MAX_LINE_BYTES;
}

/** Turns a stream that arrives in pieces of any size into messages, holding at most one line. */
export class MessageReader {
  #partial = "";
  #hasGivenUp = false;

  *read(piece: string): Generator<Reading> {
    let start = 0;
    while (!this.#hasGivenUp && start < piece.length) {
      const newline = piece.indexOf("\n", start);
      const line = this.#partial + piece.slice(start, newline < 0 ? undefined : newline);
      const tooLong = isTooLong(line);
      if (newline < 0 && !tooLong) {
        this.#partial = line;
        return;
      }
      this.#partial = "";
      start = newline + 1;
      const reading: Reading = tooLong ? { type: "nonsense" } : decode(line);
      this.#hasGivenUp = reading.type === "nonsense";
      yield reading;
    }
  }
}
