import { Problem } from "../../engine/problem.ts";
import type { Presenter } from "../../ui/screen.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import type { Visit } from "../visit.ts";
import { gamePage } from "./game-page.ts";
import { MainMenu, type MenuEntry, type Page } from "./main-menu.ts";
import { continuePage, dailyPage, scoresPage } from "./pages.ts";
import { replayPage } from "./replay-page.ts";

/** Runs until the player quits. A browser tab has nothing to quit to. */
export async function runLauncher(visit: Visit, stage: Presenter, canQuit: boolean): Promise<void> {
  for (let first: string | undefined; ; ) {
    const menu = { pages: pagesOf(visit, stage), first, canQuit };
    const entry = await stage.show<MenuEntry | undefined>(
      (scene, close) => new MainMenu(scene, close, menu),
    );
    if (!entry) return;
    first = entry.title;
    await showingProblems(stage, () =>
      "enter" in entry ? entry.enter() : gamePage(visit, stage, entry),
    );
  }
}

/** A problem that would end a command is only a dialog here. */
export async function showingProblems(
  stage: Presenter,
  action: () => Promise<void>,
): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    await stage.show(
      choose({ title: "That did not work", message: error.message, color: "danger" }, ["OK"]),
    );
  }
}

function pagesOf(visit: Visit, stage: Presenter): Page[] {
  return [
    {
      title: "Continue",
      summary: "Go on with an unfinished game, exactly where you left it.",
      badge: visit.saves.count(),
      enter: () => continuePage(visit, stage),
    },
    {
      title: "Today's games",
      summary: "One game of each kind every day, the same for everyone. Keep your streak going.",
      enter: () => dailyPage(visit, stage),
    },
    {
      title: "Best scores",
      summary: "Your bests, wins and streaks, with a chart of recent games.",
      enter: () => scoresPage(visit, stage),
    },
    {
      title: "Replays",
      summary: "Watch any of your games again, or one that a friend has sent.",
      enter: () => replayPage(visit, stage),
    },
  ];
}
