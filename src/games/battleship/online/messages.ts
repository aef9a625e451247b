// What two Battleship players say to each other. docs/battleship-protocol.md has it all.

import * as v from "valibot";
import { chatSchema } from "../../../net/chat.ts";
import { MAX_NAME_LENGTH } from "../../../net/limits.ts";
import { countSchema, messageSchema, textSchema } from "../../../net/messages.ts";
import { setupShape } from "../rules/schemas.ts";
import { MAX_SHIPS } from "../rules/setup.ts";

export const PROTOCOL_VERSION = 1;

/** 32 bytes in lower-case hex: a hash, nonce, salt, secret or token. */
const bytes = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

const resultSchema = v.variant("result", [
  v.object({ result: v.picklist(["miss", "hit"]) }),
  v.object({ result: v.literal("sunk"), ship: textSchema(40) }),
]);

/** These go over the link, once the handshake is done. */
export const gameMessageSchema = v.variant("type", [
  messageSchema("commit", { hash: bytes }),
  messageSchema("dice", { hash: bytes }),
  messageSchema("open", { secret: bytes }),
  messageSchema("fire", { turn: countSchema, cells: textSchema(200) }),
  messageSchema("answer", {
    turn: countSchema,
    results: v.pipe(v.array(resultSchema), v.maxLength(MAX_SHIPS)),
  }),
  messageSchema("resign", {}),
  messageSchema("reveal", { fleet: textSchema(200), salt: bytes }),
  messageSchema("seen", {}),
  v.object({ ...chatSchema.entries, coach: v.optional(v.boolean()) }),
  messageSchema("rematch", { nonce: bytes }),
]);

const handshakeSchema = v.variant("type", [
  messageSchema("hello", {
    version: v.literal(PROTOCOL_VERSION),
    name: textSchema(MAX_NAME_LENGTH),
    nonce: bytes,
    token: v.optional(bytes),
    rules: v.optional(setupShape),
  }),
  messageSchema("proof", { mac: v.nullable(bytes), received: countSchema }),
  messageSchema("refuse", {
    reason: v.picklist(["version", "code", "busy"]),
    version: countSchema,
  }),
]);

const foreignHelloSchema = messageSchema("hello", {
  version: v.pipe(countSchema, v.notValue(PROTOCOL_VERSION)),
});

export type GameMessage = v.InferOutput<typeof gameMessageSchema>;
export type GameMessageOf<Type> = Extract<GameMessage, { type: Type }>;

/** A hello in another version is `foreign`, and is read no further. */
export type HandshakeMessage =
  | v.InferOutput<typeof handshakeSchema>
  | { readonly type: "foreign"; readonly version: number }
  | { readonly type: "nonsense" };

export type Refusal = Extract<HandshakeMessage, { type: "refuse" }>["reason"];

export function readHandshake(json: unknown): HandshakeMessage {
  if (v.is(foreignHelloSchema, json)) return { type: "foreign", version: json.version };
  const message = v.safeParse(handshakeSchema, json);
  return message.success ? message.output : { type: "nonsense" };
}
