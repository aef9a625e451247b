// A room that does not keep to the protocol must hold no player, and put none out unasked.

import * as v from "valibot";
import { expect, test } from "vitest";
import { scriptedRoom, tableNews } from "../../../test/support/scripted-room.ts";
import { openStage } from "../../../test/support/stage.ts";
import { Match } from "../../engine/match.ts";
import { seededRandom } from "../../engine/random.ts";
import { enterRoom } from "./enter.ts";
import { loadRoomGames } from "./entries.ts";

const NO_TABLE = { type: "table", table: null, seat: null };

async function enter(...state) {
  const room = scriptedRoom();
  const screen = Object.assign(openStage({ door: room.door }), { room, hasLeft: false });
  const staying = enterRoom(screen.visit, { fromLauncher: true });
  screen.visit.lifetime.watch(staying.then(() => (screen.hasLeft = true)));
  await expect.poll(() => room.last("hello")).toBeDefined();
  const games = ["battleship", "hangman"];
  room.tell({ type: "welcome", version: 1, name: "Ada", isGuest: false, games }, ...state);
  room.done("hello");
  return screen;
}

test.each(["battleship", "hangman"])("a game of %s that never comes can be left", async (game) => {
  const screen = await enter(tableNews("playing", { game }));
  const shown = () => screen.advance(100).then(screen.text);
  await expect.poll(shown).toContain("Waiting for the game");
  await screen.press("escape");
  screen.room.tell(NO_TABLE);
  screen.room.done("leave");
  await screen.waitFor("You are Ada");
});

test("a table that cannot be left ends the stay", async () => {
  const screen = await enter(tableNews("waiting", { game: "battleship" }));
  await screen.waitFor("Ada's table");
  await screen.press("escape");
  screen.room.refuse("leave", "not-now");
  await screen.advance(0);
  expect(screen.hasLeft).toBe(true);
});

test("a table that is gone as soon as it is given leaves the player in the lobby", async () => {
  const screen = await enter();
  await screen.waitFor("You are Ada");
  screen.room.tell(tableNews("waiting"), NO_TABLE);
  await screen.advance(0);
  expect(screen.hasLeft).toBe(false);
  await screen.press("b");
  await screen.waitFor("No game has been finished yet.");
});

const HUGE = 200_000_000;

test.each([
  ["hangman", (view) => (view.chancesLeft = HUGE)],
  ["snakepit", (view) => (view.firstTo = HUGE)],
  ["snakepit", (view) => (view.wins[0] = HUGE)],
  ["battleship", (view) => (view.own.afloat[0].length = HUGE)],
])("%s: a number that is drawn as so many marks is held to the rules", async (name, spoil) => {
  const { offer, rulebook, viewSchema } = (await loadRoomGames()).get(name);
  const [setup] = await (await offer(undefined, 2)).deal(seededRandom("deal"), 2, 2);
  const view = JSON.parse(JSON.stringify(new Match(rulebook, setup, "seed").view(0)));
  expect(v.is(viewSchema, view)).toBe(true);
  spoil(view);
  expect(v.is(viewSchema, view)).toBe(false);
});
