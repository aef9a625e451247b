import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { type CDPSession, chromium } from "playwright-core";
import { afterAll, afterEach, expect, onTestFinished } from "vitest";
import { contains, eventually, start } from "../support/command.ts";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** A game of Hangman whose word is "cat". */
export const CAT = "#game=hangman&words=cat.txt&words.data=Y2F0";
/** A slow game of Snake. Its food is far off, since a snake that has grown cannot turn tightly. */
export const SLOW_SNAKE = "#game=snake&speed=1&wrap=on&size=16x12&seed=slow";

const DOUBLE_TAP_MS = 460;

/** Any name but localhost makes the page an insecure one, as it is in a classroom. */
export const CLASSROOM_HOST = "classroom.test";

let launched: ReturnType<typeof chromium.launch> | undefined;

/** The test's browser contexts. They close before its servers, since a page may still be loading. */
export const openContexts = [];

afterEach(() => Promise.all(openContexts.splice(0).map((context) => context.close())));
afterAll(async () => (await launched)?.close());

function launchChromium() {
  const args = [
    `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND`,
    "--no-proxy-server",
  ];
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args });
}

export function findProgram(variable, names, elsewhere = []) {
  const folders = [...process.env.PATH.split(path.delimiter), ...elsewhere];
  const found = names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
  const chosen = process.env[variable] ?? found;
  if (!chosen) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return chosen;
}

/** For a server that must be told its own address. */
export async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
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

/** A fresh profile. The test fails on a request to another origin, or any error but `foreseen`. */
export async function newProfile(device, foreseen = undefined) {
  launched ??= launchChromium();
  const context = await (await launched).newContext({ colorScheme: "dark", ...device });
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("request", (request) => {
    const url = request.url();
    const isOwn = url.includes(`//${CLASSROOM_HOST}:`) || url.startsWith("file:");
    if (!isOwn) errors.push(url);
  });
  openContexts.push(context);
  onTestFinished(() => expect(errors.filter((error) => !foreseen?.test(error))).toEqual([]));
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
  return tabOf(page);
}

/** Waits for a page to start. It may be Puppeteer's, which has the keys, clicks and text of this. */
export async function tabOf(page) {
  let session: Promise<CDPSession> | undefined;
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
    /** The moves of the one game in storage, saved or finished. */
    moves: () =>
      page.evaluate(() => {
        // Snake does not save each step, but does when the page may be about to go.
        window.dispatchEvent(new Event("pagehide"));
        const key = Object.keys(localStorage).find((each) => /^parlor\/(saves|records)/.test(each));
        return key ? JSON.parse(localStorage.getItem(key)).moves : "";
      }),
    expectMoves: (expected) => eventually(async () => expect(await tab.moves()).toMatch(expected)),
    /** A headless browser never hides a tab, so the page is only told that it has been. */
    hide: () =>
      page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** The screen's place in the page, and its size in cells. */
    async grid() {
      const box = await page.$eval("#screen", (screen) => screen.getBoundingClientRect().toJSON());
      const [rows, fontSize, cellWidth] = await page.$eval(".xterm-rows", (element) => {
        const ruler = document.createElement("canvas").getContext("2d");
        const { fontSize, fontFamily } = getComputedStyle(element);
        ruler.font = `${fontSize} ${fontFamily}`;
        return [element.children.length, Number.parseFloat(fontSize), ruler.measureText("W").width];
      });
      return { ...box, columns: Math.round(box.width / cellWidth), rows, fontSize };
    },
    /** The middle of a cell, in pixels. A column or row may have a fraction, to be off centre. */
    async pointOf(column, row) {
      const { x, y, width, height, columns, rows } = await tab.grid();
      return { x: x + ((column + 0.5) * width) / columns, y: y + ((row + 0.5) * height) / rows };
    },
    /** The column and row at which some text begins. */
    find: (text) =>
      eventually(async () => {
        const lines = await tab.lines();
        const y = lines.findIndex((line) => line.includes(text));
        if (y < 0) throw new Error(`No ${text} in:\n${lines.join("\n")}`);
        return [lines[y].indexOf(text), y];
      }),
    /** A tap on a phone, and a click elsewhere. */
    async pickCell(column, row) {
      await tab.afterLastTap();
      const { x, y } = await tab.pointOf(column, row);
      await (canTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    },
    pick: async (text) => tab.pickCell(...(await tab.find(text))),
    /** Waits until a tap would no longer be taken for the second half of a double one. */
    afterLastTap: () =>
      eventually(async () => {
        const since = await page.evaluate(() => {
          // Set here, so that it is set again after a reload.
          window.onpointerup = () => {
            window.lastTap = performance.now();
          };
          return performance.now() - (window.lastTap ?? -1e6);
        });
        expect(since).toBeGreaterThan(DOUBLE_TAP_MS);
      }),
    button: (name) => page.getByRole("button", { name, exact: true }),
    async tapButtons(...labels) {
      for (const name of labels) {
        await tab.afterLastTap();
        await tab.button(name).tap();
      }
    },
    async pointOfButton(name) {
      const { x, y, width, height } = await tab.button(name).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
    /** Chromium's own protocol, for what Playwright cannot do. */
    async devtools(method, parameters = {}) {
      session ??= page.context().newCDPSession(page);
      return (await session).send(method, parameters);
    },
    /** `type` is Start, Move or End, and `fingers` are all that are down. `ms` dates the event. */
    touch: (type, fingers = [], ms = Date.now()) =>
      tab.devtools("Input.dispatchTouchEvent", {
        type: `touch${type}`,
        touchPoints: fingers.map((finger, id) => ({ id, ...finger })),
        timestamp: ms / 1000,
      }),
    async stroke(from, ...points) {
      await tab.touch("Start", [from]);
      for (const point of points) await tab.touch("Move", [point]);
      await tab.touch("End");
    },
    swipe: (across, down) => tab.stroke({ x: 200, y: 250 }, { x: 200 + across, y: 250 + down }),
    /** Set SCREENSHOTS to a folder to see what the tests see. */
    async photograph(name) {
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: path.join(folder, `${name}.png`) });
    },
  };

  await page.waitForFunction(() =>
    document.querySelector(".xterm-rows, #log p")?.textContent.trim(),
  );
  return tab;
}

/** A fresh profile at a fresh server, and at `link` if one is given. */
export async function openSite(device, link = "") {
  return openTab(await newProfile(device), (await serve()) + link);
}

/** Fires at each cell of a 5×5 sea in turn, with `fire("a1")` and so on, until the game ends. */
export async function sweepSea(tab, fire) {
  const isOver = async () => /VICTORY!|DEFEAT!/.test(await tab.text());
  for (const cell of [..."abcde"].flatMap((letter) =>
    [..."12345"].map((number) => letter + number),
  )) {
    await tab.waitFor(/Fire at|VICTORY!|DEFEAT!/);
    if (await isOver()) return;
    const before = await tab.moves();
    await fire(cell);
    // The other side's last shot may have ended the game before the screen said so.
    await eventually(async () => {
      if (!(await isOver())) expect(await tab.moves()).not.toBe(before);
    });
  }
  await tab.waitFor(/VICTORY!|DEFEAT!/);
}

/** Over plain HTTP a page can read the clipboard only from a paste. */
export async function clipboardOf(tab) {
  await tab.page.evaluate(() => {
    document.onpaste = ({ clipboardData }) => {
      window.pasted = clipboardData.getData("text");
    };
  });
  await tab.press("ControlOrMeta+v");
  return tab.page.evaluate(() => window.pasted);
}
