import { expect, test } from "vitest";
import { run, tempFolder } from "./support/command.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";
import { flyCoached } from "./support/trek-career-bridge.ts";

const MISSION = ["trek", "--rank", "1", "--seed", "coached"];
const input = `${[...flyCoached("coached").orders, "y", "r"].join("\n")}\n`;

test.each(["--plain", "--spoken"])(
  "%s is played to a win, and on to the next rank",
  async (flag) => {
    const { status, stdout } = await run([...MISSION, flag], { input });
    expect(status).toBe(0);
    expect(stdout).toMatch(/Klingon at \d,\d, strength \d+/);
    expect(stdout).toContain("No promotion: this game was piped.");
    expect(stdout).toMatch(/VICTORY!\nNext rank\?[\s\S]*Lieutenant's mission[\s\S]*Shields down\./);
  },
);

test.each(["--plain", "--spoken"])("%s previews a warp for nothing, and truly", async (flag) => {
  const args = ["trek", "--rank", "4", "--seed", "s6", flag];
  const { stdout } = await run(args, { input: "preview j\n5,7 at 7\nr\nj 5,7 at 7\nr\nq\n" });
  const said = stdout.replaceAll("\n", " ");
  const [, days, energy] = /Preview only.*?Warp 7: ([\d.]+) days? and (\d+) energy/.exec(said);
  const daysLeft = [...said.matchAll(/mission, ([\d.]+) days left/g)].map(([, left]) =>
    Number(left),
  );
  expect(daysLeft).toEqual([22, 22 - Number(days)]);
  expect(said).toMatch(new RegExp(`energy ${4000 - Number(energy)}`, "i"));
});

test("plain mode breaks the briefing into lines that fit", async () => {
  const { stdout } = await run(["trek", "--rank", "3", "--plain"], { input: "q\n" });
  expect(stdout).toContain("Orders: Destroy");
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("a mission is begun from the service record, left and resumed", async () => {
  const home = tempFolder();
  const terminal = openTerminal(["trek", "career"], { home });
  await terminal.waitFor("Service record");
  terminal.send(KEYS.enter);
  await terminal.waitFor("Day 0 of");
  terminal.send(`rest 2${KEYS.enter}`);
  await terminal.waitFor("Day 2 of");
  terminal.send(`q${KEYS.enter}`);
  await terminal.exited;
  const { stdout } = await run(["resume", "--plain"], { home, input: "q\n" });
  expect(stdout).toContain("Ensign's mission");
});
