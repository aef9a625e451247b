// Holds the limits in docs/serve.md to those in the source.

import fs from "node:fs";
import { marked } from "marked";
import { expect, test } from "vitest";
import { loadRoomGames } from "../src/app/room/entries.ts";
import { MAX_SIDE } from "../src/games/battleship/rules/setup.ts";
import { MAX_LEGS, MAX_LISTED_WORDS } from "../src/games/hangman/room/offer.ts";
import { ROOM_SIDES } from "../src/games/snakepit/room/settings.ts";
import { PING_MS, SILENCE_MS } from "../src/net/limits.ts";
import { SEAT_KEPT_MS } from "../src/net/room/limits.ts";
import { GAME_RATE, GAME_RATE_FROM_ADDRESS } from "../src/net/room/server/limits.ts";
import * as tables from "../src/net/room/server/tables/limits.ts";
import * as web from "../src/node/serve/http/limits.ts";
import * as ssh from "../src/node/serve/ssh/limits.ts";

const [SECOND, MINUTE, KIB, MIB] = [1000, 60_000, 1024, 1024 * 1024];
const TOKENS = marked.lexer(fs.readFileSync(new URL("../docs/serve.md", import.meta.url), "utf8"));

/** The numbers in each row of the table of limits under this heading. */
function figuresOf(heading) {
  const { rows } = TOKENS.find(({ header }) => header?.[0].text === heading);
  return rows.map(([, { text }]) => text.replaceAll(",", "").match(/\d+/g).map(Number));
}

const rate = ({ burst, perSecond }, unit = 1) => [burst / unit, perSecond / unit];

test("the web port", () => {
  expect(figuresOf("The web port")).toEqual([
    [web.MAX_SOCKETS, web.MAX_SOCKETS_BY_ADDRESS],
    [web.REQUEST_MS / SECOND],
    rate(web.SOCKET_RATE),
    [...rate(web.ADDRESS_RATE), web.MAX_WAITING_BY_ADDRESS],
    [1, web.BYTES_AS_REQUEST / KIB],
    [web.MAX_UNANSWERED, web.MAX_LINES_AT_ONCE],
    [web.STALL_MS / SECOND],
    [(SILENCE_MS + PING_MS) / SECOND],
  ]);
});

test("tables", async () => {
  const games = await loadRoomGames();
  const seats = (game) => games.get(game).seats.most;
  const trekMinutes = games.get("trek").timeLimitMs(1) / MINUTE;
  expect(figuresOf("Tables")).toEqual([
    [tables.MAX_TABLES],
    [GAME_RATE.burst, 1, 1 / GAME_RATE.perSecond, ...rate(GAME_RATE_FROM_ADDRESS)],
    [tables.MAX_BOTS_AT_TABLE, tables.MAX_BOTS],
    [seats("battleship"), MAX_SIDE, MAX_SIDE],
    [seats("snakepit"), ROOM_SIDES.max, ROOM_SIDES.max, tables.MAX_TICKS],
    [seats("hangman"), MAX_LEGS, MAX_LISTED_WORDS, trekMinutes, tables.MAX_MOVES_IN_LEG],
    [tables.MOVE_MS.person / MINUTE, tables.MOVE_MS.program / MINUTE],
    [SEAT_KEPT_MS / MINUTE],
    [tables.IDLE_TABLE_MS / MINUTE, tables.RESTORED_TABLE_MS / MINUTE],
  ]);
});

test("SSH", () => {
  expect(figuresOf("SSH")).toEqual([
    [ssh.MAX_VISITS, ssh.MAX_VISITS_BY_KEY],
    [ssh.MAX_THREADS, ssh.THREAD_MEMORY_MIB],
    [ssh.MAX_SOCKETS, ssh.MAX_SOCKETS_BY_ADDRESS],
    rate(ssh.CONNECTION_RATE),
    [ssh.SIGN_IN_MS / MINUTE, ssh.MAX_WRONG_CODES],
    [ssh.IDLE_MS / MINUTE],
    [ssh.MAX_SIZE.width, ssh.MAX_SIZE.height],
    rate(ssh.RECEIVED_BYTES, KIB),
    rate(ssh.TYPED_BYTES, KIB),
    [...rate(ssh.EVENT_RATE), ssh.MAX_WAITING_EVENTS],
    [ssh.MAX_UNSENT_BYTES / MIB],
    [ssh.MAX_STORED_BYTES / MIB, ssh.MAX_PLAYER_FOLDERS],
  ]);
});
