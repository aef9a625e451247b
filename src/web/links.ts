// A link names a game and its settings after the #, which a browser never sends to the server:
//   #game=hangman&chances=8&seed=friday&words=week1.txt&words.data=Y2F0IGRvZw

import { fromBase64, toBase64 } from "../app/base64.ts";
import { findPlayable, GAME_NAMES, namedGame } from "../app/catalogue.ts";
import { SEED } from "../app/playing/seed-setting.ts";
import type { Link } from "../app/ports.ts";
import { stemOf } from "../app/store/free-name.ts";
import type { Visit } from "../app/visit.ts";
import { orProblem, Problem } from "../engine/problem.ts";
import type { Game, Playable } from "../kit/game.ts";
import { type Setting, Settings } from "../kit/settings.ts";
import { DATA, damagedLink, readLinkText, writeLinkText } from "./link-text.ts";
import { TEXT_MODE_FIELD } from "./mode.ts";
import type { PickedFiles } from "./picked-files.ts";

const DAILY = "daily";
const MOST_BYTES_CARRIED = 4096;
const THIS_MACHINE = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export async function linkTo(visit: Visit, game: Playable, settings: Settings): Promise<Link> {
  refuseOutsideBots(settings, game.settings);
  const fields = new URLSearchParams(settings.given);
  for (const { flag, kind } of game.settings) {
    const value = settings.given[flag];
    const file = kind === "file" && value && (await fileToCarry(visit, game, value));
    if (!file) continue;
    if (file.bytes.length > MOST_BYTES_CARRIED) {
      throw new Problem(
        `${value} is too long for a link, which carries up to 4 KiB. Send the file instead.`,
      );
    }
    fields.set(flag, file.name);
    fields.set(flag + DATA, toBase64(file.bytes));
  }
  const url = addressWith(writeLinkText(game.name, fields));
  return { address: url.href, isLocal: isLocal(url) };
}

/** Undefined where the page's address would open for nobody else. */
export function linkToDaily({ name }: Game): string | undefined {
  const url = addressWith(`${DAILY}=${name}`);
  return isLocal(url) ? undefined : url.href;
}

/** The game whose daily a link asks for, as `#daily=trek` does. */
export function readDailyLink(hash: string): Game | undefined {
  // A sentence may have added its full stop, or a site its tracking.
  const name = new RegExp(`^#${DAILY}=(\\w*)`).exec(hash)?.[1];
  return name === undefined ? undefined : namedGame(name);
}

function addressWith(hash: string): URL {
  const url = new URL(`#${hash}`, location.href);
  // Text mode is the choice of whoever opens it.
  url.searchParams.delete(TEXT_MODE_FIELD);
  return url;
}

export function isLocal({ protocol, hostname }: URL): boolean {
  return protocol === "file:" || THIS_MACHINE.test(hostname);
}

/** One that the game saved, such as a map from its editor, or one that was picked. A level is neither. */
async function fileToCarry(
  { data, files }: Visit,
  game: Playable,
  value: string,
): Promise<{ name: string; bytes: Uint8Array } | undefined> {
  const folder = data.folderOf(game.usesFolderOf ?? game.name);
  const saved = folder.names().find((name) => stemOf(name) === value);
  if (saved) return { name: saved, bytes: new TextEncoder().encode(folder.read(saved)) };
  const bytes = await files.read(value, Number.POSITIVE_INFINITY).catch(() => undefined);
  return bytes && { name: value, bytes };
}

/** Any file that the link carries is added to `files`. Undefined if it asks for nothing. */
export function readLink(
  hash: string,
  files: Pick<PickedFiles, "add">,
): { game: Playable; settings: Settings } | undefined {
  const parts = readLinkText(hash.slice(1));
  if (!parts) return undefined;
  const game = findPlayable(parts.game);
  if (!game) throw new Problem(`The link must name a game: ${GAME_NAMES}.`);
  const { given } = settingsIn(parts.fields, game);
  const carried = game.settings.flatMap(({ flag }) => {
    const data = parts.fields.get(flag + DATA);
    return data === null ? [] : [[flag, files.add(parts.fields.get(flag) ?? "", bytesIn(data))]];
  });
  return { game, settings: new Settings({ ...given, ...Object.fromEntries(carried) }) };
}

function settingsIn(fields: URLSearchParams, game: Playable): Settings {
  const declared = [...game.settings, SEED];
  const given: Record<string, string> = {};
  for (const [field, value] of fields) {
    const setting = declared.find(
      ({ flag, kind }) => field === flag || (kind === "file" && field === flag + DATA),
    );
    if (!setting) {
      const flags = declared.map(({ flag }) => flag).join(", ");
      throw new Problem(
        `The link names "${field.slice(0, 40)}", which is no setting of ${game.title}. Those are: ${flags}.`,
      );
    }
    if (field !== setting.flag) given[setting.flag] ??= field;
    else if (setting.repeats) given[field] = fields.getAll(field).join(", ");
    else given[field] = setting.kind === "switch" && value === "" ? "on" : value;
  }
  const settings = new Settings(given);
  refuseOutsideBots(settings, declared);
  const mistake = orProblem(() => settings.check(declared));
  if (!(mistake instanceof Problem)) return settings;
  // A link writes a flag without its dashes.
  throw new Problem(`In the link, ${mistake.message.replace(/(^| )--/g, "$1")}`);
}

function refuseOutsideBots({ given }: Settings, declared: readonly Setting[]): void {
  if (declared.some(({ flag, reachesOut }) => reachesOut?.(given[flag] ?? ""))) {
    throw new Problem("A link cannot name a program or an address. Choose a built-in bot.");
  }
}

/** A link without a check often shows a cut too, since few endings are those of whole Base64. */
function bytesIn(data: string): Uint8Array {
  const bytes = fromBase64(data);
  const ending = data.replace(/=+$/, "").at(-1) ?? "";
  const isWhole = bytes && (bytes.length % 3 === 0 || toBase64(bytes).endsWith(ending));
  if (!isWhole) throw damagedLink();
  return bytes;
}
