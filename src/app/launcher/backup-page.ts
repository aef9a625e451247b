import { enterHint, escapeHint } from "../../ui/hints.ts";
import type { OpenScreen, Presenter } from "../../ui/screen.ts";
import { wrap } from "../../ui/text.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import { helpPage } from "../../ui/widgets/help.ts";
import { panel } from "../../ui/widgets/panel.ts";
import { movedSelection } from "../../ui/widgets/selection.ts";
import { titleBar } from "../../ui/widgets/title-bar.ts";
import { backUp } from "../backup/back-up.ts";
import type { Report } from "../backup/report.ts";
import { restore } from "../backup/restore.ts";
import { localDay } from "../dates.ts";
import type { Persistence } from "../ports.ts";
import { launcherHelp } from "../screens/help-pages.ts";
import { MENU_MINIMUM } from "../screens/list-screen.ts";
import type { Visit } from "../visit.ts";
import { askForFile, askForPath, showingProblems } from "./dialogs.ts";

const ABOUT =
  "A backup is one file with your saves, records, scores, settings, maps and remembered word " +
  "lists. It restores in a terminal or a browser, and adds to the games that are there.";

const ANSWERS: Readonly<Record<Persistence["answer"], string>> = {
  "none yet": "Parlor has asked this browser to keep your games, and has no answer yet.",
  granted: "Parlor asked this browser to keep your games, and it agreed.",
  refused: "Parlor asked this browser to keep your games, and it refused: it may erase them.",
  "cannot ask":
    "Parlor cannot ask this browser to keep your games, as that needs HTTPS: it may erase them.",
};

const SAFARI =
  "Safari erases a site's storage after a week without a visit, and in any browser clearing " +
  "site data does. Keep a backup.";

interface Action {
  readonly label: string;
  /** Undefined if the player backs out. */
  run(visit: Visit, stage: Presenter): Promise<Report | undefined>;
}

const ACTIONS: readonly Action[] = [
  {
    label: "Make a backup",
    async run(visit, stage) {
      const usual = `parlor-backup-${localDay(visit.machine.date())}.json`;
      const name = visit.files.download ? usual : await askForPath(stage, "Make a backup", usual);
      return name ? backUp(visit, name) : undefined;
    },
  },
  {
    label: "Restore a backup…",
    async run(visit, stage) {
      const chosen = await askForFile(visit, stage, "Restore a backup");
      return chosen && restore(visit, chosen);
    },
  },
];

export async function backupPage(visit: Visit, stage: Presenter): Promise<void> {
  visit.persistence?.ask();
  const run = (action: Action): Promise<void> =>
    showingProblems(stage, async () => {
      const report = await action.run(visit, stage);
      if (report) await showReport(stage, report);
    });
  await stage.show(backupScreen(visit.persistence, run));
}

async function showReport(stage: Presenter, { summary, notes }: Report): Promise<void> {
  const notesPage = (): OpenScreen<void> =>
    helpPage("Done, with notes", "warning", [
      { heading: "Done", entries: [summary] },
      { heading: "Skipped or renamed", entries: notes },
    ]);
  if (notes.length > 0) await stage.show(notesPage());
  else await stage.show(choose({ title: "Done", message: summary, color: "good" }, ["OK"]));
}

function backupScreen(
  persistence: Persistence | undefined,
  run: (action: Action) => Promise<void>,
): OpenScreen<void> {
  return (scene, close) => {
    let selected = 0;
    const open = (index: number): void => {
      selected = index;
      const action = ACTIONS[index];
      if (action) scene.run(run(action));
    };
    return {
      minimum: MENU_MINIMUM,
      hints: () => [{ keys: "↑↓", does: "move" }, enterHint("choose"), escapeHint("back")],
      key(key) {
        if (key.name === "escape") close();
        else if (key.name === "enter") open(selected);
        else if (key.name === "?") void scene.show(launcherHelp());
        else selected = movedSelection(key, selected, ACTIONS.length) ?? selected;
      },
      draw(canvas) {
        titleBar(canvas, {
          title: "Backup",
          color: "accent",
          detail: "All your games in one file",
        });
        const inside = panel(canvas, { ...canvas.bounds, y: 1, height: canvas.height - 1 });
        for (const [index, { label }] of ACTIONS.entries()) {
          const row = inside.region({ x: 0, y: 1 + 2 * index, width: inside.width, height: 1 });
          const style = { color: "accent", bold: true } as const;
          if (index === selected) row.text(1, 0, "▸", style);
          row.text(2, 0, ` ${label} `, { ...style, inverse: index === selected });
          row.hotspot(row.bounds, () => open(index));
        }
        let y = 2 + 2 * ACTIONS.length;
        const paragraph = (text: string, color?: "good" | "warning"): void => {
          for (const line of wrap(text, inside.width - 6)) inside.text(3, y++, line, { color });
          y++;
        };
        paragraph(ABOUT);
        if (!persistence) return;
        paragraph(
          ANSWERS[persistence.answer],
          persistence.answer === "granted" ? "good" : "warning",
        );
        paragraph(SAFARI);
      },
    };
  };
}
