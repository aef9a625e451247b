import type { Command } from "commander";
import { chosenMode } from "../../app/catalogue.ts";
import { needsTerminal } from "../../app/playing/present.ts";
import { Sitting } from "../../app/playing/sitting.ts";
import { UsageProblem } from "../../engine/problem.ts";
import type { Extra, Game, Mode } from "../../kit/game.ts";
import { runOwnVisit } from "../visit/own-visit.ts";
import { addCommand, readSettings } from "./options.ts";
import { RECORD, SCREEN_FLAGS, TERMINAL_FLAGS, terminalChoice } from "./shared-settings.ts";
import { flagsOf, playGame, sittingOptions } from "./start.ts";

const SHARED_BY_NEED = { screen: SCREEN_FLAGS, lines: [], either: [...TERMINAL_FLAGS, RECORD] };

export function addGameCommand(program: Command, game: Game): void {
  const declared = flagsOf(game);
  const command = addCommand(program, { ...game, settings: declared });
  for (const extra of game.extras) addExtraCommand(command, game, extra);
  for (const mode of game.modes ?? []) addModeCommand(command, mode);
  command.action(() => {
    const settings = readSettings(command, declared);
    return playGame(chosenMode(game, settings) ?? game, settings);
  });
}

function addModeCommand(parent: Command, mode: Mode): void {
  const declared = flagsOf(mode);
  const command = addCommand(parent, { ...mode, name: mode.word, settings: declared }).action(
    () => {
      refuseEarlyFlags(parent, mode.word);
      return playGame(mode, readSettings(command, declared));
    },
  );
}

function refuseEarlyFlags(parent: Command, word: string): void {
  const early = parent.options.find((option) => option.attributeName() in parent.opts());
  if (early) throw new UsageProblem(`Put ${early.long} after "${word}", not before it.`);
}

function addExtraCommand(parent: Command, game: Game, extra: Extra): void {
  const declared = [...extra.settings, ...SHARED_BY_NEED[extra.needs]];
  const command = addCommand(parent, { ...extra, settings: declared }).action(async () => {
    refuseEarlyFlags(parent, extra.name);
    const settings = readSettings(command, declared);
    const choice = extra.needs === "lines" ? { plain: true } : terminalChoice(settings);
    await runOwnVisit(choice, async (visit) => {
      if (extra.needs === "screen" && visit.terminal.kind === "plain")
        throw needsTerminal(extra.title, visit.terminal);
      const sitting = await Sitting.open(visit, game, await sittingOptions(visit, settings));
      await extra.run(settings.only(extra.settings), sitting.services);
    });
  });
}
