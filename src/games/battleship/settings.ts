import { botSetting, timeoutSetting } from "../../kit/bot-setting.ts";
import {
  numberSetting,
  type Setting,
  type Settings,
  switchSetting,
  textSetting,
} from "../../kit/settings.ts";
import { parseAddress } from "../../net/address.ts";
import { MAX_CODE_LENGTH, MAX_NAME_LENGTH, MAX_PORT } from "../../net/limits.ts";
import { DEFAULT_PORT } from "./online/limits.ts";
import { MAX_SHIPS, MAX_SIDE, MIN_SIDE, type Setup, STANDARD_SETUP } from "./rules/setup.ts";

const OPPONENTS = ["random", "thoughtful", "admiral", "human"];
export const USUAL_OPPONENT = "admiral";

export const VS = botSetting({
  flag: "vs",
  label: "Opponent",
  help: "Who you play: random, thoughtful, admiral, human or exec:COMMAND.",
  builtInHelp: "Who you play: random, thoughtful, admiral or human.",
  unset: USUAL_OPPONENT,
  choices: OPPONENTS,
  names: OPPONENTS,
  takesAddress: false,
});

export const TIMEOUT = timeoutSetting(2000);

const SIZE = textSetting({
  flag: "size",
  label: "Sea",
  help: `Columns by rows, from ${MIN_SIDE}x${MIN_SIDE} to ${MAX_SIDE}x${MAX_SIDE}.`,
  placeholder: "WxH",
  unset: "10x10",
  choices: ["6x6", "8x8", "10x10", "12x12", "15x15", "20x20", "26x26"],
  takes: `a size from ${MIN_SIDE}x${MIN_SIDE} to ${MAX_SIDE}x${MAX_SIDE}`,
  parse(text) {
    const [width = 0, height = 0] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
    const fits = [width, height].every((side) => side >= MIN_SIDE && side <= MAX_SIDE);
    return fits ? { width, height } : undefined;
  },
});

const FLEET = textSetting({
  flag: "fleet",
  label: "Fleet",
  help: `The length of each ship, for up to ${MAX_SHIPS} ships.`,
  placeholder: "LENGTHS",
  unset: "5,4,3,3,2",
  choices: ["3,2,2", "5,4,3,3,2", "4,3,3,2,2,2,1,1,1,1", "6,5,5,4,4,3,3,2,2"],
  takes: `1 to ${MAX_SHIPS} lengths from 1 to ${MAX_SIDE}, such as 5,4,3,3,2`,
  parse(text) {
    const fleet = text.split(",").map((part) => (/^ *\d+ *$/.test(part) ? Number(part) : 0));
    const fits = fleet.every((length) => length >= 1 && length <= MAX_SIDE);
    return fits && fleet.length <= MAX_SHIPS ? fleet : undefined;
  },
});

const SALVO = switchSetting({
  flag: "salvo",
  label: "Salvo",
  help: "Each turn, fire one shot for each of your ships afloat.",
});

const NO_TOUCH = switchSetting({
  flag: "no-touch",
  label: "No touch",
  help: "No two ships may touch, even at a corner.",
});

export const RULE_SETTINGS: readonly Setting[] = [SIZE, FLEET, SALVO, NO_TOUCH];

/** The rules asked for, which `playableSetup` has yet to check for room. */
export function wantedSetup(settings: Settings): Setup {
  return {
    ...STANDARD_SETUP,
    ...settings.get(SIZE),
    fleet: settings.get(FLEET) ?? STANDARD_SETUP.fleet,
    salvo: settings.get(SALVO),
    noTouch: settings.get(NO_TOUCH),
  };
}

function shortText(most: number) {
  return {
    takes: `1 to ${most} characters`,
    parse: (text: string) => (text.trim() && [...text].length <= most ? text.trim() : undefined),
  };
}

export const NAME = textSetting({
  flag: "name",
  label: "Your name",
  help: "What the other player will call you.",
  placeholder: "NAME",
  unset: "",
  ...shortText(MAX_NAME_LENGTH),
});

export const CODE = textSetting({
  flag: "code",
  label: "Code",
  help: "A word that both players must give, to keep others out.",
  placeholder: "WORD",
  unset: "",
  ...shortText(MAX_CODE_LENGTH),
});

export const PORT = numberSetting({
  flag: "port",
  label: "Port",
  help: "The TCP port to listen on; 0 takes any that is free.",
  min: 0,
  max: MAX_PORT,
  fallback: DEFAULT_PORT,
});

export const BIND = textSetting({
  flag: "bind",
  label: "Listen on",
  help: "Listen on only this address.",
  placeholder: "ADDRESS",
  unset: "all",
  takes: "an address of this machine, such as 127.0.0.1",
  parse: (text) => /^\[?([\w.:%-]+)\]?$/.exec(text)?.[1],
});

export const HOST_ADDRESS = textSetting({
  flag: "address",
  label: "Host",
  help: "The address shown on the host's screen.",
  positional: true,
  placeholder: "HOST[:PORT]",
  unset: "",
  takes: "a name or address, such as 192.168.1.5, den.local:7000 or [::1]:7000",
  parse: (text) => parseAddress(text, DEFAULT_PORT),
});
