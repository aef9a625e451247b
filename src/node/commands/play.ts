import type { Command } from "commander";
import type { Parlor } from "../../app/parlor.ts";
import { needsTerminal, requireTerminalFor } from "../../app/playing/present.ts";
import { SEED } from "../../app/playing/seed-setting.ts";
import { Sitting, type SittingOptions } from "../../app/playing/sitting.ts";
import { UsageProblem } from "../../engine/problem.ts";
import type { GameTypes } from "../../engine/rules.ts";
import type { Extra, Game } from "../../kit/game.ts";
import type { Settings } from "../../kit/settings.ts";
import { openNodeParlor } from "../node-host.ts";
import { ASCII, addCommand, frontChoice, PLAIN, RECORD, readSettings } from "./options.ts";

const SHARED_BY_FRONT = { screen: [ASCII], lines: [], either: [PLAIN, ASCII, RECORD] };

export function addGameCommand(program: Command, game: Game): void {
  const declared = [...game.settings, ...(game.realTime ? [] : [PLAIN]), ASCII, SEED, RECORD];
  const command = addCommand(program, { ...game, settings: declared });
  for (const extra of game.extras) addExtraCommand(command, game, extra);
  command.action(async () => {
    const settings = readSettings(command, declared);
    const parlor = openNodeParlor(frontChoice(settings));
    requireTerminalFor(game, parlor.front);
    const sitting = await Sitting.open(parlor, game, await sittingOptions(parlor, settings));
    await sitting.playOn(settings.only(game.settings));
  });
}

function addExtraCommand(parent: Command, game: Game, extra: Extra<GameTypes>): void {
  const declared = [...extra.settings, ...SHARED_BY_FRONT[extra.front]];
  const command = addCommand(parent, { ...extra, settings: declared }).action(async () => {
    const early = parent.options.find((option) => option.attributeName() in parent.opts());
    if (early) throw new UsageProblem(`Put ${early.long} after "${extra.name}", not before it.`);
    const settings = readSettings(command, declared);
    const parlor = openNodeParlor(
      extra.front === "lines" ? { plain: true } : frontChoice(settings),
    );
    if (extra.front === "screen" && parlor.front.kind === "plain") throw needsTerminal(extra.title);
    const sitting = await Sitting.open(parlor, game, await sittingOptions(parlor, settings));
    await extra.run(settings.only(extra.settings), sitting);
  });
}

export async function sittingOptions(parlor: Parlor, settings: Settings): Promise<SittingOptions> {
  const options = { fromLauncher: false, seed: settings.get(SEED) };
  const file = settings.get(RECORD);
  if (file === undefined) return options;
  const { recordCopies } = await import("../record-copies.ts");
  return { ...options, nextCopy: recordCopies(file, parlor.host.notify) };
}
