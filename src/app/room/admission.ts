// Getting in, and being known by a name.

import type { Introduction, RoomClient } from "../../net/room/client/room-client.ts";
import { Refusal } from "../../net/room/refusal.ts";
import type { Door } from "../../net/room/wire.ts";
import type { Visit } from "../visit.ts";
import { askFor, CODE_QUESTION, NAME_QUESTION } from "./asking.ts";
import type { Stay } from "./stay.ts";
import { waitInSight } from "./wait-in-sight.ts";

/** Asks for whatever the room turns out to want. False if the player gives up. */
export async function getIn(visit: Visit, door: Door, client: RoomClient): Promise<boolean> {
  const { terminal } = visit;
  for (let given: Introduction = { name: door.name }; ; ) {
    try {
      const knocking = `Knocking at ${door.address}…`;
      await waitInSight(visit, client.enter(given), knocking, () => client.close());
      return client.connection !== "ended";
    } catch (error) {
      if (client.connection === "ended") return false;
      if (!(error instanceof Refusal) || !["code", "guessing", "name"].includes(error.about))
        throw error;
      const wantsCode = error.about !== "name";
      const tried = wantsCode ? client.code : given.name;
      // A script's next line is not another guess.
      if (tried !== undefined && visit.piped) throw error;
      const question = wantsCode
        ? { ...CODE_QUESTION, isNumber: door.isCodeANumber }
        : NAME_QUESTION;
      const answer = await askFor(terminal, client, question, {
        initial: wantsCode ? given.code : (tried ?? door.suggestedName),
        complaint: tried === undefined ? undefined : error.message,
      });
      if (answer === undefined && terminal.kind === "plain" && terminal.lines.ended) throw error;
      if (answer === undefined) return false;
      given = wantsCode ? { ...given, code: answer } : { ...given, name: answer };
    }
  }
}

export async function changeName({ visit, client }: Stay): Promise<void> {
  for (let last: { initial: string; complaint?: string } = { initial: client.state.name }; ; ) {
    const name = await askFor(visit.terminal, client, NAME_QUESTION, last);
    if (name === undefined || name === client.state.name) return;
    const refusal = await client.ask({ type: "rename", name });
    if (!refusal || client.connection === "ended") return;
    last = { initial: name, complaint: refusal.message };
  }
}
