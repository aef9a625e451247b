import path from "node:path";
import { expect, test } from "vitest";
import { run, tempFile, tempFolder } from "../support/command.ts";
import { readJson, scoresIn } from "../support/data.ts";
import { DESKTOP, newProfile, openTab, PHONE, pickFile, serve } from "./support.ts";

const BACKUP = "test/fixtures/backup-v1.json";

test("a backup goes from the browser to the terminal and back, whole", async () => {
  const address = await serve();
  const tab = await openTab(await newProfile(PHONE), address);
  await tab.pick("Backup");
  await tab.waitFor("Safari");
  await tab.photograph("phone-backup");
  await pickFile(tab, tempFile("list.txt", "cat"), () => tab.pick("Restore a backup"));
  await tab.waitFor("Cannot restore list.txt");
  await tab.pick("OK");
  await pickFile(tab, BACKUP, () => tab.pick("Restore a backup"));
  await tab.waitFor("Restored 4 saves, 4 records");
  await tab.photograph("phone-restored");
  await tab.pick("OK");
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.pick("Make a backup"),
  ]);

  const { home, stderr } = await run(["restore", await download.path()]);
  expect(stderr).toBe("");
  expect(await scoresIn(home)).toHaveLength(4);
  const again = path.join(tempFolder(), "again.json");
  await run(["backup", again], { home });
  const sorted = ({ files }) => ({
    ...files,
    "scores.jsonl": files["scores.jsonl"].split("\n").sort(),
  });
  expect(sorted(readJson(again))).toEqual(sorted(readJson(BACKUP)));

  await tab.page.reload();
  await tab.waitFor("Continue (4)");
  await tab.waitFor("may erase games");
  await tab.photograph("phone-menu");
  await tab.pick("Replays");
  await tab.waitFor("Open a record");
  await tab.tapButtons("Delete");
  await tab.waitFor("Delete this record?");
  await tab.photograph("phone-delete");
});

test.each([
  [true, "it agreed"],
  [false, "it refused"],
  [undefined, "needs HTTPS"],
])("storage is asked to persist once there is something to keep: %s", async (answer, said) => {
  const profile = await newProfile(DESKTOP);
  await profile.addInitScript((given) => {
    window.asked = 0;
    if (given === undefined) return;
    navigator.storage = {
      async persist() {
        window.asked++;
        return given;
      },
    };
  }, answer);
  const tab = await openTab(profile, await serve());
  const asked = () => tab.page.evaluate(() => window.asked);
  expect(await asked()).toBe(0);
  await tab.press("1", "Enter");
  await tab.waitFor("Esc pause");
  expect(await asked()).toBe(answer === undefined ? 0 : 1);
  await tab.page.reload();
  await tab.waitFor(answer ? "go on later" : "may erase games");
  await tab.press("u");
  await tab.waitFor(said);
});
