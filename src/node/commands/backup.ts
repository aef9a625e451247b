// The commands that copy the data folder to one file, and back.

import type { Command } from "commander";
import type { Report } from "../../app/backup/report.ts";
import type { Visit } from "../../app/visit.ts";
import { runOwnVisit } from "../visit/own-visit.ts";
import { addCommand } from "./options.ts";

export function addBackupCommands(program: Command): void {
  addCommand(program, {
    name: "backup",
    summary: "Copy your saves, records, scores, settings and maps to one file.",
    example: "parlor backup games.json",
    settings: [],
  })
    .argument("<FILE>", "A new file, or an earlier backup to bring up to date.")
    .action((name: string) =>
      reporting(async (visit) => (await import("../../app/backup/back-up.ts")).backUp(visit, name)),
    );

  addCommand(program, {
    name: "restore",
    summary: "Add the games in a backup to your own.",
    example: "parlor restore games.json",
    settings: [],
  })
    .argument("<FILE>", "A backup, from a terminal or a browser.")
    .action((name: string) =>
      reporting(async (visit) => {
        const { restore } = await import("../../app/backup/restore.ts");
        return restore(visit, { name, files: visit.files });
      }),
    );
}

function reporting(task: (visit: Visit) => Promise<Report>): Promise<void> {
  return runOwnVisit({ plain: true }, async (visit) => {
    const { summary, notes } = await task(visit);
    for (const note of notes) visit.notify(note);
    if (visit.terminal.kind === "plain") visit.terminal.lines.say(summary);
  });
}
