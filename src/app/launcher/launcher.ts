import type { Presenter } from "../../ui/screen.ts";
import { GAMES } from "../catalogue.ts";
import type { Visit } from "../visit.ts";
import { showingProblems } from "./dialogs.ts";
import { MainMenu, type MenuEntry, type Page } from "./main-menu.ts";
import { menuOverviews } from "./overview.ts";

export const ROOM = "Room";

/** Runs until the player quits. A browser tab has nothing to quit to. */
export async function runLauncher(visit: Visit, stage: Presenter, canQuit: boolean): Promise<void> {
  for (let first: string | undefined; ; ) {
    const menu = {
      pages: pagesOf(visit, stage),
      first,
      canQuit,
      readOverviews: () => menuOverviews(visit),
      persistence: visit.persistence,
    };
    const entry = await stage.show<MenuEntry | undefined>(
      (scene, close) => new MainMenu(scene, close, menu),
    );
    if (!entry) return;
    first = entry.title;
    const { openApart } = visit;
    await showingProblems(stage, () =>
      openApart && entry.title !== ROOM ? openApart(entry.title) : enter(visit, stage, entry),
    );
  }
}

/** The other half of a visit's `openApart`. */
export async function openPage(visit: Visit, stage: Presenter, page: string): Promise<void> {
  const entry = [...GAMES, ...pagesOf(visit, stage)].find(({ title }) => title === page);
  if (entry) await showingProblems(stage, () => enter(visit, stage, entry));
}

/** Every page is loaded when it is opened, which keeps them all off the way to the first frame. */
async function enter(visit: Visit, stage: Presenter, entry: MenuEntry): Promise<void> {
  if ("enter" in entry) return entry.enter();
  return (await import("./game-page.ts")).gamePage(visit, stage, entry);
}

function pagesOf(visit: Visit, stage: Presenter): Page[] {
  const room: Page = {
    title: ROOM,
    key: "o",
    summary: "Meet everyone else who is here. Play them, race them, watch or chat.",
    invitation: "Play with others in the Room.",
    enter: async () => (await import("../room/enter.ts")).enterRoom(visit, { fromLauncher: true }),
  };
  const backup: Page = {
    title: "Backup",
    key: "u",
    summary: "Keep a copy of all your games in one file, or bring them back from one.",
    enter: async () => (await import("./backup-page.ts")).backupPage(visit, stage),
  };
  return [
    ...(visit.door ? [room] : []),
    {
      title: "Continue",
      key: "c",
      summary: "Go on with an unfinished game, exactly where you left it.",
      badge: visit.saves.count(),
      enter: async () => (await import("./pages.ts")).continuePage(visit, stage),
    },
    {
      title: "Today's games",
      key: "t",
      summary: "One game of each kind every day, the same for everyone. Keep your streak going.",
      enter: async () => (await import("./pages.ts")).dailyPage(visit, stage),
    },
    {
      title: "Best scores",
      key: "b",
      summary: "Your bests, wins and streaks, with a chart of recent games.",
      enter: async () => (await import("./pages.ts")).scoresPage(visit, stage),
    },
    {
      title: "Replays",
      key: "r",
      summary: `Watch any of your games again${visit.hasFiles ? ", or one that a friend has sent" : ""}.`,
      enter: async () => (await import("./replay-page.ts")).replayPage(visit, stage),
    },
    ...(visit.hasFiles ? [backup] : []),
  ];
}
