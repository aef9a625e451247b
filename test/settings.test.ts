import { Command } from "commander";
import { expect, test } from "vitest";
import { FormValues } from "../src/app/launcher/form-values.ts";
import { botSetting } from "../src/kit/bot-setting.ts";
import { joinValues, repeatable, Settings, splitValues } from "../src/kit/settings.ts";
import { addCommand, readSettings } from "../src/node/commands/options.ts";

const about = { flag: "vs", label: "Rivals", help: "", unset: "hungry", names: ["hungry"] };
const VS = repeatable(botSetting({ ...about, takesAddress: true }), 3);

test.each([[["a"]], [["a", "b", "a"]], [["a,", ",b", "c, d", ",,"]], [["one\ntwo", ""]], [[""]]])(
  "the list %j comes back as it went",
  (values) => expect(splitValues(joinValues(values))).toEqual(values),
);

test("a huge value, as a save may hold, does not overflow the stack", () => {
  expect(splitValues("x".repeat(20_000_000))).toHaveLength(1);
});

test("a flag given several times is a list, which a form shows as the same flags", () => {
  const command = addCommand(new Command(), { name: "pit", summary: "", settings: [VS] });
  const flags = ["--vs", "Hungry", "--vs", "exec:bot 1,2", "--vs", "http://localhost:8000/a"];
  const settings = readSettings(command.parse(flags, { from: "user" }), [VS]);
  expect(settings.get(VS)).toEqual([
    { kind: "built-in", name: "hungry" },
    { kind: "program", command: "bot 1,2" },
    { kind: "address", url: "http://localhost:8000/a" },
  ]);
  expect(new FormValues([VS], settings).flags()).toEqual(flags.with(3, '"exec:bot 1,2"'));
  expect(new Settings().get(VS)).toEqual([]);
});

test.each([
  ["hungry,viper", '--vs takes hungry, exec:COMMAND or an http:// address, not "viper".'],
  ["python3 bot.py", 'not "python3 bot.py"'],
  ["exec: ", 'not "exec:"'],
  ["http://", 'not "http://"'],
  ["", 'not ""'],
  ["hungry, hungry, hungry, hungry", "--vs takes at most 3, not 4."],
])("%j is refused", (text, message) => expect(() => VS.read(text)).toThrow(message));

test("a list reaches out if any of its bots does", () => {
  const texts = ["hungry, hungry", "hungry, EXEC:ls", "hungry,https://localhost"];
  expect(texts.map(VS.reachesOut)).toEqual([false, true, true]);
});
