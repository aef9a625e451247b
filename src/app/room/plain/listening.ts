// A prompt that gives way to news, since in a room things happen while nobody types.

import type { Lines } from "../../../kit/terminal.ts";
import { type Chat, chatText } from "../../../net/chat.ts";
import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { RequestToSend } from "../../../net/room/requests.ts";
import { remarkInWords } from "../chat/remarks.ts";

/** The last remark of each chat that has been told. */
const lastTold = new WeakMap<Chat, number>();

interface Place {
  readonly prompt: string;
  /** Whether the player is still there. */
  isHere(): boolean;
  /** What has changed since it was last asked, in sentences. */
  news(): string[];
  /** Given a line's first word, in lower case, and the rest. Returns false to leave. */
  obey(word: string, rest: string): Promise<boolean>;
}

/** Takes commands until the player is taken elsewhere. False if they leave first, or input ends. */
export async function converse(client: RoomClient, lines: Lines, place: Place): Promise<boolean> {
  const heard = hearing(client);
  const isHere = (): boolean => client.connection !== "ended" && place.isHere();
  while (isHere()) {
    const waiting = [...heard(), ...place.news()];
    for (const sentence of waiting.splice(0)) lines.say(sentence);
    const interruption = new AbortController();
    const stop = client.listen(() => {
      if (isHere()) waiting.push(...heard(), ...place.news());
      if (waiting.length > 0 || !isHere()) interruption.abort();
    });
    const line = await lines.ask(place.prompt, interruption.signal);
    stop();
    if (line === undefined) lines.say("");
    for (const sentence of waiting) lines.say(sentence);
    if (line === undefined && !interruption.signal.aborted) return false;
    if (line !== undefined && !(await obey(line.trim()))) return false;
  }
  return true;

  async function obey(line: string): Promise<boolean> {
    const [, word = "", rest = ""] = /^(\/|\S*)\s*(.*)$/s.exec(line) ?? [];
    if (!["say", "/"].includes(word.toLowerCase())) return place.obey(word.toLowerCase(), rest);
    if (rest === "") lines.say("Type say, and then your words.");
    else await request(client, lines, { type: "say", text: chatText(rest) });
    return true;
  }
}

/** Says why, if the room refuses. */
export async function request(
  client: RoomClient,
  lines: Lines,
  asked: RequestToSend,
): Promise<void> {
  const refusal = await client.ask(asked);
  if (refusal && client.connection !== "ended") lines.say(refusal.message);
}

/** Gives the chat, and any change in the connection, since it was last called. */
function hearing(client: RoomClient): () => string[] {
  const { chat } = client.state;
  // Of what came before, only the room's own news is worth telling, such as why a table closed.
  const arrivedAt = chat.remarks.at(-1)?.number ?? 0;
  let wasCut = false;
  return () => {
    const fresh = chat.remarks.filter(
      ({ number, speaker }) =>
        number > (lastTold.get(chat) ?? 0) && (number > arrivedAt || !speaker),
    );
    const isCut = client.connection === "reconnecting";
    const change = isCut ? "The room is out of reach. Trying again." : "You are back in the room.";
    const changes = isCut === wasCut ? [] : [change];
    lastTold.set(chat, chat.remarks.at(-1)?.number ?? 0);
    wasCut = isCut;
    return [...changes, ...fresh.map(remarkInWords)];
  };
}
