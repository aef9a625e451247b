import { describe, expect, test } from "vitest";
import { pitView, points, snake } from "../../../../test/support/snakepit.ts";
import { seededRandom } from "../../../engine/random.ts";
import { hungryBot } from "./hungry.ts";
import { randomBot } from "./random.ts";

const FAR = snake("6,6 6,6 6,6");
const ME = snake("3,3 3,4 3,5");

/** Every move that a bot makes in a position, over many draws. */
function movesOf(bot, snakes, options) {
  const [view, random] = [pitView(snakes, options), seededRandom("bots")];
  return [...new Set(Array.from({ length: 60 }, () => bot(view, random)))].sort().join(" ");
}

describe("random", () => {
  const hazards = (cells, damage) => ({ hazards: { cells: points(cells), damage } });
  test.each([
    ["avoids its neck", [ME, FAR], {}, "left right up"],
    ["avoids the edge", [snake("0,0 0,1 0,2"), FAR], {}, "right"],
    ["crosses an edge that wraps", [snake("0,0 0,1 0,2"), FAR], { wrap: true }, "left right up"],
    ["follows a tail", [ME, snake("2,1 2,2 2,3")], {}, "left right up"],
    ["avoids a tail that will stay", [ME, snake("2,1 2,2 2,3 2,3")], {}, "right up"],
    ["risks a head", [ME, snake("1,3 1,2 1,1 1,0")], {}, "left right up"],
    ["eats rather than starve", [{ ...ME, health: 1 }, FAR], { food: "4,3" }, "right"],
    ["avoids only a hazard that kills", [ME, FAR], hazards("2,3 4,3 4,3", 25), "left up"],
    ["moves even when doomed", [{ ...ME, health: 1 }, FAR], {}, "down left right up"],
  ])("%s", (_name, snakes, options, moves) => {
    expect(movesOf(randomBot, snakes, options)).toBe(moves);
  });
});

describe("hungry", () => {
  test.each([
    ["goes to the nearest food", [ME, FAR], { food: "5,3 0,0" }, "right"],
    ["goes round a body", [ME, snake("6,6 5,6 4,6 4,5 4,4 4,3 4,2 5,2")], { food: "5,3" }, "up"],
    ["leaves food in a pocket", [snake("1,0 1,1 0,1 0,2 0,3"), FAR], { food: "0,0" }, "right"],
    ["gives way to a head as long", [ME, snake("5,3 6,3 6,4")], { food: "4,3" }, "up"],
    [
      "does not give way to a shorter one",
      [snake("3,3 3,4 3,5 3,6"), snake("5,3 6,3 6,4")],
      { food: "4,3" },
      "right",
    ],
    [
      "goes round a hazard",
      [ME, FAR],
      { food: "5,3", hazards: { cells: points("4,3"), damage: 14 } },
      "up",
    ],
  ])("%s", (_name, snakes, options, moves) => {
    expect(movesOf(hungryBot, snakes, options)).toBe(moves);
  });

  // A snake of seven is crossing its way to the food, and its head is `past` cells beyond the way.
  test.each([
    ["runs into a person who has only just cut it off", 1, 1, true],
    ["has noticed the person a turn later", 1, 2, false],
    ["notices a bot at once", undefined, 1, false],
  ])("%s", (_name, people, past, crashes) => {
    const across = Array.from({ length: 7 }, (_, index) => `${7 + past - index},5`).join(" ");
    const view = pitView([snake(across), snake("7,6 7,7 7,8 7,9 7,10 6,10 5,10 4,10")], {
      board: 11,
      food: "7,3",
    });
    expect(hungryBot({ ...view, you: 1, people }, seededRandom("bots")) === "up").toBe(crashes);
  });
});
