import type { Canvas, Line } from "../../ui/canvas.ts";
import { enterHint, escapeHint } from "../../ui/hints.ts";
import { splitRows } from "../../ui/layout.ts";
import type { OpenScreen, Presenter } from "../../ui/screen.ts";
import { wrap } from "../../ui/text.ts";
import { button, listTouch } from "../../ui/touch.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import { helpPage } from "../../ui/widgets/help.ts";
import { panel, rightBorder } from "../../ui/widgets/panel.ts";
import { Scroller } from "../../ui/widgets/scroller.ts";
import { movedSelection } from "../../ui/widgets/selection.ts";
import { titleBar } from "../../ui/widgets/title-bar.ts";
import { backUp } from "../backup/back-up.ts";
import type { Report } from "../backup/report.ts";
import { restore } from "../backup/restore.ts";
import { localDay } from "../dates.ts";
import type { Persistence } from "../ports.ts";
import { launcherHelp } from "../screens/help-pages.ts";
import { pageOn } from "../screens/page.ts";
import type { Visit } from "../visit.ts";
import { askForFile, askForPath, showingProblems } from "./dialogs.ts";
import { drawLogo, LOGO_SIZE } from "./logo.ts";

const LARGEST_PAGE = { width: 104, height: 33 };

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
    const scroller = new Scroller();
    let selected = 0;
    const open = (index: number): void => {
      selected = index;
      const action = ACTIONS[index];
      if (action) scene.run(run(action));
    };
    return {
      hints: () => [
        { keys: "↑↓", does: "move" },
        ...(scroller.hasMore ? [{ keys: "Space", does: "more", press: "space" }] : []),
        enterHint("choose"),
        escapeHint("back"),
      ],
      touch: () => listTouch(ACTIONS.length, [button("Choose", "enter")]),
      key(key) {
        if (key.name === "escape") close();
        else if (key.name === "enter") open(selected);
        else if (key.name === "?") void scene.show(launcherHelp());
        else if (key.name === "space" || key.name.startsWith("page")) scroller.key(key);
        else selected = movedSelection(key, selected, ACTIONS.length) ?? selected;
      },
      draw(canvas) {
        const page = belowLogo(pageOn(canvas, LARGEST_PAGE));
        titleBar(page, { title: "Backup", color: "accent", detail: "All your games in one file" });
        const [, box] = splitRows(page.bounds, [1, "fill"]);
        const inside = panel(page, box);
        const gap = inside.height > 15 ? 1 : 0;
        const [, buttons, below] = splitRows(inside.bounds, [
          gap,
          ACTIONS.length * (1 + gap) + 1 - gap,
          "fill",
        ]);
        for (const [index, { label }] of ACTIONS.entries()) {
          const row = inside.region({
            ...buttons,
            y: buttons.y + index * (1 + gap),
            height: 1 + gap,
          });
          const style = { color: "accent", bold: true } as const;
          if (index === selected) row.text(1, 0, "▸", style);
          row.text(2, 0, ` ${label} `, { ...style, inverse: index === selected });
          row.hotspot(row.bounds, () => open(index));
        }
        const margin = page.width < 80 ? 1 : 3;
        const text = inside.region({ ...below, x: margin, width: below.width - 2 * margin });
        const lines = explanation(persistence, text.width);
        scroller.fit(text, lines.length);
        const inSight = lines.slice(scroller.top, scroller.top + text.height);
        for (const [y, line] of inSight.entries()) text.text(0, y, line);
        scroller.drawThumb(page, rightBorder(box), "accent");
      },
    };
  };
}

/** The page has little to say, so in a large room the logo keeps it company. */
function belowLogo(page: Canvas): Canvas {
  if (page.height < LARGEST_PAGE.height || page.width < LARGEST_PAGE.width) return page;
  const [, head, , rest] = splitRows(page.bounds, [1, 2 * LOGO_SIZE.height, 2, "fill"]);
  drawLogo(page.region({ ...head, x: page.width / 2 - LOGO_SIZE.width }));
  return page.region(rest);
}

function explanation(persistence: Persistence | undefined, width: number): Line[] {
  const paragraph = (text: string, color?: "good" | "warning"): Line[] =>
    wrap(text, width).map((line) => [[line, { color }]]);
  if (!persistence) return paragraph(ABOUT);
  const { answer } = persistence;
  const said = paragraph(ANSWERS[answer], answer === "granted" ? "good" : "warning");
  return [...paragraph(ABOUT), "", ...said, "", ...paragraph(SAFARI)];
}
