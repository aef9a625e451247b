import { GAMES } from "../../app/catalogue.ts";
import { MAX_ARENA_GAMES } from "../../engine/arena/schedule.ts";
import { botSetting } from "../../kit/bot-setting.ts";
import { numberSetting, type Setting, textSetting } from "../../kit/settings.ts";
import { MAX_CODE_LENGTH, MAX_NAME_LENGTH } from "../../net/limits.ts";
import { DEFAULT_ROOM_PORT } from "../../net/room/limits.ts";
import { TIMEOUT } from "../arena/settings.ts";
import { parseRoomAddress } from "./room-address.ts";

export const ADDRESS = textSetting({
  flag: "address",
  label: "The address",
  help: `The room's host, on port ${DEFAULT_ROOM_PORT} unless one is given, or its link.`,
  positional: true,
  placeholder: "HOST[:PORT]",
  unset: "",
  takes: "HOST, HOST:PORT or the room's link",
  parse: parseRoomAddress,
});

function shortText(
  flag: string,
  placeholder: string,
  most: number,
  help: string,
): Setting<string | undefined> {
  return textSetting({
    flag,
    label: flag,
    help,
    placeholder,
    unset: "",
    takes: `1 to ${most} characters`,
    parse: (text) => ([...text.trim()].length <= most && text.trim()) || undefined,
  });
}

export const NAME = shortText("name", "NAME", MAX_NAME_LENGTH, "Your name there, or your bot's.");
export const CODE = shortText("code", "WORD", MAX_CODE_LENGTH, "The room's code, if it has one.");

const ROOM_GAMES = GAMES.filter(({ loadRoom }) => loadRoom);
export const ROOM_GAME_NAMES = ROOM_GAMES.map(({ name }) => name).join(", ");

export const GAME = textSetting({
  flag: "game",
  label: "game",
  help: "Sit at an open table of this game, or open one for two.",
  placeholder: "GAME",
  unset: "",
  takes: `one of ${ROOM_GAME_NAMES}`,
  parse: (text) => ROOM_GAMES.find(({ name }) => name === text.toLowerCase()),
});

export const BOT = botSetting({
  flag: "bot",
  label: "bot",
  help: "Let a built-in bot, exec:COMMAND or an address play.",
  unset: "",
  takesAddress: true,
});

export const GAME_COUNT = numberSetting({
  flag: "games",
  label: "games",
  help: "How many games the bot plays.",
  min: 1,
  max: MAX_ARENA_GAMES,
  fallback: 1,
});

export const BOT_ONLY = [GAME_COUNT, TIMEOUT];
