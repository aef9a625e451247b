// Holds docs/room-protocol.md to the schemas, the limits and a running room.

import fs from "node:fs";
import { marked } from "marked";
import { expect, test } from "vitest";
import { MAX_CHAT_LENGTH } from "../src/net/limits.ts";
import { MAX_NEWS_BYTES, MAX_REQUEST_BYTES, PROTOCOL_VERSION } from "../src/net/room/limits.ts";
import { newsSchema } from "../src/net/room/news.ts";
import { CAUSES } from "../src/net/room/refusal.ts";
import { anyRequestSchema } from "../src/net/room/requests.ts";
import * as limits from "../src/net/room/server/limits.ts";
import { openRoom, realGames, settle } from "./support/room.ts";
import { countDown } from "./support/room-tables.ts";

const PAGE = fs.readFileSync(new URL("../docs/room-protocol.md", import.meta.url), "utf8");
const TOKENS = marked.lexer(PAGE);

/** The rows of the table whose headings begin like this, by their first cells. */
function tableOf(...headings) {
  const { rows } = TOKENS.find(({ header }) =>
    headings.every((text, at) => header?.[at].text === text),
  );
  const cells = rows.map((row) => row.map(({ text }) => text.replaceAll("`", "")));
  return Object.fromEntries(cells.map(([first, ...rest]) => [first, rest]));
}

const secondColumn = (table) =>
  Object.fromEntries(Object.entries(table).map(([key, [cell]]) => [key, cell]));
const messagesIn = (schema) => schema.options?.flatMap(messagesIn) ?? [schema];
const inner = (schema) =>
  schema.wrapped || schema.item ? inner(schema.wrapped ?? schema.item) : schema;

function fieldsOf({ entries }, ...except) {
  return Object.entries(entries)
    .filter(([name]) => !except.includes(name))
    .map(([name, { type }]) => (type === "optional" ? `${name}?` : name))
    .join(", ");
}

function fieldsByType(schema, ...except) {
  return Object.fromEntries(
    messagesIn(schema).map((one) => [one.entries.type.literal, fieldsOf(one, "type", ...except)]),
  );
}

test("it gives the version, and every request, piece of news and cause, with their fields", () => {
  expect(PAGE).toContain(`\nVersion ${PROTOCOL_VERSION}. `);
  expect(secondColumn(tableOf("`type`", "Fields", "Does"))).toEqual(
    fieldsByType(anyRequestSchema, "ref"),
  );
  expect(secondColumn(tableOf("`type`", "Fields", "Comes"))).toEqual(fieldsByType(newsSchema));
  expect(Object.keys(tableOf("`cause`"))).toEqual(CAUSES);
});

test("it gives the fields of every object in the news", () => {
  const objects = {};
  const collect = ({ entries }) => {
    for (const [name, schema] of Object.entries(entries)) {
      // These two are described in words.
      if (!inner(schema).entries || ["players", "table"].includes(name)) continue;
      objects[name] = fieldsOf(inner(schema));
      collect(inner(schema));
    }
  };
  messagesIn(newsSchema).forEach(collect);
  expect(secondColumn(tableOf("Object"))).toEqual(objects);
});

test("it gives every game's kind and seats", async () => {
  const described = [...(await realGames())].map(([name, { kind, tempo, seats }]) => [
    name,
    kind === "race" ? "A race" : tempo ? "Real time" : "In turns",
    seats.least === seats.most ? `${seats.most}` : `${seats.least} to ${seats.most}`,
  ]);
  const rows = Object.entries(tableOf("`game`")).map(([name, [kind, seats]]) => [
    name,
    kind,
    seats,
  ]);
  expect(rows).toEqual(described);
});

test("it gives the limits that the room has", () => {
  const [KIB, MIB] = [1024, 1024 * 1024];
  const rate = ({ burst, perSecond }) =>
    `${burst} at once, then ${perSecond < 1 ? `1 in ${1 / perSecond} seconds` : `${perSecond} a second`}`;
  const grouped = (number) => number.toLocaleString("en");
  expect(Object.values(secondColumn(tableOf("Of")))).toEqual([
    `${MAX_REQUEST_BYTES / KIB} KiB, nested 16 deep`,
    `${MAX_NEWS_BYTES / MIB} MiB`,
    rate(limits.REQUEST_RATE),
    `${limits.STINT_MS} ms of work at a time`,
    `${limits.MAX_WAITING_REQUESTS}, or ${limits.MAX_WAITING_BYTES / KIB} KiB`,
    `${limits.MAX_BACKLOG_BYTES / MIB} MiB, besides the longest piece`,
    `${limits.MAX_INSIDE}, and ${limits.MAX_INSIDE_FROM_ADDRESS} from one address`,
    `${limits.MAX_OUTSIDE}, each for ${limits.MAX_OUTSIDE_MS / 60_000} minutes`,
    rate(limits.CONNECTION_RATE),
    rate(limits.NEW_PLAYER_RATE),
    rate(limits.WRONG_GUESS_RATE),
    `${limits.MAX_SILENCE_MS / 1000} seconds`,
    `${limits.MAX_IDLE_MS / 3_600_000} hours`,
    `${MAX_CHAT_LENGTH} code points`,
    rate(limits.CHAT_RATE),
    rate(limits.GROUP_CHAT_RATE),
    rate(limits.RENAME_RATE),
    rate(limits.GAME_RATE),
    rate(limits.GAME_RATE_FROM_ADDRESS),
    grouped(limits.MAX_PLAYERS),
    `${limits.MAX_HELD_GAMES_EACH} for a player, and ${grouped(limits.MAX_HELD_GAMES)} or ${limits.MAX_HELD_BYTES / MIB} MiB in all`,
  ]);
});

test("its exchange is what a room says", async () => {
  const opened = await openRoom({ code: "482-913-7756" });
  const client = opened.connect();
  const { text } = TOKENS.find(({ type }) => type === "code");
  const [shownId] = text.match(/[\da-f]{16}-1/);
  const withRealId = (line) => line.slice(2).replace(shownId, client.last("game")?.id);
  let heard = 0;
  for (const line of text.split("\n")) {
    if (line.startsWith(">")) {
      client.send(withRealId(line));
      await settle();
    } else {
      await expect.poll(() => client.news[heard], { timeout: 60_000 }).toBeDefined();
      expect(client.news[heard++]).toMatchObject(JSON.parse(withRealId(line).replaceAll(",…", "")));
      if (line.includes("startsInMs")) await countDown(opened, client);
    }
  }
  expect(client.news).toHaveLength(heard);
});
