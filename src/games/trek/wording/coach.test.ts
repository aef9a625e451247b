import { expect, test } from "vitest";
import { deskAt, randomMove } from "../../../../test/support/trek.ts";
import { LocalTable } from "../../../engine/local-table.ts";
import { seededRandom } from "../../../engine/random.ts";
import { YOU } from "../../../engine/record.ts";
import { Settings } from "../../../kit/settings.ts";
import { safeKills } from "../computer/danger.ts";
import { trekPlay } from "../play.ts";
import { MOVEMENTS } from "../rules/types.ts";
import { lessonFor, lessonLines } from "./coach.ts";

const PANEL_WIDTH = 77;
const MOST_LESSONS = 80;

const firstMission = (movement, seed) => deskAt({ level: "first-mission", movement }, seed);

/** Does as the coach says until the game ends, and throws if that ever gets nowhere. */
function follow({ match, desk }) {
  const orders = [];
  let questions = 0;
  while (!match.outcome()) {
    // The bridge does this after each order, and plain mode before each lesson.
    desk.scanUnasked();
    const lesson = lessonFor(match.view(0), match.events);
    const movesBefore = match.moves.length;
    orders.push(lesson.order);
    desk.submit(lesson.order);
    if (desk.question?.wanted === "energy")
      desk.submit(`${safeKills(match.view(0)).at(-1).energy}`);
    if (desk.question?.wanted === "confirmation") {
      questions++;
      desk.submit("y");
    }
    const fits = lessonLines(lesson).every(
      (line) => line.replaceAll("`", "").length <= PANEL_WIDTH,
    );
    if (match.moves.length === movesBefore || orders.length > MOST_LESSONS || !fits) {
      throw new Error(`Seed ${match.seed}, after ${orders.join("; ")}: ${lessonLines(lesson)}`);
    }
  }
  return { orders, questions, ending: match.view(0).ending };
}

test.each([
  ["a damaged engine", "s558", /^s; l; j 3,4; t 6,6; w 53 2; j 4,5; /],
  ["something in the way", "s286", /; m \d,\d; j /],
])("where %s would stop the next jump, it teaches another order first", (_what, seed, taught) => {
  const { orders, ending } = follow(firstMission("exact", seed));
  expect(orders.join("; ")).toMatch(taught);
  expect(ending).toBe("won");
});

test.each(MOVEMENTS)("with %s movement, following it wins with no question asked", (movement) => {
  const failures = [];
  for (let game = 0; game < 1000; game++) {
    const { questions, ending } = follow(firstMission(movement, `${movement} ${game}`));
    if (questions > 0 || ending !== "won") failures.push(game);
  }
  expect(failures).toEqual([]);
});

test.each(MOVEMENTS)("with %s movement, typing what plain mode prints wins", async (movement) => {
  for (let game = 0; game < 250; game++) {
    const { match } = firstMission(movement, `plain ${game}`);
    const table = new LocalTable(match, { players: [YOU], agents: [] });
    let [output, linesTyped] = ["", 0];
    const lines = {
      say: (line) => {
        output += `${line}\n`;
      },
      async ask(prompt) {
        const offers = prompt.startsWith("Energy") ? /(\d+) kills/g : /Type "(.*?)"/g;
        return ++linesTyped > MOST_LESSONS ? undefined : [...output.matchAll(offers)].at(-1)[1];
      },
    };
    const session = {
      table,
      controls: table,
      settings: new Settings(),
      origin: "new",
      piped: false,
    };
    await trekPlay.plain.play(session, lines);
    expect(output, match.seed).toMatch(/VICTORY!\n$/);
  }
});

test("it has an order for wherever a player strays", () => {
  const endings = { won: 0, outOfTime: 0, destroyed: 0 };
  for (let game = 0; game < 120; game++) {
    const random = seededRandom(`stray ${game}`);
    const mission = firstMission(random.pick(MOVEMENTS), `stray ${game}`);
    const { match, desk } = mission;
    for (let turn = random.below(60); turn > 0 && !match.outcome(); turn--) {
      const lesson = random.below(4) === 0 && lessonFor(match.view(0), match.events);
      desk.cancel();
      if (lesson) desk.submit(lesson.order);
      else match.playText(randomMove(random));
    }
    desk.cancel();
    if (!match.outcome()) endings[follow(mission).ending]++;
  }
  expect(endings.won).toBeGreaterThan(4 * (endings.outOfTime + endings.destroyed));
});
