// From a game's setup form to its games and back.

import { Problem } from "../../engine/problem.ts";
import type { GameTypes } from "../../engine/rules.ts";
import type { Activity, Extra, Game } from "../../games/game.ts";
import type { Lines } from "../../games/services.ts";
import type { Settings } from "../../games/settings.ts";
import type { Presenter } from "../../ui/screen.ts";
import { helpPage } from "../../ui/widgets/help.ts";
import type { Parlor } from "../parlor.ts";
import { SEED } from "../playing/seed-setting.ts";
import { Sitting } from "../playing/sitting.ts";
import { lastSettings, rememberSettings } from "../store/last-settings.ts";
import { FormValues } from "./form-values.ts";
import { SetupForm } from "./setup-form.ts";

/** Shows the form of a game, or of one of its extras, until the player goes back or has played. */
export async function visitLobby(
  parlor: Parlor,
  stage: Presenter,
  game: Game,
  extra?: Extra<GameTypes>,
): Promise<void> {
  const activity: Activity = extra ?? game;
  const formName = extra ? `${game.name}-${extra.name}` : game.name;
  const remembered = activity.settings.filter((setting) => !setting.commandLineOnly);
  const fields = extra ? remembered : [...remembered, SEED];
  const values = new FormValues(fields, lastSettings(parlor.data, formName, remembered));
  const play = await game.load();
  const others = extra ? [] : game.extras;
  const { pickFile } = parlor.host;

  for (let complaint: string | undefined; ; ) {
    const context = await Sitting.open(parlor, game, { fromLauncher: true });
    const aid = extra ? undefined : play.setupAid?.(context);
    const form = { game, play, activity, fields, values, others, aid, complaint, pickFile };
    const picked = await stage.show<Activity | undefined>(
      (scene, close) => new SetupForm(scene, close, form),
    );
    if (!picked) return;
    complaint = undefined;
    try {
      const other = others.find((each) => each === picked);
      if (other?.settings.some((setting) => !setting.commandLineOnly && setting.kind !== "file")) {
        await visitLobby(parlor, stage, game, other);
      } else if (other) {
        await runExtra(parlor, stage, game, other, values.settings.only([]));
      } else {
        rememberSettings(parlor.data, formName, values.settings.only(remembered));
        if (extra) await runExtra(parlor, stage, game, extra, values.settings);
        else return await playGames(parlor, game, values.settings);
      }
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      complaint = error.message;
    }
  }
}

export async function playGames(parlor: Parlor, game: Game, settings: Settings): Promise<void> {
  const sitting = await Sitting.open(parlor, game, {
    fromLauncher: true,
    seed: settings.get(SEED),
  });
  await sitting.playOn(settings.only(game.settings));
}

async function runExtra(
  parlor: Parlor,
  stage: Presenter,
  game: Game,
  extra: Extra<GameTypes>,
  settings: Settings,
): Promise<void> {
  if (extra.front !== "lines") {
    return extra.run(settings, await Sitting.open(parlor, game, { fromLauncher: true }));
  }
  let printed = "";
  const write = (text: string): void => {
    printed += text;
  };
  const noAnswer = async (): Promise<undefined> => undefined;
  const lines: Lines = {
    write,
    say: (line) => write(`${line}\n`),
    remark: parlor.host.notify,
    ask: noAnswer,
    askSecret: noAnswer,
    ended: true,
  };
  const printing: Parlor = { ...parlor, front: { kind: "plain", lines } };
  await extra.run(settings, await Sitting.open(printing, game, { fromLauncher: true }));
  await stage.show(
    helpPage(game.title, game.color, [{ heading: extra.title, entries: [printed] }]),
  );
}
