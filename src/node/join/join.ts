// `parlor join`: the way into a room from an installed copy.

import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { IDENTITIES_FOLDER } from "../../app/store/identities.ts";
import { UsageProblem } from "../../engine/problem.ts";
import type { Settings } from "../../kit/settings.ts";
import type { Door } from "../../net/room/wire.ts";
import { terminalChoice } from "../commands/shared-settings.ts";
import { dataFolder } from "../data-folder.ts";
import { makeFolder } from "../file-storage.ts";
import { runOwnVisit } from "../visit/own-visit.ts";
import { dialRoom } from "./dial-room.ts";
import { ADDRESS, BOT, BOT_ONLY, CODE, GAME, NAME, ROOM_GAME_NAMES } from "./settings.ts";

export async function joinRoom(settings: Settings): Promise<void> {
  const door = doorOf(settings);
  const [game, bot] = [settings.get(GAME), settings.get(BOT)];
  if (bot) {
    if (!game) throw new UsageProblem(`--bot needs --game, with one of ${ROOM_GAME_NAMES}.`);
    const { joinAsBot } = await import("./join-as-bot.ts");
    return runOwnVisit({ ...terminalChoice(settings), plain: true }, (visit) =>
      joinAsBot(visit, door, { game, bot, settings }),
    );
  }
  const stray = BOT_ONLY.find((setting) => settings.has(setting));
  if (stray) throw new UsageProblem(`--${stray.flag} is for a bot. Name one with --bot.`);
  const { enterRoom } = await import("../../app/room/enter.ts");
  return runOwnVisit(terminalChoice(settings), (visit) =>
    enterRoom({ ...visit, door }, { fromLauncher: false, game: game?.name }),
  );
}

function doorOf(settings: Settings): Door {
  const room = settings.get(ADDRESS);
  if (!room) throw new UsageProblem("Name the room's host, or give its link.");
  return {
    address: room.address,
    code: settings.get(CODE) ?? room.code,
    name: settings.get(NAME),
    async dial(signal) {
      const wire = await dialRoom(room, signal);
      makePrivateFolder(join(dataFolder(), IDENTITIES_FOLDER));
      return wire;
    },
  };
}

/** On a shared machine, whoever could read a token could be that player. */
function makePrivateFolder(path: string): void {
  try {
    makeFolder(dirname(path));
    mkdirSync(path, { mode: 0o700 });
  } catch {
    // It is there already, or else the store will say why nothing can be kept.
  }
}
