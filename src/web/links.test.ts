import { expect, onTestFinished, test, vi } from "vitest";
import { openStage } from "../../test/support/stage.ts";
import { findGame, PLAYABLES } from "../app/catalogue.ts";
import { Settings } from "../kit/settings.ts";
import { writeLinkText } from "./link-text.ts";
import { isLocal, linkTo, readDailyLink, readLink } from "./links.ts";

const GIVEN = { words: "pets.txt", chances: "8", seed: "why?ref=me" };
const MADE = `#${writeLinkText("hangman", new URLSearchParams({ ...GIVEN, "words.data": "Y2F0IGRvZyBlZWw" }))}`;

const read = (hash) => readLink(hash, { add: (name) => name })?.settings.given;

test("a made link is refused wherever it is cut, once past the game's name", () => {
  expect(read(MADE)).toEqual(GIVEN);
  for (let length = "#game=hangman&g".length; length < MADE.length; length++) {
    expect(() => read(MADE.slice(0, length))).toThrow(/cut short|no setting/);
  }
  expect(() => read(MADE.replace("IGRv", ""))).toThrow("cut short or damaged");
});

test("a made link has no field that the first release would refuse, and can be edited", () => {
  const fields = new URLSearchParams(MADE.slice(1));
  expect(fields.get("game")).toBe("hangman");
  expect(new Set(fields.keys())).toEqual(new Set(["game", "words.data", ...Object.keys(GIVEN)]));
  expect(read(MADE.replace("chances=8", "chances=9")).chances).toBe("9");
});

test("a link without a check is refused where its Base64 shows a cut", () => {
  expect(read("#game=hangman&words=a&words.data=Y2F0IGRvZw==")).toEqual({ words: "a" });
  expect(() => read("#game=hangman&words=a&words.data=Y2F0IGR")).toThrow("cut short");
});

test.each(["&utm_source=x", "?utm_source=x&utm_medium=y", "&fbclid=1", "&mc_eid=2", ")."])(
  "%s after a link is ignored",
  (added) => expect(read(MADE + added)).toEqual(GIVEN),
);

test("tracking alone is no link", () => expect(read("#utm_source=x")).toBeUndefined());

test.each([
  ["chanses=8", /"chanses", which is no setting.*chances/],
  ["min_length=4", '"min_length"'],
  ["chances=99", "In the link, chances takes"],
  ["level=easy&words.data=Y2F0", "level cannot be used with words"],
])("%s is pointed out", (field, complaint) => {
  expect(() => read(`#game=hangman&utm_source=x&${field}`)).toThrow(complaint);
});

test.each([
  ["http://127.0.0.1:7448/", true],
  ["http://127.1.2.3/", true],
  ["http://LOCALHOST/", true],
  ["http://[::1]:7448/", true],
  ["http://0.0.0.0/", true],
  ["file:///site/index.html", true],
  ["http://192.168.1.4:7448/", false],
  ["https://localhost.example/", false],
])("whether %s is local: %s", (address, expected) => {
  expect(isLocal(new URL(address))).toBe(expected);
});

test("a setting that takes several may be repeated, or given as a list", () => {
  for (const fields of ["vs=viper&vs=random", "vs=viper,random"]) {
    const { game, settings } = readLink(`#game=snakepit&${fields}`, {});
    const rivals = settings.get(game.settings.find(({ flag }) => flag === "vs"));
    expect(rivals.map(({ name }) => name)).toEqual(["viper", "random"]);
  }
});

test.each([
  "vs=exec:ls",
  "vs=+EXEC%3Als",
  "vs=hungry&vs=exec:ls&vs=hungry",
  "vs=3+hungry,http://localhost:8000",
])("a link cannot name a program or an address: %s", (fields) => {
  expect(() => read(`#game=snakepit&${fields}`)).toThrow("cannot name a program or an address");
});

test.each(PLAYABLES.map(({ name }) => name))("a link can name %s, with a seed", (name) => {
  const { game, settings } = readLink(`#game=${name}&seed=friday`, {});
  expect([game.name, settings.given]).toEqual([name, { seed: "friday" }]);
});

test("a link can name a daily game", () => {
  expect(readDailyLink("#daily=Trek.").name).toBe("trek");
  expect(readDailyLink("#game=trek")).toBeUndefined();
  expect(() => readDailyLink("#daily=chess")).toThrow('no game called "chess"');
});

test.each(["snake", "snakepit"])("a link to %s carries a map from the editor", async (name) => {
  vi.stubGlobal("location", { href: "https://a.test/" });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { visit } = openStage({ stored: new Map([["games/snake/mine.txt", "#..#"]]) });
  const { address } = await linkTo(visit, findGame(name), new Settings({ map: "mine" }));
  const add = (file, bytes) => `${file}: ${new TextDecoder().decode(bytes)}`;
  expect(readLink(new URL(address).hash, { add }).settings.given.map).toBe("mine.txt: #..#");
});
