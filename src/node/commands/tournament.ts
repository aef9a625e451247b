import type { Command } from "commander";
import { chosenMode, GAMES } from "../../app/catalogue.ts";
import { REFEREE_COMMAND, TOURNAMENT_SETTINGS } from "../tournament/settings.ts";
import { addCommand, readSettings } from "./options.ts";

const ROSTER_HELP = `
A roster:
  name,bot
  Ada,exec:python3 ada.py
  Grace,exec:node grace.js

Commands run in the roster's folder, with all your rights: docs/tournaments.md
shows a sandbox. If a run is stopped, the same command goes on with it.`;

export function addTournamentCommand(program: Command): void {
  const tournament = addCommand(program, {
    name: "tournament",
    summary: "Rank a roster of bots at one game.",
    example: "parlor tournament battleship class.csv --out results",
    settings: [],
  })
    .usage("GAME ROSTER [options]")
    .helpCommand(false)
    .addHelpText("after", ROSTER_HELP)
    .addHelpText("after", "\nFor the options, name a game: parlor tournament GAME --help");
  for (const game of GAMES) {
    const declared = [...TOURNAMENT_SETTINGS, ...game.arena.settings];
    const command = addCommand(tournament, {
      name: game.name,
      summary: `Rank ${game.title} bots.`,
      example: `parlor tournament ${game.name} class.csv --out results`,
      settings: declared,
    }).addHelpText("after", ROSTER_HELP);
    command.action(async () => {
      const { runTournament } = await import("../tournament/run-tournament.ts");
      const settings = readSettings(command, declared);
      await runTournament(chosenMode(game, settings) ?? game, settings);
    });
  }

  program.command(REFEREE_COMMAND, { hidden: true }).action(async () => {
    const { serveAsReferee } = await import("../tournament/referee.ts");
    await serveAsReferee();
  });
}
