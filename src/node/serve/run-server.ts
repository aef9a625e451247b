// `parlor serve`: joins a room to this machine's disk, threads, ports and terminal.

import { setTimeout as sleep } from "node:timers/promises";
import { loadRoomGames } from "../../app/room/entries.ts";
import { Problem } from "../../engine/problem.ts";
import type { Settings } from "../../kit/settings.ts";
import type { RoomStore } from "../../net/room/server/ports.ts";
import { Room } from "../../net/room/server/room.ts";
import { beforeExit, beforeSignalExit, surviveFaults } from "../exit.ts";
import { lockFolder } from "../folder-lock.ts";
import { nodeMachine, systemClock } from "../machine.ts";
import { botsInThreads } from "./bots/bot-threads.ts";
import { codeFor } from "./code.ts";
import { openDoors } from "./doors.ts";
import { invitationTo } from "./invitation.ts";
import { Log } from "./log.ts";
import { SECRET_FILE, Switchboard } from "./operator/calls.ts";
import { takeTypedOrders } from "./operator/console.ts";
import { obey, type Running } from "./operator/obey.ts";
import { readOrder } from "./operator/order-list.ts";
import { cannotKeep, makeRoomFolder, openRoomStore, roomFolder } from "./room-folder.ts";
import { CODE, NO_CHAT } from "./settings.ts";
import { TickMeter } from "./vitals.ts";

/** How long visitors are given to hear that the room is closing. */
const FAREWELL_MS = 3000;

/** Runs until the program is ended. */
export async function runServer(settings: Settings): Promise<never> {
  const log = new Log();
  const ticks = new TickMeter();
  const switchboard = new Switchboard();
  const folder = roomFolder();
  const { store, code } = await claimFolder(folder, settings, switchboard, log);

  const games = await loadRoomGames();
  const room = Room.open(
    {
      games,
      store,
      clock: systemClock,
      askBot: botsInThreads(games),
      date: nodeMachine.date,
      secureBytes: nodeMachine.secureBytes,
      log: (line) => log.failure(line),
      ticked: (lateMs) => ticks.record(lateMs),
    },
    { code, hasChat: !settings.get(NO_CHAT) },
  );
  beforeExit(() => room.close());
  const { where, close } = await openDoors(room, settings, { folder, code, log });
  room.invitation = invitationTo(where);

  const running: Running = {
    room,
    store,
    where,
    ticks,
    isCodeGiven: settings.has(CODE),
    faults: () => log.faults,
  };
  switchboard.obey = (order) => obey(running, order);
  takeTypedOrders(switchboard.obey, (text) => log.print(text));
  surviveFaults((error) => log.bug(error));
  beforeSignalExit(async () => {
    room.close();
    await Promise.race([close(), sleep(FAREWELL_MS)]);
  });
  log.print(obey(running, readOrder("link")));
  log.print("Type help for what you can do here. Ctrl-C closes the room.");
  return new Promise(() => {});
}

async function claimFolder(
  folder: string,
  settings: Settings,
  switchboard: Switchboard,
  log: Log,
): Promise<{ store: RoomStore; code: string | undefined }> {
  makeRoomFolder(folder);
  if (!(await lockFolder(folder, "room", (socket) => void switchboard.answer(socket)))) {
    throw new Problem(
      `A room is running on ${folder} already.\n"parlor serve link" shows the ways in. For a second room, set PARLOR_HOME to another folder.`,
    );
  }
  try {
    const store = openRoomStore(folder, ({ message }) => {
      log.complain(`Something could not be stored: ${message}.`);
    });
    store.write(SECRET_FILE, `${switchboard.secret}\n`);
    return { store, code: codeFor(settings, store, (line) => log.failure(line)) };
  } catch (error) {
    throw cannotKeep(folder, error);
  }
}
