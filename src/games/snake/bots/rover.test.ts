import { describe, expect, test } from "vitest";
import { obstacleMaps } from "../../../../test/support/obstacle-maps.ts";
import { canSurvive, handOvers } from "../../../../test/support/snake-survival.ts";
import { Match } from "../../../engine/match.ts";
import { seededRandom } from "../../../engine/random.ts";
import { Grid } from "../../../field/maps/grid.ts";
import { openMap } from "../../../field/maps/maps.ts";
import { snakeRulebook } from "../rulebook.ts";
import { createAutopilot } from "./autopilot.ts";
import { stretchToBypass } from "./bypass.ts";
import { Circuit } from "./circuit.ts";
import { Ground } from "./ground.ts";
import { Reshaper } from "./reshaper.ts";
import { Survivor } from "./survivor.ts";
import { Timetable } from "./timetable.ts";

const MAPS = obstacleMaps({ width: 21, height: 13 }, "test");

const setupOf = (map, fairFood = true) => ({
  name: "test",
  ...map,
  wrap: false,
  speed: 5,
  fairFood,
});

function play(match, steps = match.view(0).capacity ** 2) {
  const bot = createAutopilot();
  for (let left = steps; left > 0 && !match.outcome(); left--) match.play(bot(match.view(0)));
  return match.view(0);
}

/** The snake is drawn from its tail, `a`, to its head. `*` is the food. */
function scene(picture) {
  const grid = new Grid(picture.map((row) => row.replace(/[^#]/g, ".")));
  const marks = picture.join("");
  const body = [...marks.replace(/[^a-z]/g, "")].sort().map((mark) => marks.indexOf(mark));
  const ground = new Ground(grid);
  const snake = new Timetable(grid.size);
  snake.reset(body);
  const survivor = new Survivor(ground, snake, marks.replaceAll("#", "").length);
  const food = marks.includes("*") ? marks.indexOf("*") : undefined;
  return { grid, ground, snake, body, survivor, food };
}

function isLoop(grid, cells) {
  const isJoined = cells.every((cell, index) => grid.directionBetween(cells.at(index - 1), cell));
  return isJoined && new Set(cells).size === cells.length;
}

const cellsOf = (circuit) => Array.from({ length: circuit.length }, (_, at) => circuit.cellAt(at));

describe("the survivor", () => {
  const POCKET = ["#########", "#abcdef##", "##....g##", "##...ih##", "#########"];

  test("needs no cells to spare on a way to the tail", () => {
    const { survivor, body } = scene(["####", "#ab#", "#dc#", "####"]);
    expect(survivor.escape({ food: undefined, spare: 3 })).toEqual({ steps: [], circuit: body });
  });

  test("winds about in a pocket until the body has moved on", () => {
    const { grid, survivor } = scene([
      "#############",
      "#abcdefghij##",
      "######....k##",
      "######...ml##",
      "#############",
    ]);
    const { steps, circuit } = survivor.escape({ food: undefined, spare: 0 });
    expect([steps, isLoop(grid, circuit)]).toEqual([[], true]);
    expect(circuit.length).toBeGreaterThanOrEqual(13);
  });

  test("allows for food that has yet to fall", () => {
    const { survivor, food } = scene(["######", "#abcd#", "##.#e#", "##.*f#", "######"]);
    expect(survivor.isSafe([food], { food, spare: 1 })).toBe(true);
    expect(survivor.isSafe([food], { food, spare: 2 })).toBe(false);
  });

  test("will not eat in a dead end, but will on the way to a room", () => {
    const eats = (end) => {
      const { survivor, food } = scene([
        "###########",
        `#abcd*.${end}#`,
        `#######${end}#`,
        "###########",
      ]);
      return survivor.isSafe([food], { food, spare: 0 });
    };
    expect([eats("..."), eats("..#"), eats("###")]).toEqual([true, false, false]);
  });

  test("takes the longer way when both are lost", () => {
    const { survivor } = scene(["#########", "#..d....#", "###c#####", "#.ab#####", "#########"]);
    expect(survivor.escape({ food: undefined, spare: 0 })).toEqual({ steps: [13, 14, 15, 16] });
  });

  test("leaves the snake as it found it", () => {
    const { survivor, snake } = scene(POCKET);
    const before = [snake.head, snake.length, ...snake.enteredAt];
    survivor.escape({ food: undefined, spare: 3 });
    expect([snake.head, snake.length, ...snake.enteredAt]).toEqual(before);
  });
});

describe("a circuit", () => {
  const DOOR = ["#######", "#abcde#", "#p#*#f#", "#o#.#g#", "#nmlkh#", "####ji#", "#######"];

  test("is bypassed by its shorter side", () => {
    const { grid, ground, body, food } = scene(DOOR);
    const leastChance = { fraction: () => 0 };
    const missed = stretchToBypass(ground, new Circuit(grid.size, body), food, leastChance);
    expect(missed.map((cell) => DOOR.join("")[cell]).join("")).toBe("mnopab");
  });

  test("stays a loop that holds the snake, however it is reshaped", () => {
    for (const map of MAPS) {
      const match = new Match(snakeRulebook, setupOf(map), "test");
      const view = play(match, 600);
      const grid = new Grid(view.map);
      const [ground, snake] = [new Ground(grid), new Timetable(grid.size)];
      snake.reset(view.body.map((point) => grid.cellAt(point)).reverse());
      const food = grid.cellAt(view.food);
      const found = new Survivor(ground, snake, view.capacity).escape({ food, spare: 0 });
      for (const cell of found.steps) snake.advance(cell);
      const circuit = new Circuit(grid.size, found.circuit);
      const reshaper = new Reshaper(ground, snake, circuit, food, seededRandom(map.name));
      for (let step = 0; step < 250; step++) {
        if (step % 50 === 0) reshaper.startLap();
        reshaper.reshape();
        const next = circuit.step();
        expect(snake.canEnter(next) && isLoop(grid, cellsOf(circuit))).toBe(true);
        snake.advance(next);
      }
    }
  });
});

describe("the autopilot, away from lanes", () => {
  test.each(MAPS)("covers most of $name with fair food, and ends the game", (map) => {
    const match = new Match(snakeRulebook, setupOf(map), "test");
    const { length, capacity } = play(match, 4 * match.view(0).capacity ** 2);
    expect(match.outcome()).toBeDefined();
    expect(length / capacity).toBeGreaterThan(map.name === "narrow maze" ? 0.4 : 0.7);
  });

  test("eats in a room with one door, and comes out again", () => {
    const rows = [
      "###############",
      "#.......#.....#",
      "#.............#",
      "#.......#.....#",
      "#..#....#.....#",
      "#.......#.....#",
      "#.......#######",
      "###############",
    ];
    for (let seed = 0; seed < 10; seed++) {
      const { length } = play(new Match(snakeRulebook, setupOf({ rows }), String(seed)));
      expect(length).toBeGreaterThanOrEqual(38);
    }
  });

  test("plays the same from the view alone, to the end of a hungry game", () => {
    const rows = [
      "########",
      "#...#..#",
      "#......#",
      "#...#..#",
      "#......#",
      "#..#####",
      "########",
    ];
    const match = new Match(snakeRulebook, setupOf({ rows }), "test");
    const bot = createAutopilot();
    let hungriest = 0;
    while (!match.outcome()) {
      const view = match.view(0);
      const move = bot(view);
      expect(createAutopilot()(JSON.parse(JSON.stringify(view)))).toBe(move);
      hungriest = Math.max(hungriest, view.hunger);
      match.play(move);
    }
    expect(hungriest).toBeGreaterThan(4 * match.view(0).capacity);
  });
});

test.each([openMap({ width: 13, height: 11 }), ...MAPS.slice(1, 4)])(
  "handed a snake on $name, the autopilot lives for 20 steps wherever anyone could",
  (map) => {
    const handOver = handOvers(setupOf(map), "test");
    const random = seededRandom("player");
    const fates = Array.from({ length: 30 }, () => {
      const match = handOver(random);
      const could = canSurvive(match.view(0), 20);
      play(match, 20);
      return { could, did: match.outcome()?.winner !== null };
    });
    expect(fates.filter(({ could, did }) => could !== did)).toEqual([]);
    expect(new Set(fates.map(({ could }) => could)).size).toBe(2);
  },
);
