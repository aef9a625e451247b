// From a game's setup form to its games and back.

import { Problem } from "../../engine/problem.ts";
import type { GameTypes } from "../../engine/rules.ts";
import type { Activity, Extra, Game } from "../../kit/game.ts";
import type { Play } from "../../kit/play.ts";
import { type Setting, Settings } from "../../kit/settings.ts";
import type { Presenter } from "../../ui/screen.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import type { Parlor } from "../parlor.ts";
import { SEED } from "../playing/seed-setting.ts";
import { Sitting } from "../playing/sitting.ts";
import { lastSettings, rememberSettings } from "../store/last-settings.ts";
import { FormValues } from "./form-values.ts";
import { type FormButton, SetupForm } from "./setup-form.ts";

const FROM_LAUNCHER = { fromLauncher: true };

interface GamePage {
  readonly parlor: Parlor;
  readonly stage: Presenter;
  readonly game: Game;
  readonly play: Play;
}

/** Shows a game's form until the player goes back, or has played and left. */
export async function gamePage(parlor: Parlor, stage: Presenter, game: Game): Promise<void> {
  const page = { parlor, stage, game, play: await game.load() };
  const extras = game.extras.filter(({ front }) => front !== "lines");
  await runForm(page, game, (settings, remember) => playGames(parlor, game, settings, remember), [
    ...extras.map((extra) => extraButton(page, extra)),
    ...linkButtons(page),
  ]);
}

export async function playGames(
  parlor: Parlor,
  game: Game,
  settings: Settings,
  onDealt?: () => void,
): Promise<void> {
  const sitting = await Sitting.open(parlor, game, {
    ...FROM_LAUNCHER,
    seed: settings.get(SEED),
    onDealt,
  });
  await sitting.playOn(settings.only(game.settings));
}

async function runForm(
  { parlor, stage, game, play }: GamePage,
  activity: Activity,
  run: (settings: Settings, remember: () => void) => Promise<void>,
  others: readonly FormButton[],
): Promise<void> {
  const isGame = activity === game;
  const words = isGame ? [game.name] : [game.name, activity.name];
  const formName = words.join("-");
  const remembered = formFields(activity);
  const fields = isGame ? [...remembered, SEED] : remembered;
  const values = new FormValues(fields, lastSettings(parlor.data, formName, remembered));
  const start: FormButton = {
    label: isGame ? "Play" : "Start",
    help: "Press Enter to begin, or move down to change a setting.",
    command: () => [...words, ...values.flags()],
    press: (settings) =>
      run(settings, () =>
        rememberSettings(parlor.data, formName, parlor.anchored(settings).only(remembered)),
      ),
  };

  for (let complaint: string | undefined; ; ) {
    const aid = isGame
      ? play.setupAid?.(await Sitting.open(parlor, game, FROM_LAUNCHER))
      : undefined;
    const { pickFile } = parlor.host;
    const form = { game, play, activity, start, fields, values, others, aid, complaint, pickFile };
    const pressed = await stage.show<FormButton | undefined>(
      (scene, close) => new SetupForm(scene, close, form),
    );
    complaint = undefined;
    try {
      await pressed?.press(values.settings);
      if (!pressed || pressed === start) return;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      complaint = error.message;
    }
  }
}

function formFields({ settings }: Activity): Setting[] {
  return settings.filter((setting) => !setting.commandLineOnly);
}

function extraButton(page: GamePage, extra: Extra<GameTypes>): FormButton {
  const { parlor, game } = page;
  const run = async (settings: Settings, remember?: () => void): Promise<void> => {
    await extra.run(settings, await Sitting.open(parlor, game, FROM_LAUNCHER));
    remember?.();
  };
  return {
    label: `${extra.title}…`,
    help: extra.summary,
    command: () => [game.name, extra.name],
    press: () =>
      formFields(extra).length > 0 ? runForm(page, extra, run, []) : run(new Settings()),
  };
}

function linkButtons({ parlor: { host }, stage, game }: GamePage): FormButton[] {
  const { linkTo } = host;
  if (!linkTo) return [];
  const press = async (settings: Settings): Promise<void> => {
    const where = host.share(await linkTo(game, settings));
    const message = `It opens ${game.title} with these settings. ${where}`;
    await stage.show(choose({ title: "Your link is ready", message, color: game.color }, ["OK"]));
  };
  return [
    {
      label: "Make a link…",
      help: "A link to this game, with its settings, seed and any short file.",
      press,
    },
  ];
}
