import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { contains, eventually, start } from "../support/command.ts";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** Any name but localhost makes the page an insecure one, as it is in a classroom. */
const CLASSROOM_HOST = "classroom.test";

let browser: Awaited<ReturnType<typeof chromium.launch>>;

beforeAll(async () => {
  const args = [
    `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND`,
    "--no-proxy-server",
  ];
  browser = await chromium.launch({ executablePath: findChromium(), args });
});

afterAll(() => browser?.close());

function findChromium() {
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) =>
      process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)),
    )
    .find((file) => fs.existsSync(file));
  const chosen = process.env.CHROMIUM ?? found;
  if (!chosen) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return chosen;
}

export function classroomAddress(port) {
  return `http://${CLASSROOM_HOST}:${port}/`;
}

/** Starts `parlor web`, and gives its address. */
export async function serve() {
  const server = start(["web", "--port", "0"]);
  await server.waitFor("Ctrl-C");
  return classroomAddress(/:(\d+)\//.exec(server.stdout)[1]);
}

/** A fresh profile. The test fails on any console error, and any request to another origin. */
export async function newProfile(device) {
  const context = await browser.newContext({ colorScheme: "dark", ...device });
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("request", (request) => {
    const url = request.url();
    const isOwn = url.includes(`//${CLASSROOM_HOST}:`) || url.startsWith("file:");
    if (!isOwn) errors.push(url);
  });
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return context;
}

export async function pickFile(tab, file, open) {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), open()]);
  await chooser.setFiles(file);
}

export async function openTab(context, address) {
  const page = await context.newPage();
  // Listening from the start means that no picker can open before it is being watched for.
  page.on("filechooser", () => {});
  await page.goto(address);
  const canTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const tab = {
    page,
    lines: () =>
      page.$$eval(".xterm-rows > div", (rows) =>
        rows.map((row) => row.textContent.replaceAll("\u00a0", " ")),
      ),
    text: async () => (await tab.lines()).join("\n"),
    waitFor: (expected, timeout = undefined) =>
      eventually(async () => {
        const text = await tab.text();
        if (!contains(text, expected)) throw new Error(`No ${expected} in:\n${text}`);
      }, timeout),
    storedPaths: () =>
      page.evaluate(() => Object.keys(localStorage).map((key) => key.replace("parlor/", ""))),
    /** A headless browser never hides a tab, so the page is only told that it has been. */
    hide: () =>
      page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** A tap on a phone, and a click elsewhere. */
    async pickCell(column, row) {
      const box = await page.locator("#screen").boundingBox();
      const point = [
        box.x + ((column + 0.5) * box.width) / 80,
        box.y + ((row + 0.5) * box.height) / 24,
      ];
      await (canTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
    },
    async pick(text) {
      const [column, row] = await eventually(async () => {
        const lines = await tab.lines();
        const y = lines.findIndex((line) => line.includes(text));
        if (y < 0) throw new Error(`No ${text} to pick in:\n${lines.join("\n")}`);
        return [lines[y].indexOf(text), y];
      });
      await tab.pickCell(column, row);
    },
    async tapButtons(...labels) {
      for (const name of labels) await page.getByRole("button", { name, exact: true }).tap();
    },
    async swipe(across, down) {
      const session = await context.newCDPSession(page);
      const touch = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [{ x: 200, y: 250 }]);
      await touch("touchMove", [{ x: 200 + across, y: 250 + down }]);
      await touch("touchEnd", []);
    },
    /** Set SCREENSHOTS to a folder to see what the tests see. */
    async photograph(name) {
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: path.join(folder, `${name}.png`) });
    },
  };

  await tab.waitFor(/\S/);
  return tab;
}
