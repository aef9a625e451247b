import { Problem } from "../../engine/problem.ts";
import type { GameRecord } from "../../engine/record.ts";
import { Settings } from "../../kit/settings.ts";
import { gameOf } from "../catalogue.ts";
import { type OpenRecord, openRecord } from "../files/record-file.ts";
import type { Parlor } from "../parlor.ts";
import type { Save } from "../store/saves.ts";
import { finishDaily } from "./daily-result.ts";
import type { LocalGame } from "./game-keeper.ts";
import { requireTerminalFor } from "./present.ts";
import { Sitting, type SittingOptions } from "./sitting.ts";

/** Goes on with the newest save that `isWanted` and can be opened. Says whether there was one. */
export async function resumeNewest(
  parlor: Parlor,
  isWanted: (save: Save) => boolean,
  options: SittingOptions,
): Promise<boolean> {
  const unusable = new Set<string>();
  // Another process may claim a save at any moment, so each try starts from a fresh list.
  for (;;) {
    const save = parlor.saves.list().find((each) => isWanted(each) && !unusable.has(each.path));
    if (!save) return false;
    unusable.add(save.path);
    const opened = await openSave(parlor, save).catch(parlor.mention);
    if (opened && (await claimAndPlay(parlor, save, opened, options))) return true;
  }
}

export async function resumeSave(
  parlor: Parlor,
  save: Save,
  options: SittingOptions,
): Promise<void> {
  if (await claimAndPlay(parlor, save, await openSave(parlor, save), options)) return;
  throw new Problem("That game has just been resumed or finished somewhere else.");
}

/** Goes on from any unfinished record: from our own save of that game, or else from a copy. */
export async function resumeFile(
  parlor: Parlor,
  name: string,
  text: string,
  options: SittingOptions,
): Promise<void> {
  const opened = resumable(name, await openRecord(name, text));
  const saves = parlor.saves.list();
  const save =
    saves.find((each) => each.text === text) ??
    saves.find(({ record }) => continues(record, opened.record));
  if (save) return resumeSave(parlor, save, options);
  requireTerminalFor(opened.game, parlor.front);
  parlor.host.notify(`Playing a copy of ${name}, which stays as it is.`);
  const notes = { id: parlor.host.unique(), settings: {}, unranked: "imported" };
  await goOn(parlor, opened, { notes }, options);
}

function continues(later: GameRecord, earlier: GameRecord): boolean {
  const start = ({ game, seed, setup, players }: GameRecord): string =>
    JSON.stringify([game, seed, setup, players]);
  return start(later) === start(earlier) && `${later.moves};`.startsWith(`${earlier.moves};`);
}

async function openSave(parlor: Parlor, save: Save): Promise<OpenRecord> {
  const name = parlor.data.storage.locate(save.path);
  return resumable(name, await openRecord(name, save.text));
}

function resumable(name: string, opened: OpenRecord): OpenRecord {
  const { match, record } = opened;
  if (match.outcome())
    throw new Problem(`The game in ${name} is over. Watch it with parlor replay.`);
  const isHere = record.players.every(
    (player) =>
      player.kind === "human" ||
      (player.kind === "bot" && match.rulebook.bots.some((bot) => bot.name === player.name)),
  );
  if (isHere && record.players.some(({ kind }) => kind === "human")) return opened;
  throw new Problem(
    `Cannot resume ${name}: its players are not here. Watch it with parlor replay.`,
  );
}

async function claimAndPlay(
  parlor: Parlor,
  save: Save,
  opened: OpenRecord,
  options: SittingOptions,
): Promise<boolean> {
  requireTerminalFor(gameOf(save.record), parlor.front);
  const claimed = parlor.saves.claim(save);
  if (!claimed) return false;
  // Its last owner may have moved again between our reading it and our claiming it.
  const latest = claimed.text === save.text ? opened : await openSave(parlor, claimed);
  await goOn(parlor, latest, { notes: claimed.notes, savePath: claimed.path }, options);
  return true;
}

async function goOn(
  parlor: Parlor,
  { game, match, record }: OpenRecord,
  saved: Pick<LocalGame, "notes" | "savePath">,
  options: SittingOptions,
): Promise<void> {
  const sitting = await Sitting.open(parlor, game, options);
  const local = { ...saved, match, players: record.players, resumed: true };
  const { daily, settings } = saved.notes;
  if (daily) await finishDaily(parlor, sitting, local, daily);
  else if ((await sitting.play(local)) === "again") await sitting.playOn(new Settings(settings));
}
