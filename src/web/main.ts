import "./page.css";
import type { Host } from "../app/host.ts";
import { playGames } from "../app/launcher/game-page.ts";
import { runLauncher, showingProblems } from "../app/launcher/launcher.ts";
import { openParlor } from "../app/parlor.ts";
import { reasonOf } from "../app/store/data-folder.ts";
import { uniqueText } from "../app/unique.ts";
import type { Clock } from "../engine/clock.ts";
import { keyOf } from "../ui/keys.ts";
import { Stage } from "../ui/stage.ts";
import { BrowserDisplay } from "./browser-display.ts";
import { BrowserStorage } from "./browser-storage.ts";
import { listenToKeys } from "./keyboard.ts";
import { linkTo, readLink } from "./links.ts";
import { download, offerToCopy, showMessage } from "./page.ts";
import { PickedFiles } from "./picked-files.ts";
import { Touchpad } from "./touchpad.ts";

const clock: Clock = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

const display = new BrowserDisplay((controls) => touchpad.offer(controls));
const stage = new Stage(display, clock);
const touchpad: Touchpad = new Touchpad({
  press: (name) => stage.press(keyOf(name)),
  click(event) {
    const { x, y } = display.cellAt(event);
    stage.click(x, y);
  },
});
const storage = new BrowserStorage();
const files = new PickedFiles(storage);

const host: Host = {
  clock,
  storage,
  piped: false,
  date: () => new Date(),
  unique: uniqueText,
  secureBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
  readFile: (name, maxBytes) => files.read(name, maxBytes),
  async decode(bytes, encoding) {
    try {
      return new TextDecoder(encoding).decode(bytes);
    } catch {
      return undefined;
    }
  },
  notify: showMessage,
  share: offerToCopy,
  beforeExit(action) {
    window.addEventListener("pagehide", action);
    return () => window.removeEventListener("pagehide", action);
  },
  pickFile: () => files.pick(),
  download,
  linkTo: (game, settings) => linkTo(game, settings, files),
};

async function run(): Promise<void> {
  const parlor = openParlor(host, { kind: "screen", stage });
  const { hash, pathname, search } = location;
  if (hash.length > 1) {
    // A reload should offer the game in progress, not deal the link's game again.
    history.replaceState(null, "", pathname + search);
    await showingProblems(stage, () => {
      const { game, settings } = readLink(hash, files);
      return playGames(parlor, game, settings);
    });
  }
  await runLauncher(parlor, stage, false);
}

function stopped(reason: string): void {
  showMessage(`Parlor has met a fault (${reason}). Reload the page to go on.`);
}

listenToKeys((key) => stage.press(key));
document.addEventListener("visibilitychange", () => {
  if (document.hidden) stage.pause();
});
window.addEventListener("hashchange", () => location.reload());
window.addEventListener("error", ({ message }) => stopped(message));
window.addEventListener("unhandledrejection", ({ reason }) => stopped(reasonOf(reason)));
void run();
