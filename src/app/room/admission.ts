// Getting in, and being known by a name.

import type { Introduction, RoomClient } from "../../net/room/client/room-client.ts";
import { Refusal } from "../../net/room/refusal.ts";
import type { Door } from "../../net/room/wire.ts";
import { escapeHint } from "../../ui/hints.ts";
import type { Presenter } from "../../ui/screen.ts";
import { wrapWithin } from "../../ui/text.ts";
import { button } from "../../ui/touch.ts";
import type { Visit } from "../visit.ts";
import { askFor, CODE_QUESTION, NAME_QUESTION } from "./asking.ts";
import type { Stay } from "./stay.ts";

/** A room that answers sooner than this shows no screen at all. */
const PROMPT_ANSWER_MS = 400;

/** Asks for whatever the room turns out to want. False if the player gives up. */
export async function getIn(visit: Visit, door: Door, client: RoomClient): Promise<boolean> {
  const { terminal } = visit;
  for (let given: Introduction = { name: door.name }; ; ) {
    try {
      await whileWaiting(visit, door, client, client.enter(given));
      return client.connection !== "ended";
    } catch (error) {
      if (client.connection === "ended") return false;
      if (!(error instanceof Refusal) || !["code", "guessing", "name"].includes(error.about))
        throw error;
      const wantsCode = error.about !== "name";
      const tried = wantsCode ? client.code : given.name;
      const lines = terminal.kind === "plain" ? terminal.lines : undefined;
      // A script's next line is not another guess.
      if (tried !== undefined && lines?.hasTypist === false) throw error;
      const answer = await askFor(terminal, wantsCode ? CODE_QUESTION : NAME_QUESTION, {
        initial: wantsCode ? given.code : (tried ?? door.suggestedName),
        complaint: tried === undefined ? undefined : error.message,
      });
      if (answer === undefined && lines?.ended) throw error;
      if (answer === undefined) return false;
      given = wantsCode ? { ...given, code: answer } : { ...given, name: answer };
    }
  }
}

export async function changeName({ visit, client }: Stay): Promise<void> {
  for (let last: { initial: string; complaint?: string } = { initial: client.state.name }; ; ) {
    const name = await askFor(visit.terminal, NAME_QUESTION, last);
    if (name === undefined || name === client.state.name) return;
    const refusal = await client.ask({ type: "rename", name });
    if (!refusal || client.connection === "ended") return;
    last = { initial: name, complaint: refusal.message };
  }
}

async function whileWaiting(
  { terminal, lifetime }: Visit,
  door: Door,
  client: RoomClient,
  entering: Promise<void>,
): Promise<void> {
  const cancel = lifetime.clock.after(PROMPT_ANSWER_MS, () => {
    const words = `Knocking at ${door.address}…`;
    if (terminal.kind === "plain") terminal.lines.say(words);
    else lifetime.watch(showKnocking(terminal.stage, words, client, entering));
  });
  await entering.finally(cancel);
}

function showKnocking(
  stage: Presenter,
  words: string,
  client: RoomClient,
  entering: Promise<void>,
): Promise<void> {
  return stage.show<void>((_scene, close) => {
    entering.then(close, () => close());
    return {
      hints: () => [escapeHint("cancel")],
      touch: () => ({ rows: [[button("Cancel", "escape")]] }),
      key({ name }) {
        if (name === "escape") client.close();
      },
      draw: (canvas) => canvas.middle(wrapWithin(words, canvas)),
    };
  });
}
