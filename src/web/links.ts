// A link names a game and its settings after the #, which a browser never sends to the server:
//   #game=hangman&chances=8&seed=friday&words=week1.txt&words.data=Y2F0IGRvZw

import { findGame, GAME_NAMES } from "../app/catalogue.ts";
import { SEED } from "../app/playing/seed-setting.ts";
import { Problem } from "../engine/problem.ts";
import type { Game } from "../kit/game.ts";
import { Settings } from "../kit/settings.ts";
import { fromBase64, toBase64 } from "./base64.ts";
import type { PickedFiles } from "./picked-files.ts";

const DATA = ".data";
const MOST_BYTES_CARRIED = 4096;

export async function linkTo(game: Game, settings: Settings, files: PickedFiles): Promise<string> {
  const fields = new URLSearchParams({ game: game.name, ...settings.given });
  for (const { flag, kind } of game.settings) {
    const name = settings.given[flag];
    if (kind !== "file" || name === undefined || !files.has(name)) continue;
    const bytes = await files.read(name, Number.POSITIVE_INFINITY);
    if (bytes.length > MOST_BYTES_CARRIED) {
      throw new Problem(
        `${name} is too long for a link, which carries up to 4 KiB. Send the file instead.`,
      );
    }
    fields.set(flag + DATA, toBase64(bytes));
  }
  return new URL(`#${fields}`, location.href).href;
}

/** Any file that the link carries is added to `files`. */
export function readLink(hash: string, files: PickedFiles): { game: Game; settings: Settings } {
  const fields = new URLSearchParams(hash.slice(1));
  const game = findGame(fields.get("game") ?? "");
  if (!game) throw new Problem(`The link must name a game: ${GAME_NAMES}.`);
  fields.delete("game");
  const declared = [...game.settings, SEED];
  const given: Record<string, string> = {};
  for (const [field, value] of fields) {
    const setting = declared.find(
      ({ flag, kind }) => field === flag || (kind === "file" && field === flag + DATA),
    );
    if (!setting)
      throw new Problem(`The link names "${field}", which is no setting of ${game.title}.`);
    if (field === setting.flag) {
      given[field] = setting.kind === "switch" && value === "" ? "on" : value;
      continue;
    }
    const bytes = fromBase64(value);
    if (!bytes) throw new Problem("The file in the link is damaged. Ask for the link again.");
    const name = fields.get(setting.flag) ?? "linked file";
    files.add(name, new Blob([Uint8Array.from(bytes)]));
    given[setting.flag] = name;
  }
  const settings = new Settings(given);
  settings.check(declared);
  return { game, settings };
}
