import { Problem } from "../../engine/problem.ts";
import type { Presenter } from "../../ui/screen.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import { GAMES } from "../catalogue.ts";
import type { Parlor } from "../parlor.ts";
import { gamePage } from "./game-page.ts";
import { MainMenu, type MenuEntry, type Page } from "./main-menu.ts";
import { continuePage, dailyPage, scoresPage } from "./pages.ts";
import { replayPage } from "./replay-page.ts";

/** Runs until the player quits. A browser tab has nothing to quit to. */
export async function runLauncher(
  parlor: Parlor,
  stage: Presenter,
  canQuit: boolean,
): Promise<void> {
  for (let first: string | undefined; ; ) {
    const menu = { games: GAMES, pages: pagesOf(parlor, stage), first, canQuit };
    const entry = await stage.show<MenuEntry | undefined>(
      (scene, close) => new MainMenu(scene, close, menu),
    );
    if (!entry) return;
    first = entry.title;
    await showingProblems(stage, () =>
      "enter" in entry ? entry.enter() : gamePage(parlor, stage, entry),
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

function pagesOf(parlor: Parlor, stage: Presenter): Page[] {
  return [
    {
      title: "Continue",
      summary: "Go on with an unfinished game, exactly where you left it.",
      badge: parlor.saves.count(),
      enter: () => continuePage(parlor, stage),
    },
    {
      title: "Today's games",
      summary: "One game of each kind every day, the same for everyone. Keep your streak going.",
      enter: () => dailyPage(parlor, stage),
    },
    {
      title: "Best scores",
      summary: "Your bests, wins and streaks, with a chart of recent games.",
      enter: () => scoresPage(parlor, stage),
    },
    {
      title: "Replays",
      summary: "Watch any of your games again, or one that a friend has sent.",
      enter: () => replayPage(parlor, stage),
    },
  ];
}
