// The launcher as lines, for a screen reader or a terminal that cannot draw.

import type { Game, Playable } from "../../kit/game.ts";
import type { Settings } from "../../kit/settings.ts";
import { type Lines, sayAll } from "../../kit/terminal.ts";
import { count } from "../../ui/text.ts";
import { GAMES, PLAYABLES } from "../catalogue.ts";
import { playDaily } from "../daily/play-daily.ts";
import { localDay } from "../dates.ts";
import { SEED } from "../playing/seed-setting.ts";
import { scoreSentences } from "../score-sentences.ts";
import { scoreTable } from "../score-table.ts";
import type { Visit } from "../visit.ts";
import { ROOM } from "./launcher.ts";
import { menuOverviews, type Overview } from "./overview.ts";
import { plainGamePage, sayingProblems, whyNotOffered } from "./plain-game-page.ts";
import { type Choice, pick } from "./plain-menu.ts";
import { plainContinuePage, plainDailyPage } from "./plain-pages.ts";
import { playLinked } from "./play-games.ts";

const HELP = [
  "In a menu, type a choice's number, or the first letters of its name, and press Enter.",
  "Type back to go up one menu. In the main menu, Enter lists the choices in full, and quit leaves.",
  "Each game begins by saying how to get its help, and how to come back here.",
  "Games save themselves after every move, and wait for you under Continue.",
];

const EVERY_SETTING = [...PLAYABLES.flatMap(({ settings }) => settings), SEED];

interface Entry extends Choice {
  enter(): Promise<void>;
}

/** Runs until the player quits, or input ends. The visit must be in plain mode. */
export async function runPlainLauncher(visit: Visit): Promise<void> {
  const lines = linesOf(visit);
  for (let isBrief = false; ; isBrief = true) {
    const choices = entriesOf(visit, lines);
    const entry = await pick(lines, { heading: "Parlor menu.", choices, exit: "quit", isBrief });
    if (!entry) return;
    const { openApart } = visit;
    await sayingProblems(lines, EVERY_SETTING, () =>
      openApart && entry.name !== ROOM ? openApart(entry.name) : entry.enter(),
    );
  }
}

/** The other half of a visit's `openApart`. */
export async function openPlainPage(visit: Visit, page: string): Promise<void> {
  const lines = linesOf(visit);
  const entry = entriesOf(visit, lines).find(({ name }) => name === page);
  if (entry) await sayingProblems(lines, EVERY_SETTING, entry.enter);
}

/** Plays a game with settings from a link, or says why it cannot. */
export async function playLinkedInLines(
  visit: Visit,
  game: Playable,
  settings: Settings,
): Promise<void> {
  const lines = linesOf(visit);
  if (game.realTime) lines.say(whyNotOffered(game));
  else await sayingProblems(lines, EVERY_SETTING, () => playLinked(visit, game, settings));
}

/** Plays the daily game that a link asks for, or says why it cannot. */
export async function playDailyInLines(visit: Visit, game: Game): Promise<void> {
  if (game.realTime) linesOf(visit).say(whyNotOffered(game));
  else await playDaily(visit, game, { fromLauncher: true });
}

function linesOf({ terminal }: Visit): Lines {
  if (terminal.kind !== "plain") throw new Error("The plain launcher needs a plain visit.");
  return terminal.lines;
}

function entriesOf(visit: Visit, lines: Lines): Entry[] {
  return [...gameEntries(visit, lines), ...pageEntries(visit, lines)];
}

function gameEntries(visit: Visit, lines: Lines): Entry[] {
  const overviews = menuOverviews(visit);
  return GAMES.map((game) => ({
    name: game.title,
    detail: game.realTime
      ? "Not offered here, as it moves in real time."
      : [game.summary, ...standingSentences(overviews.get(game))].join(" "),
    enter: () => plainGamePage(visit, lines, game),
  }));
}

function standingSentences(overview: Overview | undefined): string[] {
  if (!overview) return [];
  const { modes, best, unfinished } = overview;
  return [
    ...(unfinished ? ["One is unfinished."] : []),
    ...modes
      .filter(({ isBegun }) => isBegun)
      .map(({ mode, words }) => `Your ${mode.word}: ${words}.`),
    ...(best ? [`Your best: ${best.score}.`] : []),
  ];
}

function pageEntries(visit: Visit, lines: Lines): Entry[] {
  const { terminal, scores, saves, machine } = visit;
  const describeScores = terminal.kind === "plain" && terminal.spoken ? scoreSentences : scoreTable;
  const room: Entry = {
    name: ROOM,
    detail: "Meet everyone else who is here, and play them.",
    enter: async () => (await import("../room/enter.ts")).enterRoom(visit, { fromLauncher: true }),
  };
  return [
    ...(visit.door ? [room] : []),
    {
      name: "Continue",
      detail: `You have ${count(saves.count(), "unfinished game")}.`,
      enter: () => plainContinuePage(visit, lines),
    },
    {
      name: "Daily games",
      detail: "One of each kind every day, the same for everyone.",
      enter: () => plainDailyPage(visit, lines),
    },
    {
      name: "Scores",
      detail: "Your bests, wins and streaks.",
      enter: async () => sayAll(lines, describeScores(scores.list(), localDay(machine.date()))),
    },
    { name: "Help", enter: async () => sayAll(lines, HELP) },
  ];
}
