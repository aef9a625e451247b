import fs from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { arenaOf } from "../../app/catalogue.ts";
import { readTextFile } from "../../app/files/text-file.ts";
import { freshSeed } from "../../app/random-text.ts";
import type { Arena, Contest } from "../../engine/arena/contest.ts";
import { scheduleOf } from "../../engine/arena/schedule.ts";
import { UsageProblem } from "../../engine/problem.ts";
import { type Format, scheduleSize } from "../../engine/tournament/schedule.ts";
import { standingsOf } from "../../engine/tournament/standings.ts";
import type { AnyOptions, AnyTypes, Playable } from "../../kit/game.ts";
import { JSON_OUTPUT, type Settings } from "../../kit/settings.ts";
import { type StandIn, toAscii } from "../../ui/ascii.ts";
import { count, grouped } from "../../ui/text.ts";
import { chosenRules } from "../arena/run-arena.ts";
import { JOBS, timeoutFor } from "../arena/settings.ts";
import { ASCII } from "../commands/shared-settings.ts";
import { warn } from "../exit.ts";
import { readUserFile } from "../files.ts";
import { nodeMachine } from "../machine.ts";
import { printableLines, printJson } from "../print.ts";
import { speaksUtf8 } from "../visit/capabilities.ts";
import { digestOf, fingerprintOf } from "./fingerprint.ts";
import { REPORT_PAGE, TournamentFolder } from "./folder.ts";
import { playFixtures } from "./play-fixtures.ts";
import { tournamentContest } from "./referee.ts";
import { type Entry, parseRoster } from "./roster.ts";
import { absencesAmong } from "./seat.ts";
import {
  GAMES_A_PAIR,
  GAMES_EACH,
  MAX_GAMES,
  MOST_USUAL_DEALS,
  OUT,
  ROSTER,
  TOURNAMENT_SEED,
} from "./settings.ts";
import { resultLines } from "./table-text.ts";
import type { Results, Tournament } from "./tournament.ts";

type AnyArena = Arena<AnyTypes, AnyOptions>;

export async function runTournament(game: Playable, settings: Settings): Promise<void> {
  // This writes over the arguments, where any bot could read --seed.
  process.title = "parlor tournament";
  const arena = await arenaOf(game).load();
  const roster = settings.get(ROSTER) ?? "";
  const entries = await readRoster(roster, arena);
  const options = await chosenRules(game, arena, settings);
  const contest = await tournamentContest(arena, options);
  const format = contest.seats > 1 ? "duels" : "solo";
  const games = gamesEach(arena, contest, format, settings);
  checkSize(format, entries.length, games);

  const botFolder = folderOf(roster);
  const timeoutMs = timeoutFor(arena, settings);
  const wanted = {
    game: game.name,
    rules: contest.description,
    rulesDigest: digestOf([arena.rulebook.version, options]),
    timeoutMs,
    seed: settings.get(TOURNAMENT_SEED),
  };
  const out = settings.get(OUT);
  const folder = await TournamentFolder.open(out, wanted, path.resolve(roster));
  const { journal } = folder;
  const terms = journal.terms ?? { ...wanted, seed: wanted.seed ?? freshSeed(nodeMachine) };
  if (!journal.terms) journal.begin(terms);
  const bots = entries.map((entry) => ({
    ...entry,
    fingerprint: fingerprintOf(entry.bot, botFolder),
  }));
  folder.enter({ games, bots: bots.map(({ name, fingerprint }) => ({ name, fingerprint })) });

  const { measure, progress } = arena;
  const tournament: Tournament = {
    ...terms,
    title: game.title,
    format,
    measure,
    progress,
    games,
    bots,
  };
  const standIn =
    settings.get(ASCII) || !speaksUtf8(process.env, process.platform) ? toAscii : undefined;
  const played = await playFixtures(tournament, {
    folder,
    absences: await absencesAmong(entries, arena, {
      briefing: contest.briefing,
      timeoutMs,
      stderr: "kept",
    }),
    commission: { game: game.name, options, timeoutMs, folder: botFolder },
    jobs: settings.has(JOBS) ? settings.get(JOBS) : availableParallelism(),
    keepsRecords: out !== undefined,
    standIn,
  });
  const names = bots.map(({ name }) => name);
  const results = { tournament, played, standings: standingsOf(format, names, played) };
  if (out) folder.writeReports(results);
  if (settings.get(JSON_OUTPUT)) printJson(jsonOf(results), 2);
  else printResults(results, out, standIn);
  folder.close();
}

async function readRoster(file: string, arena: AnyArena): Promise<Entry[]> {
  const { text } = await readTextFile(
    { files: { read: readUserFile }, machine: nodeMachine },
    file,
  );
  return parseRoster(file, text, {
    builtIn: arena.rulebook.bots.map(({ name }) => name),
    takesAddress: arena.webProtocol !== undefined,
  });
}

/** A roster that came down a pipe has no folder of its own. */
function folderOf(roster: string): string {
  const isFile = fs.statSync(roster, { throwIfNoEntry: false })?.isFile();
  return isFile ? path.dirname(path.resolve(roster)) : process.cwd();
}

function gamesEach(
  arena: AnyArena,
  contest: Contest<AnyTypes>,
  format: Format,
  settings: Settings,
): number {
  const wanted = settings.has(GAMES_EACH) ? settings.get(GAMES_EACH) : undefined;
  if (format === "solo") {
    const { games } = scheduleOf(arena, contest, { games: wanted });
    return (wanted ?? contest.games) ? games : Math.min(games, MOST_USUAL_DEALS);
  }
  if (wanted === undefined || wanted % 2 === 0) return wanted ?? GAMES_A_PAIR;
  warn(`Each deal is played from both seats, so each pair plays ${grouped(wanted + 1)} games.`);
  return wanted + 1;
}

function checkSize(format: Format, bots: number, games: number): void {
  const size = scheduleSize(format, bots, games);
  if (size <= MAX_GAMES) return;
  throw new UsageProblem(
    `That would be ${count(size, "game")}, and the limit is ${grouped(MAX_GAMES)}. Give fewer --games.`,
  );
}

function jsonOf({ tournament, played, standings }: Results): object {
  const { game, rules, format, seed, measure } = tournament;
  return { game, rules, format, seed, games: played.length, measure, standings };
}

function printResults(results: Results, out: string | undefined, standIn?: StandIn): void {
  const { columns, isTTY } = process.stdout;
  const lines = [
    ...resultLines(results, isTTY && columns > 0 ? columns : undefined),
    "",
    out ? `Report: ${path.join(out, REPORT_PAGE)}` : "For a report with replays, add --out DIR.",
    `Seed: ${results.tournament.seed}`,
  ];
  process.stdout.write(lines.map((line) => `${printableLines(line, standIn)}\n`).join(""));
}
