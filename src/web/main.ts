import "./page.css";
import { reasonOf } from "../app/store/data-folder.ts";
import { openVisit, type Visit } from "../app/visit.ts";
import type { Door } from "../net/room/wire.ts";
import { Lifetime } from "../ui/lifetime.ts";
import { isAtNewLink, showLink } from "./address.ts";
import { BrowserStorage } from "./browser-storage.ts";
import type { Front } from "./front.ts";
import { linkTo, linkToDaily, readDailyLink, readLink } from "./links.ts";
import { browserClock, browserMachine } from "./machine.ts";
import { showFault } from "./messages.ts";
import { isTextMode, switchMode } from "./mode.ts";
import { download, element, RECORD_ID } from "./page.ts";
import { BrowserPersistence } from "./persistence.ts";
import { PickedFiles, pickOnce } from "./picked-files.ts";
import { doorOfPage } from "./room-door.ts";
import { followRoomLink, readRoomLink } from "./room-link.ts";
import { openScreenMode } from "./screen-mode.ts";

const lifetime = new Lifetime(browserClock);

async function run(): Promise<void> {
  const record = document.getElementById(RECORD_ID)?.textContent;
  if (record) return (await import("./lone-replay.ts")).showLoneReplay(lifetime, record);

  const isText = isTextMode();
  // Kept while its game is being played, so that a change of mode opens the same game.
  let link = location.hash;
  element("mode", HTMLElement).onclick = () => switchMode(!isText, location.hash || link);
  const roomLink = readRoomLink(link);
  // A reload should offer the game in progress, not deal the link's game again. But it should
  // lead back into a room, where a seat is being kept.
  if (link && !roomLink) showLink("");

  const front = isText ? (await import("./text-mode.ts")).openTextMode() : openScreenMode(lifetime);
  const { visit, files } = visitThrough(front, doorOfPage(roomLink?.code));
  await front.tellingProblems(async () => {
    if (roomLink) return followRoomLink(visit, roomLink).finally(() => showLink(""));
    const daily = readDailyLink(link);
    if (daily) return front.playLinkedDaily(visit, daily);
    const linked = readLink(link, files);
    if (linked) await front.playLinked(visit, linked.game, linked.settings);
  });
  link = "";
  await front.runLauncher(visit);
}

function visitThrough(
  { terminal, notify, share, copy, refresh }: Front,
  door: Door | undefined,
): {
  visit: Visit;
  files: PickedFiles;
} {
  const persistence = new BrowserPersistence(() => refresh?.());
  // Firefox puts the question to the player, so it waits until there is something to keep.
  const storage = new BrowserStorage(() => persistence.ask());
  if (!storage.isEmpty) persistence.ask();
  const files = new PickedFiles(storage);
  const visit: Visit = openVisit({
    machine: browserMachine,
    lifetime,
    terminal,
    storage,
    piped: false,
    notify,
    share,
    copy,
    files: {
      read: (name, maxBytes) => files.read(name, maxBytes),
      pick: () => files.pick(),
      pickOnce,
      download,
    },
    persistence,
    door,
    linkToDaily,
    linkTo: (game, settings) => linkTo(visit, game, settings),
  });
  return { visit, files };
}

function stopped(reason: string): void {
  showFault(`Parlor has met a fault (${reason}). Reload the page to go on.`);
}

window.addEventListener("hashchange", () => isAtNewLink() && location.reload());
window.addEventListener("error", ({ message }) => stopped(message));
window.addEventListener("unhandledrejection", ({ reason }) => stopped(reasonOf(reason)));
window.addEventListener("pagehide", () => lifetime.rescue());
void lifetime.run(run).then((ending) => {
  if (ending.why === "fault") stopped(reasonOf(ending.error));
});
