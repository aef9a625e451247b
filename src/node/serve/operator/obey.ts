// Carries out the operator's orders. An answer is text that is safe to print.

import { Problem, UsageProblem } from "../../../engine/problem.ts";
import type { RoomStore } from "../../../net/room/server/ports.ts";
import type { Room } from "../../../net/room/server/room.ts";
import { count, grouped, padded, printable, textWidth } from "../../../ui/text.ts";
import { jsonText } from "../../print.ts";
import { explain } from "../../system-error.ts";
import { newCode } from "../code.ts";
import { invitationLines, invitationTo, type Whereabouts } from "../invitation.ts";
import { qrPicture } from "../qr-picture.ts";
import { LATE_MS, processReport, type TickMeter } from "../vitals.ts";
import type { Order } from "./order-list.ts";

export interface Running {
  readonly room: Room;
  readonly store: RoomStore;
  where: Whereabouts;
  /** Whether the command line gave the code, as it will again at the next start. */
  readonly isCodeGiven: boolean;
  readonly ticks: TickMeter;
  faults(): number;
}

export function obey(running: Running, { name, argument, asJson, style }: Order): string {
  const { room, where } = running;
  switch (name) {
    case "who":
      return asJson ? jsonText({ people: room.who() }) : whoText(room);
    case "remove":
      return printable(`${room.remove(argument)} has been removed.`);
    case "allow":
      return printable(`${room.allow(argument)} may come in again.`);
    case "forget":
      return printable(`The name ${room.forget(argument)} is free.`);
    case "forget-all":
      return `Freed ${count(room.forgetAll(), "name")}.`;
    case "chat":
      room.setChat(onOrOff(argument));
      return `Chat is ${room.hasChat ? "on" : "off"}.`;
    case "link":
      if (asJson) return jsonText({ ...room.invitation, hostKey: where.ssh.fingerprint });
      return invitationLines(where, (link) => qrPicture(link, style)).join("\n");
    case "new-code":
      return changeCode(running);
    case "status":
      return asJson ? jsonText(statusOf(running)) : statusText(statusOf(running));
  }
}

function changeCode(running: Running): string {
  const { room, store, where, isCodeGiven } = running;
  if (where.code === undefined) throw new Problem("This room has no code. Start it with --code.");
  let code: string;
  try {
    code = newCode(store);
  } catch (error) {
    throw new Problem(
      `The code is as it was, since a new one cannot be stored: ${explain(error)}.`,
    );
  }
  running.where = { ...where, code };
  room.setCode(code);
  room.invitation = invitationTo(running.where);
  const until = isCodeGiven ? ", until the room is started with --code again" : "";
  return `The code is now ${code}${until}.\nThe links have changed with it, the projector's too: "link" shows them.`;
}

function onOrOff(word: string): boolean {
  if (/^o(?:n|ff)$/i.test(word)) return word.toLowerCase() === "on";
  throw new UsageProblem(`chat takes on or off, not "${word.slice(0, 40)}".`);
}

function whoText(room: Room): string {
  const people = room.who().sort((a, b) => a.name.localeCompare(b.name));
  if (people.length === 0) return "Nobody is in the room.";
  const rows = [
    ["Name", "Is a", "Where", "From"],
    ...people.map(({ name, kind, isGuest, table, address }) => [
      printable(name),
      kind !== "person" ? "bot" : isGuest ? "guest" : "player",
      table === null ? "lobby" : `table ${table}`,
      address,
    ]),
  ];
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => textWidth(row[column] ?? "")));
  const widths = [0, 1, 2, 3].map(widthOf);
  return rows
    .map((row) =>
      row
        .map((cell, column) => padded(cell, widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

function statusOf({ room, where, ticks, faults }: Running) {
  return {
    port: where.web.port,
    sshPort: where.ssh.port,
    ...room.census(),
    hasChat: room.hasChat,
    ticks: ticks.report(),
    ...processReport(),
    faults: faults(),
  };
}

function statusText(status: ReturnType<typeof statusOf>): string {
  const { people, connections, tables, playing, ticks, memory, uptimeSeconds } = status;
  const minutes = Math.floor(uptimeSeconds / 60);
  const lateness = `99% were at most ${ticks.p99Ms} ms late, and ${grouped(ticks.late)} over ${LATE_MS} ms`;
  const rows = {
    People: `${people}, on ${count(connections, "connection")}`,
    Tables: `${tables}, with ${playing} in play`,
    Chat: status.hasChat ? "on" : "off",
    Ticks: ticks.count === 0 ? "none yet" : `${grouped(ticks.count)}: ${lateness}`,
    Memory: `${Math.round(memory.rssMb)} MB, and at most ${Math.round(memory.peakRssMb)} MB`,
    "Open for": `${Math.floor(minutes / 60)} h ${minutes % 60} min, using ${Math.round(status.cpuSeconds)} s of CPU`,
    Faults: status.faults,
  };
  return Object.entries(rows)
    .map(([label, value]) => `${label.padEnd(10)}${value}`)
    .join("\n");
}
