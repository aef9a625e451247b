import * as v from "valibot";
import { expect, test } from "vitest";
import { Match } from "../../../engine/match.ts";
import { Problem } from "../../../engine/problem.ts";
import { seededRandom } from "../../../engine/random.ts";
import { Settings } from "../../../kit/settings.ts";
import { layOutPit } from "../screen/layout.ts";
import { snakepitRoom } from "./entry.ts";
import { BOARD, LEVEL } from "./settings.ts";

const { game } = snakepitRoom;
const offerFor = async (given) => game.offer(await snakepitRoom.options(new Settings(given)), 8);
const viaJson = (schema, value) => v.parse(schema, JSON.parse(JSON.stringify(value)));

test("every board and map of the form holds eight, in a setup that a record can hold", async () => {
  const forms = [BOARD, LEVEL].flatMap(({ flag, choices }) =>
    choices.map((it) => ({ [flag]: it })),
  );
  for (const given of forms) {
    const [setup] = await (await offerFor(given)).deal(undefined, 8, 0);
    expect(v.parse(game.rulebook.setupSchema, setup)).toEqual(setup);
  }
});

test("the usual board fits an upright phone whole, with eight snakes", async () => {
  const offer = await game.offer(undefined, 8);
  const [setup] = await offer.deal(undefined, 8, 3);
  expect([offer.description, setup.people]).toEqual(["15×15, first to 3", 3]);
  expect(layOutPit(setup, 8, { width: 40, height: 23 }).scrolls).toBe(false);
});

test("its description names whatever is unusual", async () => {
  const { description } = await offerFor({ map: "pond", wrap: "on", speed: "7", rounds: "1" });
  expect(description).toBe("pond, wrap, speed 7, one round");
});

test.each([
  [{ board: { width: 26, height: 7 } }, "board.width"],
  [{ map: "maps/mine.txt" }, "not one of Snake's levels"],
  [{ map: { name: "mine", rows: ["....."] } }, "not one of Snake's levels"],
  [{ map: "pond", board: { width: 7, height: 7 } }, "not both"],
  [{ firstTo: 6 }, "firstTo"],
  [{ speed: 11 }, "speed"],
  [{ vs: "viper" }, "vs"],
])("%j is refused", async (options, why) => {
  const error = await game.offer(options, 2).catch((thrown) => thrown);
  expect([error instanceof Problem, error.message]).toEqual([true, expect.stringContaining(why)]);
});

test("all through a match, views and events read back, and each round ends in a break", async () => {
  const [setup] = await (await offerFor({ board: "7x7", rounds: "2" })).deal(undefined, 3, 0);
  const match = new Match(game.rulebook, setup, "test");
  const [bot, random] = [game.rulebook.bots[0].create(), seededRandom("bot")];
  let breaks = 0;
  while (!match.outcome()) {
    const view = match.view(match.toMove());
    expect(viaJson(game.viewSchema, view)).toEqual(view);
    if (game.tempo.breakMs(match.play(bot(view, random))) > 0) breaks++;
  }
  expect(viaJson(v.array(game.eventSchema), match.events)).toEqual(match.events);
  expect(breaks).toBe(match.view(0).round);
});
