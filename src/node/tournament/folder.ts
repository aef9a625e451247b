// Where a tournament is kept: the --out folder, or else a corner of the data folder until it ends.

import fs from "node:fs";
import path from "node:path";
import { Problem } from "../../engine/problem.ts";
import type { GameResult } from "../../engine/tournament/results.ts";
import { dataFolder } from "../data-folder.ts";
import { warn } from "../exit.ts";
import { makeFolder } from "../file-storage.ts";
import { writeWhole } from "../files.ts";
import { lockFolder } from "../folder-lock.ts";
import { clearLeftovers } from "../leftovers.ts";
import { explain } from "../system-error.ts";
import { gamesCsv, standingsCsv } from "./csv.ts";
import { digestOf } from "./fingerprint.ts";
import { cannotWrite, type Field, Journal, type Terms } from "./journal.ts";
import { reportPage } from "./report/page.ts";
import { RECORDS, type Results } from "./tournament.ts";

export const REPORT_PAGE = "index.html";

const REPORTS: Readonly<Record<string, (results: Results, folder: string) => string>> = {
  "standings.csv": standingsCsv,
  "games.csv": gamesCsv,
  [REPORT_PAGE]: reportPage,
};

const MAX_REPORT_BYTES = 512 * 1024 * 1024;

/** The terms that a command asks for. With no seed, it takes the one that is there, or a new one. */
export type WantedTerms = Omit<Terms, "seed"> & { readonly seed: string | undefined };

export class TournamentFolder {
  readonly journal: Journal;
  readonly path: string;
  readonly #isOut: boolean;
  #hasKept = false;

  private constructor(folder: string, isOut: boolean) {
    this.path = folder;
    this.#isOut = isOut;
    this.journal = new Journal(folder);
  }

  /** Without `out`, the folder goes by the command, so that the same command finds it again. */
  static async open(
    out: string | undefined,
    wanted: WantedTerms,
    roster: string,
  ): Promise<TournamentFolder> {
    const folder = out ?? path.join(dataFolder(), "tournaments", digestOf([wanted, roster]));
    try {
      makeFolder(path.resolve(folder));
      if (!fs.statSync(folder).isDirectory()) throw new Error("it is a file");
    } catch (error) {
      throw new Problem(`Cannot use the folder ${folder}: ${explain(error)}. Name one with --out.`);
    }
    if (!(await lockFolder(folder, "tournament"))) {
      const which = out
        ? `A tournament is running in ${out}`
        : "This tournament is running already";
      throw new Problem(`${which}. Wait for it, stop it, or name another folder with --out.`);
    }
    const opened = new TournamentFolder(folder, out !== undefined);
    opened.#refuseOthers(wanted);
    return opened;
  }

  /** Notes who plays in this run. Reports of another field are renamed, and never written over. */
  enter(field: Field): void {
    if (this.#isOut) this.#attempt(RECORDS, makeFolder);
    const earlier = this.journal.field;
    if (JSON.stringify(earlier) === JSON.stringify(field)) return;
    for (const { name, fingerprint } of field.bots) {
      const before = earlier?.bots.find((bot) => bot.name === name);
      if (before && before.fingerprint !== fingerprint) {
        warn(`${name} has changed, so its earlier games no longer count.`);
      }
    }
    this.#setReportsAside();
    this.journal.enter(field);
  }

  /** A bot that was absent from a finished tournament may have come, and so outdated its reports. */
  keep(game: string, result: GameResult): void {
    if (!this.#hasKept) this.#setReportsAside();
    this.#hasKept = true;
    this.journal.add(game, result);
  }

  /** A report that is there already is of these same results, and may since have been edited. */
  writeReports(results: Results): void {
    const written = this.#reportsThere();
    for (const [name, textOf] of Object.entries(REPORTS)) {
      if (written.includes(name)) continue;
      const text = textOf(results, this.path);
      this.#attempt(name, (file) => writeWhole(file, text, { maxBytes: MAX_REPORT_BYTES }));
    }
    clearLeftovers(this.path, (name) => name in REPORTS);
    clearLeftovers(path.join(this.path, RECORDS));
  }

  /** For when the results have been printed. */
  close(): void {
    if (!this.#isOut) fs.rmSync(this.path, { recursive: true, force: true });
  }

  #refuseOthers(wanted: WantedTerms): void {
    const { terms } = this.journal;
    const [stranger] = terms ? [] : this.#reportsThere();
    const obstacle = terms ? differenceOf(terms, wanted) : stranger && `a file called ${stranger}`;
    if (!obstacle) return;
    const wayOut = terms ? "Give the options that it had, or name" : "Name";
    throw new Problem(
      `${this.path} already holds ${obstacle}.\n${wayOut} another folder with --out.`,
    );
  }

  #reportsThere(): string[] {
    return Object.keys(REPORTS).filter((name) => fs.existsSync(path.join(this.path, name)));
  }

  #setReportsAside(): void {
    const names = this.#reportsThere();
    if (names.length === 0) return;
    let number = 1;
    while (fs.existsSync(path.join(this.path, `earlier-${number}`))) number++;
    const aside = path.join(this.path, `earlier-${number}`);
    this.#attempt(path.basename(aside), makeFolder);
    for (const name of names) {
      this.#attempt(name, (file) => fs.renameSync(file, path.join(aside, name)));
    }
    warn(
      `The earlier results are now in ${aside}. Their seed has been shown, and is kept: ` +
        "for deals that no bot can know, name another --out.",
    );
  }

  #attempt(name: string, write: (file: string) => void): void {
    const file = path.join(this.path, name);
    try {
      write(file);
    } catch (error) {
      throw cannotWrite(file, error);
    }
  }
}

/** The seed is never told, since it may still be a secret. */
function differenceOf(held: Terms, wanted: WantedTerms): string | undefined {
  if (held.game !== wanted.game) return `a tournament of ${held.game}`;
  if (held.rulesDigest !== wanted.rulesDigest) return `a tournament by other rules (${held.rules})`;
  if (held.timeoutMs !== wanted.timeoutMs) return `a tournament with --timeout ${held.timeoutMs}`;
  return (wanted.seed ?? held.seed) === held.seed ? undefined : "a tournament with another seed";
}
