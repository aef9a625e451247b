import { describe, expect, test } from "vitest";
import { findPlayable } from "../../src/app/catalogue.ts";
import { Sitting } from "../../src/app/playing/sitting.ts";
import { careerPlay } from "../../src/games/trek/career/play.ts";
import { Settings } from "../../src/kit/settings.ts";
import { expectFitAtEverySize } from "../support/sizes.ts";
import { openStage } from "../support/stage.ts";
import { at } from "../support/trek.ts";
import { careerScene, foe } from "../support/trek-career.ts";
import { careerBridge } from "../support/trek-career-bridge.ts";

const battle = () => ({
  klingons: [
    ...[1, 2, 3, 4].map((column) => foe(at(1, column), { fullStrength: 900 })),
    foe(at(4, 6), { strength: 100, fullStrength: 600 }),
    foe(at(7, 7), { kind: "commander", strength: 1400 }),
    foe(at(8, 1), { kind: "raider" }),
  ],
  energy: 3400,
  shields: 600,
  daysLeft: 19.9,
  damage: { longRangeSensor: 12.5 },
  bases: [at(1, 1), at(8, 8)],
  elsewhere: [foe(at(1, 1), { kind: "commander" }), foe(at(8, 8), { kind: "commander" })],
  sieges: [
    { quadrant: at(1, 1), fallsAt: 17.2 },
    { quadrant: at(8, 8), fallsAt: 15.1 },
  ],
});

/** A career whose every mission is one Klingon, a shot away. */
async function shortCareer(given, touch, position) {
  const { rulebook } = careerPlay;
  const start = ({ rank }) => ({
    state: careerScene({
      rank,
      klingons: [foe(at(4, 5), { strength: 100 })],
      elsewhere: [],
      basesLost: 1,
      ...position,
    }),
    events: [],
  });
  const play = { ...careerPlay, rulebook: { ...rulebook, rules: { ...rulebook.rules, start } } };
  const mode = { ...findPlayable("trek-career"), load: async () => play };
  const screen = openStage({ touch });
  const sitting = await Sitting.open(screen.visit, mode, { fromLauncher: false });
  sitting.playOn(new Settings(given));
  await screen.waitFor(/\S/);
  return screen;
}

async function win(screen) {
  await screen.type("p kill\n");
  await screen.advance(5000);
}

describe.each([false, true])("touch: %s", (touch) => {
  test.each(["", "p 1500", "j 8,1 at 2\n", "shields 200", "a\n", "preview j 8,1 at 2"])(
    "a crowded battle: %j",
    async (keys) => {
      const screen = await careerBridge(battle(), { touch });
      await screen.type(keys);
      await expectFitAtEverySize(screen, [/Energy +\d/, /Days( left)? +19.9/, /Klingons +\d/]);
    },
  );

  test("the coach of a Captain who needs a base", async () => {
    const screen = await careerBridge({ rank: 3, energy: 900, bases: [at(2, 4)] }, { touch });
    await expectFitAtEverySize(screen, ["We need a base", /warp\W+\d\./]);
  });

  test("the warning of a commander off the chart", async () => {
    const lurker = foe(at(8, 1), { kind: "commander" });
    const screen = await careerBridge(
      { energy: 600, elsewhere: [foe(at(8, 8)), lurker], uncharted: [lurker.quadrant] },
      { touch },
    );
    await screen.type("j 4,6\n");
    await expectFitAtEverySize(screen, ["This may be fatal", "862."]);
  });

  test("a defeat, with its lesson", async () => {
    const position = { klingons: [], elsewhere: [foe(at(8, 8))], daysLeft: 0.5 };
    const screen = await shortCareer({ rank: "3" }, touch, position);
    await screen.type("j 4,6\ny\n");
    await screen.advance(5000);
    await expectFitAtEverySize(screen, ["Time has run out", "speed."]);
  });

  test("from the service record to a promotion and the next rank", async () => {
    const screen = await shortCareer({}, touch);
    await expectFitAtEverySize(screen, ["Service record", "Admiral", "Destroy"]);
    await screen.press("down", "enter");
    expect(screen.text()).toContain("Win the rank before this one");
    await screen.press("up", "enter");
    await screen.waitFor("RED ALERT");
    await expectFitAtEverySize(screen, ["Phasers never miss"]);
    await win(screen);
    await expectFitAtEverySize(screen, ["PROMOTED TO LIEUTENANT!", "Score", "stars"]);
    await screen.press("enter");
    await screen.waitFor("Shields soak up");
    await expectFitAtEverySize(screen, ["PROMOTED TO LIEUTENANT", "Destroy"]);
    await screen.press("enter");
    await screen.waitFor("· Lieutenant");
  });

  test("the end of the war", async () => {
    const screen = await shortCareer({ rank: "5" }, touch);
    await win(screen);
    expect(screen.text()).toContain("THE WAR IS WON!");
    await screen.press("enter");
    await screen.waitFor("sue for peace");
    await expectFitAtEverySize(screen, ["Your career"]);
    await screen.press("enter");
    await screen.waitFor("Service record ─");
    await expectFitAtEverySize(screen, [/Admiral.*\d,\d{3}/]);
  });
});
