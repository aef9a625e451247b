// A bot's stay in a room: it finds a table, plays, and says how each game went.

import { openRoomClient } from "../../app/room/identity.ts";
import { keepRecords } from "../../app/room/keep-records.ts";
import { mentionKeptSeat } from "../../app/room/kept-seat.ts";
import type { Visit } from "../../app/visit.ts";
import { type BotChoice, botText, shortBotName } from "../../engine/bot-choice.ts";
import { HEADLINES } from "../../engine/outcome.ts";
import { Problem } from "../../engine/problem.ts";
import type { Game } from "../../kit/game.ts";
import type { Settings } from "../../kit/settings.ts";
import { MAX_NAME_LENGTH } from "../../net/limits.ts";
import type { RoomClient } from "../../net/room/client/room-client.ts";
import { Refusal } from "../../net/room/refusal.ts";
import type { Door } from "../../net/room/wire.ts";
import { timeoutFor } from "../arena/settings.ts";
import { BotPlayer } from "./bot-player.ts";
import { BotSeat } from "./bot-seat.ts";
import { GAME_COUNT } from "./settings.ts";

/** A whole class may have called its bots "bot.py". */
const MOST_NAMESAKES = 200;

interface Errand {
  readonly game: Game;
  readonly bot: BotChoice;
  readonly settings: Settings;
}

/** Only results go to standard output. */
export async function joinAsBot(visit: Visit, door: Door, errand: Errand): Promise<void> {
  const { game, bot, settings } = errand;
  const [arena, entry] = await Promise.all([game.arena.load(), game.loadRoom?.()]);
  if (!entry) throw new Problem(`${game.title} is not played in rooms.`);
  const player = await BotPlayer.open(visit, arena, entry.game, bot, timeoutFor(arena, settings));
  try {
    const client = await enter(visit, door, bot);
    visit.notify(`In the room at ${door.address} as ${client.state.name}.`);
    mentionKeptSeat(visit, client);
    const records = keepRecords(visit, client);
    const seat = new BotSeat(visit, client, game.name);
    for (let played = 0; played < settings.get(GAME_COUNT); ) {
      await seat.take();
      const result = await player.playOut(client);
      if (result) {
        played++;
        visit.share(HEADLINES[result]);
      } else if (client.connection !== "ended") {
        visit.notify("That game was lost with the connection, and does not count.");
      }
    }
    // The room answers in order, so the last record has come once the seat is given up.
    await seat.leave();
    await records.settled();
    await client.ask({ type: "ping" });
  } finally {
    await player.close();
  }
}

/** A bot never takes the place of a player who is connected, so that several can share a folder. */
async function enter(visit: Visit, door: Door, bot: BotChoice): Promise<RoomClient> {
  for (let number = 1; ; number++) {
    const name = door.name ?? usualName(bot, number);
    const client = openRoomClient(visit, { ...door, name }, "bot");
    try {
      await client.enter({ takeOver: false });
      return client;
    } catch (error) {
      client.close();
      if (!(error instanceof Refusal)) throw error;
      if (error.about === "code") throw new Problem(`${error.message}\nGive the code with --code.`);
      if (error.about !== "name" && error.about !== "replaced") throw error;
      if (door.name !== undefined || number === MOST_NAMESAKES) {
        const why = error.about === "name" ? error.message : `${name} is in the room already.`;
        throw new Problem(`${why}\nGive the bot another name with --name.`);
      }
    }
  }
}

/** Everyone sees it, so it shows no more of a command than the name of its file. */
function usualName(bot: BotChoice, number: number): string {
  const short = shortBotName(botText(bot));
  const word = /^[\w-]+$/.test(short) ? short : "bot";
  const suffix = number === 1 ? "" : ` ${number}`;
  return word.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
}
