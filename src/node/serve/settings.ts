import { numberSetting, type Settings, switchSetting, textSetting } from "../../kit/settings.ts";
import { MAX_CODE_LENGTH, MAX_PORT } from "../../net/limits.ts";
import { DEFAULT_ROOM_PORT } from "../../net/room/limits.ts";
import { BIND, LOOPBACK } from "../http/settings.ts";
import { bareAddress } from "./addresses.ts";

export const PORT = numberSetting({
  flag: "port",
  label: "Port",
  help: "The port for browsers and parlor join; 0 takes any that is free.",
  min: 0,
  max: MAX_PORT,
  fallback: DEFAULT_ROOM_PORT,
});

export const SSH_PORT = numberSetting({
  flag: "ssh-port",
  label: "SSH port",
  help: "The port for ssh; 0 takes any that is free.",
  min: 0,
  max: MAX_PORT,
  fallback: 7422,
});

export const SSH_BIND = textSetting({
  flag: "ssh-bind",
  label: "SSH address",
  help: "Where to listen for ssh.",
  placeholder: "ADDRESS",
  unset: "as --bind",
  takes: "an address of this machine",
  parse: (text) => text.trim() || undefined,
});

export const CODE = textSetting({
  flag: "code",
  label: "Code",
  help: "What visitors must give to come in.",
  placeholder: "WORD",
  unset: "made up, if other machines can come",
  takes: `up to ${MAX_CODE_LENGTH} characters, with a letter or a digit among them`,
  conflicts: ["open"],
  parse(text) {
    const code = text.trim();
    const isSayable = /[\p{L}\p{N}]/u.test(code) && !/\p{C}/u.test(code);
    return isSayable && [...code].length <= MAX_CODE_LENGTH ? code : undefined;
  },
});

export const OPEN = switchSetting({
  flag: "open",
  label: "Open",
  help: "Let in anyone who can reach the room, without a code.",
});

export const PUBLIC_URL = textSetting({
  flag: "public-url",
  label: "Public address",
  help: "The address that visitors use, behind a proxy.",
  placeholder: "URL",
  unset: "",
  takes: "a plain address such as https://games.example.org/",
  parse(text) {
    if (text.length > 200 || !/^https?:\/\/[^\s?#@]+$/i.test(text)) return undefined;
    const url = URL.canParse(text) ? new URL(text.endsWith("/") ? text : `${text}/`) : undefined;
    // The host is printed as part of a command, for people to paste into a shell.
    return url && /^(?:\w[\w.-]*|\[[\da-f:]+\])$/.test(url.hostname) ? url : undefined;
  },
});

export const NO_CHAT = switchSetting({
  flag: "no-chat",
  label: "No chat",
  help: "Start with chat turned off.",
});

export const SERVE_SETTINGS = [BIND, PORT, SSH_PORT, SSH_BIND, CODE, OPEN, PUBLIC_URL, NO_CHAT];

export function bindsOf(settings: Settings): { web: string; ssh: string } {
  const web = bareAddress(settings.get(BIND) ?? LOOPBACK);
  return { web, ssh: bareAddress(settings.get(SSH_BIND) ?? web) };
}
