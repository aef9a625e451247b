// From a game's setup form to its games and back.

import { Problem } from "../../engine/problem.ts";
import type { AnyTypes, Extra, Game, Playable } from "../../kit/game.ts";
import type { Play } from "../../kit/play.ts";
import { type Setting, Settings } from "../../kit/settings.ts";
import type { SetupAid } from "../../kit/setup-aid.ts";
import type { Presenter } from "../../ui/screen.ts";
import { capitalised, count } from "../../ui/text.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import { GAMES, isOfGame, withModeWord } from "../catalogue.ts";
import { followDaily } from "../daily/play-daily.ts";
import { resumeSave } from "../playing/resume.ts";
import { SEED } from "../playing/seed-setting.ts";
import { Sitting } from "../playing/sitting.ts";
import { describeSave } from "../screens/game-rows.ts";
import { lastSettings, rememberSettings } from "../store/last-settings.ts";
import type { Save } from "../store/saves.ts";
import type { Visit } from "../visit.ts";
import { FormValues } from "./form-values.ts";
import { offeredExtras, offeredFields } from "./offered.ts";
import { overviewer } from "./overview.ts";
import { FROM_LAUNCHER, playGames, playMode, type Remember, sharedSettings } from "./play-games.ts";
import { type FormButton, SetupForm } from "./setup-form.ts";

const ONLY_HERE =
  "Its address works only on this machine. For a link that others can open, put the site on a web host";
const OR_SERVE_IT =
  ", or serve it with parlor web --bind 0.0.0.0 and make the link at the address that it prints";

interface GamePage {
  readonly visit: Visit;
  readonly stage: Presenter;
  readonly game: Playable;
  readonly play: Play<AnyTypes>;
}

/**
 * Shows a game's form until the player goes back. Leaving a game returns to it, and one
 * that was left unfinished after `since`, or in the mode that it leads to, is offered first.
 */
export async function gamePage(
  visit: Visit,
  stage: Presenter,
  game: Game,
  since = visit.machine.date(),
): Promise<void> {
  const page = { visit, stage, game, play: await game.load() };
  const extras = offeredExtras(visit, game);
  await runForm(page, game, (settings, remember) => playGames(visit, game, settings, remember), {
    leads: () => leadButtons(visit, game, since),
    others: [...extras.map((extra) => extraButton(page, extra)), ...linkButtons(page)],
  });
}

/** Plays a game or a mode that was reached some other way, and then shows that game's page. */
export async function playThenShowPage(
  visit: Visit,
  stage: Presenter,
  name: string,
  play: () => Promise<unknown>,
): Promise<void> {
  const since = visit.machine.date();
  await play();
  const game = GAMES.find((each) => isOfGame(each, { game: name }));
  if (game) await gamePage(visit, stage, game, since);
}

async function runForm(
  { visit, stage, game, play }: GamePage,
  activity: Playable | Extra,
  run: (settings: Settings, remember: Remember) => Promise<void>,
  { leads, others = [] }: { leads?(): FormButton[]; others?: readonly FormButton[] } = {},
): Promise<void> {
  const isGame = activity === game;
  const words = isGame ? [game.name] : [game.name, activity.name];
  const formName = words.join("-");
  const remembered = offeredFields(visit, game, activity.settings);
  const fields = isGame ? [...remembered, SEED] : remembered;
  const values = new FormValues(fields, lastSettings(visit.data, formName, remembered));
  let aid: SetupAid | undefined;
  const isOffered = (field: Setting, { given }: Settings): boolean =>
    aid?.choices(field)?.includes(given[field.flag] ?? "") ?? false;
  const label = isGame ? "Play" : "Start";
  const start: FormButton = {
    label,
    get help() {
      return stage.isTouch
        ? `Tap ${label} to begin, or tap a setting to change it.`
        : "Press Enter to begin, or move down to change a setting.";
    },
    command: () => [...words, ...values.flags()],
    press(settings) {
      const offered = remembered.filter((field) => isOffered(field, settings));
      return run(settings, (used) => {
        // A choice may be gone by now, as the editor's unsaved work is once it is saved.
        const stillValid = remembered.filter(
          (field) => !offered.includes(field) || isOffered(field, used),
        );
        rememberSettings(visit.data, formName, used.only(stillValid));
      });
    },
  };

  let pressed: FormButton | undefined;
  for (let complaint: string | undefined; ; ) {
    const { services } = await Sitting.open(visit, game, FROM_LAUNCHER);
    aid = "needs" in activity ? await activity.loadSetupAid?.(services) : play.setupAid?.(services);
    const pickFile = visit.files.pick;
    const form = { game, play, activity, start, fields, values, others, aid, complaint, pickFile };
    const last = pressed;
    pressed = await stage.show<FormButton | undefined>(
      (scene, close) => new SetupForm(scene, close, { ...form, leads: leads?.() ?? [], last }),
    );
    complaint = undefined;
    try {
      await pressed?.press(values.settings);
      if (!pressed || (pressed === start && !isGame)) return;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      complaint = error.message;
    }
  }
}

/** What comes before a new game: the unfinished one, and the modes with where the player stands. */
function leadButtons(visit: Visit, game: Game, since: Date): FormButton[] {
  const { unfinished, modes, leadsTo } = overviewer(visit)(game);
  const modeButtons = modes.map(({ mode, words }): FormButton => {
    const shared = sharedSettings(mode);
    return {
      label: capitalised(mode.word),
      detail: words,
      help: mode.summary,
      isSuggested: mode === leadsTo,
      command: (settings) => [game.name, mode.word, ...new FormValues(shared, settings).flags()],
      press: (settings) => playMode(visit, game, mode, settings),
    };
  });
  if (!unfinished) return modeButtons;
  const isSuggested =
    new Date(unfinished.savedAt) >= since || unfinished.record.game === leadsTo?.name;
  return [{ ...continueButton(visit, game, unfinished), isSuggested }, ...modeButtons];
}

function continueButton(visit: Visit, { name }: Game, save: Save): FormButton {
  return {
    label: "Continue",
    save,
    detail: withModeWord(save.record.game, count(save.notes.ownMoves ?? 0, "move")),
    help: describeSave(save).replace("\n", ", "),
    command: () => ["resume", name],
    press: async () =>
      followDaily(visit, await resumeSave(visit, save, FROM_LAUNCHER), FROM_LAUNCHER),
  };
}

function extraButton(page: GamePage, extra: Extra): FormButton {
  const { visit, game } = page;
  const run = async (settings: Settings, remember?: Remember): Promise<void> => {
    const { services, texts } = await Sitting.open(visit, game, FROM_LAUNCHER);
    await extra.run(settings, services);
    remember?.(texts.anchored(settings));
  };
  return {
    label: `${extra.title}…`,
    help: extra.summary,
    command: () => [game.name, extra.name],
    press: () => (extra.settings.length > 0 ? runForm(page, extra, run) : run(new Settings())),
  };
}

function linkButtons({ visit, stage, game, play }: GamePage): FormButton[] {
  const { linkTo } = visit;
  if (!linkTo) return [];
  const press = async (settings: Settings): Promise<void> => {
    // A dealer refuses what cannot be played, which is better found now than by a whole class.
    const { services } = await Sitting.open(visit, game, FROM_LAUNCHER);
    await play.dealer(settings.only(game.settings), services, undefined);
    const { address, isLocal } = await linkTo(game, settings);
    const opens = `It opens ${game.title} with these settings. ${visit.share(address)}`;
    const message = isLocal
      ? `${opens}\n\n${ONLY_HERE}${stage.isTouch ? "" : OR_SERVE_IT}.`
      : opens;
    const color = isLocal ? "warning" : game.color;
    await stage.show(choose({ title: "Your link is ready", message, color }, ["OK"]));
  };
  return [
    {
      label: "Make a link…",
      help: "A link to this game, with its settings, seed and any short file.",
      press,
    },
  ];
}
