import { SEED } from "../../app/playing/seed-setting.ts";
import { fileSetting, JSON_OUTPUT, numberSetting } from "../../kit/settings.ts";
import { JOBS, TIMEOUT } from "../arena/settings.ts";
import { ASCII } from "../commands/shared-settings.ts";

export const MAX_GAMES = 1_000_000;
export const GAMES_A_PAIR = 20;
export const MOST_USUAL_DEALS = 100;

/** The hidden command that a tournament runs for each of its jobs. */
export const REFEREE_COMMAND = "tournament-referee";

export const ROSTER = fileSetting({
  flag: "roster",
  label: "ROSTER",
  placeholder: "ROSTER",
  help: "A CSV or text file with a name and a BOT on each row.",
  unset: "",
  positional: true,
});

export const GAMES_EACH = {
  ...numberSetting({
    flag: "games",
    label: "games",
    help: "Games for each pair, or in a game for one, for each bot.",
    min: 1,
    max: MAX_GAMES,
    fallback: GAMES_A_PAIR,
  }),
  unset: "",
};

export const TOURNAMENT_SEED = { ...SEED, help: "Chooses the deals. It is printed at the end." };

export const OUT = fileSetting({
  flag: "out",
  label: "out",
  placeholder: "DIR",
  help: "Keep the report, the CSV files and the records in this folder.",
  unset: "",
});

export const TOURNAMENT_SETTINGS = [
  ROSTER,
  GAMES_EACH,
  TOURNAMENT_SEED,
  JOBS,
  TIMEOUT,
  OUT,
  JSON_OUTPUT,
  ASCII,
];
