// What a room says to a client. A client ignores any type of message that it does not know.

import * as v from "valibot";
import { countSchema, messageSchema } from "../messages.ts";

// A client draws these many times a second, so it cuts them off well past what any room has to say.
const shortText = textWithin(100);
const longText = textWithin(1000);
const MOST_LISTED = 1000;

function textWithin(most: number) {
  return v.pipe(
    v.string(),
    v.transform((text) => text.slice(0, most)),
  );
}

function listOf<Item extends v.GenericSchema>(item: Item) {
  return v.pipe(
    v.array(item),
    v.transform((items) => items.slice(0, MOST_LISTED)),
  );
}

const outcomeSchema = v.object({
  winner: v.nullable(countSchema),
  reason: longText,
  places: v.optional(listOf(countSchema)),
});

/** `bot` is one of the room's own, and `program` someone's bot, playing from their machine. */
const kindSchema = v.picklist(["person", "program", "bot"]);

const personSchema = v.object({
  name: shortText,
  kind: kindSchema,
  isGuest: v.boolean(),
  /** The table at which they sit or watch. */
  table: v.nullable(countSchema),
});

const sitterSchema = v.object({
  name: shortText,
  kind: kindSchema,
  /** While `away`, the seat is being kept. */
  presence: v.picklist(["here", "away", "left"]),
  wantsRematch: v.boolean(),
  /** Games won at this table. */
  wins: countSchema,
});

/** How far one racer has got. It holds nothing that would help another. */
const racerSchema = v.object({
  name: shortText,
  /** From 1, and shared by those who are level. */
  place: countSchema,
  points: v.number(),
  /** From 0 to 1. */
  progress: v.number(),
  /** Such as "word 3 of 5". */
  detail: shortText,
  isDone: v.boolean(),
});

const tableSchema = v.object({
  id: countSchema,
  game: shortText,
  /** Its rules in a few words. */
  description: longText,
  /** Who runs it: whoever opened it, or took over when they left. */
  host: shortText,
  phase: v.picklist(["waiting", "playing", "over"]),
  seats: countSchema,
  /** How many more could sit now. A race takes latecomers. */
  freeSeats: countSchema,
  /** By seat, once play has begun. */
  sitters: listOf(sitterSchema),
  watchers: countSchema,
  /** In the `room`'s list, once a race has begun. Best first. */
  racers: v.optional(listOf(racerSchema)),
  /** In that list too, while the clock of a race is running. */
  endsInMs: v.optional(v.number()),
});

export const resultSchema = v.object({
  game: shortText,
  description: longText,
  finishedAt: shortText,
  players: listOf(v.object({ name: shortText, kind: kindSchema, place: countSchema })),
});

const tallySchema = v.object({
  name: shortText,
  played: countSchema,
  won: countSchema,
  drawn: countSchema,
  points: v.number(),
});

/** How others can come in, for a projector to show. */
const invitationSchema = v.object({
  link: longText,
  ssh: v.optional(longText),
  code: v.optional(shortText),
});

/** Sent again if the name or the invitation changes. */
const welcomeSchema = messageSchema("welcome", {
  version: countSchema,
  name: shortText,
  isGuest: v.boolean(),
  /** The games for which a table can be opened. */
  games: listOf(shortText),
  invitation: v.optional(invitationSchema),
});

/** One game as this client may see it: whole at first, and then after each change. */
const gameSchema = messageSchema("game", {
  /** A rematch, and each leg of a race, has another. */
  id: shortText,
  game: shortText,
  /** The version of its rules. */
  rules: countSchema,
  /** Null for a watcher. */
  seat: v.nullable(countSchema),
  /** As in a record, where this client's own seat is the `human`. Sent when `from` is 0. */
  players: v.optional(
    listOf(v.object({ kind: v.picklist(["human", "bot", "peer"]), name: shortText })),
  ),
  /** How many moves have been played. */
  at: countSchema,
  view: v.unknown(),
  /** `events` follow this many earlier ones. */
  from: countSchema,
  events: v.array(v.unknown()),
  isYourTurn: v.boolean(),
  /** In real time: set while play stands still, to the time until it goes on. */
  startsInMs: v.optional(v.number()),
  /** How long is left for this move, where there is a limit. */
  dueInMs: v.optional(v.number()),
  outcome: v.optional(outcomeSchema),
});

const raceSchema = messageSchema("race", {
  /** Best first. */
  racers: listOf(racerSchema),
  legs: countSchema,
  /** Set during the countdown, in which no game is shown and `endsInMs` stands still. */
  startsInMs: v.optional(v.number()),
  endsInMs: v.number(),
  isOver: v.boolean(),
});

/** It is offered at each `hello` until it is `kept`. */
export const recordSchema = messageSchema("record", {
  id: shortText,
  seat: countSchema,
  isOfRace: v.boolean(),
  record: v.unknown(),
});

export const newsSchema = v.variant("type", [
  welcomeSchema,
  messageSchema("done", { ref: countSchema }),
  /** `cause` is a word for programs, and `reason` a sentence for people. */
  messageSchema("refused", { ref: v.optional(countSchema), cause: shortText, reason: longText }),
  /** The room is about to hang up. */
  messageSchema("bye", { cause: shortText, reason: longText, mayReturn: v.boolean() }),
  /** Not sent to those who are at a game in play. They get the latest when it ends. */
  messageSchema("room", {
    people: listOf(personSchema),
    tables: listOf(tableSchema),
    hasChat: v.boolean(),
  }),
  messageSchema("board", { leaders: listOf(tallySchema), recent: listOf(resultSchema) }),
  /** The table at which this client sits or watches. It follows the first `welcome`. */
  messageSchema("table", { table: v.nullable(tableSchema), seat: v.nullable(countSchema) }),
  gameSchema,
  raceSchema,
  recordSchema,
  /** Without a speaker, it is news from the room itself. */
  messageSchema("said", { speaker: v.optional(shortText), text: longText }),
  /** What was said in the lobby before this `hello`, oldest first. */
  messageSchema("earlier", { remarks: listOf(v.object({ speaker: shortText, text: longText })) }),
  messageSchema("pong", {}),
]);

export type News = v.InferOutput<typeof newsSchema>;
export type NewsOf<Type extends News["type"]> = Extract<News, { type: Type }>;
export type TableInfo = v.InferOutput<typeof tableSchema>;
export type Racer = v.InferOutput<typeof racerSchema>;
export type RoomResult = v.InferOutput<typeof resultSchema>;
export type Invitation = v.InferOutput<typeof invitationSchema>;
