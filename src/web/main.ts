import "./page.css";
import { showingProblems } from "../app/launcher/dialogs.ts";
import { playLinked } from "../app/launcher/game-page.ts";
import { runLauncher } from "../app/launcher/launcher.ts";
import { reasonOf } from "../app/store/data-folder.ts";
import { openVisit, type Visit } from "../app/visit.ts";
import { keyOf } from "../ui/keys.ts";
import { Lifetime } from "../ui/lifetime.ts";
import { Stage } from "../ui/stage.ts";
import { BrowserDisplay } from "./browser-display.ts";
import { BrowserStorage } from "./browser-storage.ts";
import { listenToKeys } from "./keyboard.ts";
import { linkTo, readLink } from "./links.ts";
import { browserClock, browserMachine } from "./machine.ts";
import { download, offerToCopy, showMessage } from "./page.ts";
import { BrowserPersistence } from "./persistence.ts";
import { PickedFiles, pickOnce } from "./picked-files.ts";
import { Touchpad } from "./touchpad.ts";

const lifetime = new Lifetime(browserClock);
const display = new BrowserDisplay((controls) => touchpad.offer(controls));
const stage = new Stage(display, lifetime);
const touchpad: Touchpad = new Touchpad({
  press: (name) => stage.press(keyOf(name)),
  click(event) {
    const { x, y } = display.cellAt(event);
    for (const type of ["press", "release"] as const) stage.input({ type, pointer: "mouse", x, y });
  },
});
const persistence = new BrowserPersistence(() => stage.repaint());
// Firefox puts the question to the player, so it waits until there is something to keep.
const storage = new BrowserStorage(() => persistence.ask());
if (!storage.isEmpty) persistence.ask();
const files = new PickedFiles(storage);

const visit: Visit = openVisit({
  machine: browserMachine,
  lifetime,
  terminal: { kind: "screen", stage },
  storage,
  piped: false,
  notify: showMessage,
  share: offerToCopy,
  files: {
    read: (name, maxBytes) => files.read(name, maxBytes),
    pick: () => files.pick(),
    pickOnce,
    download,
  },
  persistence,
  linkTo: (game, settings) => linkTo(visit, game, settings),
});

async function run(): Promise<void> {
  const { hash, pathname, search } = location;
  if (hash.length > 1) {
    // A reload should offer the game in progress, not deal the link's game again.
    history.replaceState(null, "", pathname + search);
    await showingProblems(stage, async () => {
      const linked = readLink(hash, files);
      if (linked) await playLinked(visit, linked.game, linked.settings);
    });
  }
  await runLauncher(visit, stage, false);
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
window.addEventListener("pagehide", () => lifetime.rescue());
void lifetime.run(run).then((ending) => {
  if (ending.why === "fault") stopped(reasonOf(ending.error));
});
