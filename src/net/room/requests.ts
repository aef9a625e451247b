// What a client says to a room. docs/room-protocol.md describes each message.

import * as v from "valibot";
import { wholeNumber } from "../../engine/json.ts";
import { MAX_CHAT_LENGTH, MAX_CODE_LENGTH, MAX_NAME_LENGTH } from "../limits.ts";
import { countSchema, messageSchema, textSchema } from "../messages.ts";
import { MAX_MOVE_LENGTH, MAX_SEATS } from "./limits.ts";

const wordSchema = textSchema(40);

/** A request with a `ref` is answered by `done` or `refused`, after any news that it caused. */
function requestSchema<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) {
  return messageSchema(type, { ...entries, ref: v.optional(countSchema) });
}

/** The first message. If it is refused, another may be tried on the same connection. */
const helloSchema = requestSchema("hello", {
  version: countSchema,
  /** A secret that the client makes up and keeps. Without one, or an SSH key, it is a guest. */
  token: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{22,128}$/))),
  /** A known player who leaves it out keeps the name that they have. */
  name: v.optional(textSchema(MAX_NAME_LENGTH)),
  code: v.optional(textSchema(MAX_CODE_LENGTH)),
  /** A display has no name, is not listed, and can only look. */
  role: v.optional(v.picklist(["person", "bot", "display"]), "person"),
  /** Whether to take this player's place if another connection has it. */
  takeOver: v.optional(v.boolean(), true),
});

const tableRequestSchema = v.variant("type", [
  /** `options` are the game's own. With `sit` false, the opener runs the table and only watches. */
  requestSchema("open", {
    game: wordSchema,
    seats: wholeNumber(1, MAX_SEATS),
    options: v.optional(v.unknown()),
    sit: v.optional(v.boolean(), true),
  }),
  /** Sits at a waiting table of this game, or else opens one for two. */
  requestSchema("find", { game: wordSchema }),
  requestSchema("sit", { table: countSchema }),
  requestSchema("watch", { table: countSchema }),
  /** Leaving a game in play resigns it. */
  requestSchema("leave", {}),
  requestSchema("add-bot", { bot: v.optional(wordSchema) }),
  requestSchema("remove-bot", {}),
  /** Begins with the seats that are filled. A full table begins by itself. */
  requestSchema("start", {}),
  /** Ends a race before all have finished. */
  requestSchema("stop", {}),
  requestSchema("resign", {}),
  requestSchema("rematch", {}),
  /**
   * `game` is the id of the game that it is meant for, and with `at` it is played only if that is
   * still the game's `at`. In real time, a move without `at` steers, as a key does.
   */
  requestSchema("move", {
    game: wordSchema,
    move: textSchema(MAX_MOVE_LENGTH),
    at: v.optional(countSchema),
  }),
]);

export const anyRequestSchema = v.variant("type", [
  helloSchema,
  tableRequestSchema,
  requestSchema("rename", { name: textSchema(MAX_NAME_LENGTH) }),
  /** To the speaker's table if they are at one, and otherwise to those who are at none. */
  requestSchema("say", { text: textSchema(MAX_CHAT_LENGTH) }),
  /** The client has stored this record, so the room need not offer it again. */
  requestSchema("kept", { record: wordSchema }),
  requestSchema("ping", {}),
]);

/** As a client writes it, with defaults left out. */
export type RequestToSend = v.InferInput<typeof anyRequestSchema>;
export type Request = v.InferOutput<typeof anyRequestSchema>;
export type Hello = v.InferOutput<typeof helloSchema>;
export type TableRequest = v.InferOutput<typeof tableRequestSchema>;
