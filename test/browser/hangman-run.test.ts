import { test } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { runDealer } from "../../src/games/hangman/run/dealer.ts";
import { Settings } from "../../src/kit/settings.ts";
import { openSite, PHONE } from "./support.ts";

test("a link opens a run on a topic, which is played by touch and outlasts a reload", async () => {
  const dealer = await runDealer(new Settings({ topic: "animals" }));
  const [{ word }] = (await dealer.deal(seededRandom("deal/zoo"))).setup.words;
  const tab = await openSite(PHONE, "#game=hangman-run&topic=animals&seed=zoo");
  await tab.waitFor("Word 1/30 · animals");
  await tab.tapButtons(...new Set(word.toUpperCase()));
  await tab.waitFor("FLAWLESS!");
  await tab.photograph("hangman-run-between-words");
  await tab.tapButtons("Next word");
  await tab.waitFor("Word 2/30");
  await tab.page.reload();
  await tab.pick("Continue (1)");
  await tab.waitFor("newest first");
  await tab.pick("Hangman");
  await tab.waitFor("Word 2/30");
  await tab.photograph("hangman-run");
});
