import { isOutsidePlayer } from "../../engine/bot-choice.ts";
import { Problem } from "../../engine/problem.ts";
import { continues } from "../../engine/record.ts";
import { Settings } from "../../kit/settings.ts";
import { gameOf } from "../catalogue.ts";
import { type OpenRecord, openRecord } from "../files/record-file.ts";
import { uniqueText } from "../random-text.ts";
import type { Save } from "../store/saves.ts";
import type { Visit } from "../visit.ts";
import type { LocalGame } from "./game-keeper.ts";
import { requireTerminalFor } from "./present.ts";
import { DAILY_WORDING, Sitting, type SittingOptions } from "./sitting.ts";

/** The game that was resumed, as the player left it. */
export type Played = Pick<LocalGame, "match" | "notes">;

/** Goes on with the newest save that `isWanted` and can be opened, if there is one. */
export async function resumeNewest(
  visit: Visit,
  isWanted: (save: Save) => boolean,
  options: SittingOptions,
): Promise<Played | undefined> {
  const unusable = new Set<string>();
  // Another process may claim a save at any moment, so each try starts from a fresh list.
  for (;;) {
    const save = visit.saves.list().find((each) => isWanted(each) && !unusable.has(each.path));
    if (!save) return undefined;
    unusable.add(save.path);
    const opened = await openSave(visit, save).catch(visit.mention);
    const played = opened && (await claimAndPlay(visit, save, opened, options));
    if (played) return played;
  }
}

export async function resumeSave(
  visit: Visit,
  save: Save,
  options: SittingOptions,
): Promise<Played> {
  const played = await claimAndPlay(visit, save, await openSave(visit, save), options);
  if (played) return played;
  throw new Problem("That game has just been resumed or finished somewhere else.");
}

/** Goes on from any unfinished record: from our own save of that game, or else from a copy. */
export async function resumeFile(
  visit: Visit,
  name: string,
  text: string,
  options: SittingOptions,
): Promise<Played> {
  const opened = resumable(name, await openRecord(name, text));
  const saves = visit.saves.list();
  const save =
    saves.find((each) => each.text === text) ??
    saves.find(({ record }) => continues(record, opened.record));
  if (save) return resumeSave(visit, save, options);
  requireTerminalFor(opened.game, visit.terminal);
  const notes = { id: uniqueText(visit.machine), settings: {}, unranked: "imported" };
  const agreed = await botsAgreedTo(visit, opened, notes, options);
  if (!agreed) return { match: opened.match, notes };
  visit.notify(`Playing a copy of ${name}, which stays as it is.`);
  return goOn(visit, opened, { notes }, agreed, options);
}

async function openSave(visit: Visit, save: Save): Promise<OpenRecord> {
  const name = visit.storage.locate(save.path);
  return resumable(name, await openRecord(name, save.text));
}

function resumable(name: string, opened: OpenRecord): OpenRecord {
  const { game, match, record } = opened;
  if (match.outcome())
    throw new Problem(`The game in ${name} is over. Watch it with parlor replay.`);
  const isHere = record.players.every(
    (player) =>
      player.kind === "human" ||
      (isOutsidePlayer(player) && game.botTimeout) ||
      (player.kind === "bot" && match.rulebook.bots.some((bot) => bot.name === player.name)),
  );
  if (isHere && record.players.some(({ kind }) => kind === "human")) return opened;
  throw new Problem(
    `Cannot resume ${name}: its players are not here. Watch it with parlor replay.`,
  );
}

async function claimAndPlay(
  visit: Visit,
  save: Save,
  opened: OpenRecord,
  options: SittingOptions,
): Promise<Played | undefined> {
  requireTerminalFor(gameOf(save.record), visit.terminal);
  const agreed = await botsAgreedTo(visit, opened, save.notes, options);
  if (!agreed) return { match: opened.match, notes: save.notes };
  const claimed = visit.saves.claim(save);
  if (!claimed) return undefined;
  // Its last owner may have moved again between our reading it and our claiming it.
  const latest = claimed.text === save.text ? opened : await openSave(visit, claimed);
  return goOn(visit, latest, { notes: claimed.notes, savePath: claimed.path }, agreed, options);
}

/** The outside bots that are still in the game, if the player has named or agrees to every one. */
async function botsAgreedTo(
  visit: Visit,
  { game, match, record }: OpenRecord,
  { settings }: Save["notes"],
  { named = [] }: SittingOptions,
): Promise<readonly string[] | undefined> {
  const players = record.players.filter((_, seat) => !match.forfeits.has(seat));
  if (!players.some(isOutsidePlayer)) return [];
  const { agreesTo, outsideBotsOf } = await import("./consent.ts");
  const bots = outsideBotsOf(players, [...named, ...Object.values(settings)]);
  const unnamed = bots.filter((bot) => !named.includes(bot));
  return unnamed.length === 0 || (await agreesTo(visit, game, unnamed)) ? bots : undefined;
}

async function goOn(
  visit: Visit,
  { game, match, record }: OpenRecord,
  saved: Pick<LocalGame, "notes" | "savePath">,
  agreed: readonly string[],
  options: SittingOptions,
): Promise<Played> {
  const sitting = await Sitting.open(visit, game, options);
  const local = {
    ...saved,
    match,
    players: record.players,
    remarks: record.remarks,
    resumed: true,
  };
  sitting.resume(local, agreed);
  const { daily, settings } = saved.notes;
  const { next, played } = await sitting.play(local, daily ? DAILY_WORDING : {});
  if (!daily && next !== "leave") await sitting.playOn(new Settings(settings));
  return played;
}
