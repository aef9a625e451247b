// What the terminal can do, as far as the environment says.

import type { WriteStream } from "node:tty";
import type { StandIn } from "../../ui/ascii.ts";
import { toLinuxConsole } from "../../ui/linux-console.ts";
import type { ColorDepth } from "../../ui/theme.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

const FULL_COLOR = [
  "alacritty",
  "contour",
  "foot",
  "rio",
  "wezterm",
  "xterm-ghostty",
  "xterm-kitty",
];

export function hasTerminal(): boolean {
  return Boolean(process.stdout.isTTY && process.stdin.isTTY) && process.env.TERM !== "dumb";
}

export function speaksUtf8(env: Environment, platform: string): boolean {
  return platform === "win32" || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || "");
}

/** Undefined unless the terminal is known to lack glyphs. */
export function standInOf(
  stream: Pick<WriteStream, "isTTY">,
  { TERM = "" }: Environment,
): StandIn | undefined {
  return stream.isTTY && TERM.startsWith("linux") ? toLinuxConsole : undefined;
}

export function colorDepthOf(
  stream: Pick<WriteStream, "getColorDepth">,
  env: Environment,
): ColorDepth {
  // Empty, these two mean nothing. Given both, Node would print a warning across the screen.
  const { FORCE_COLOR, NO_COLOR, ...others } = env;
  if (FORCE_COLOR) return asDepth(stream.getColorDepth({ FORCE_COLOR }));
  if (NO_COLOR || env.NODE_DISABLE_COLORS !== undefined) return 1;
  return asDepth(Math.max(stream.getColorDepth(others), depthByName(env.TERM ?? "")));
}

function asDepth(bits: number): ColorDepth {
  return bits === 24 || bits === 8 || bits === 4 ? bits : 1;
}

/** Node knows few terminals by name, and COLORTERM does not pass through ssh or sudo. */
function depthByName(term: string): ColorDepth {
  if (term.includes("-direct") || FULL_COLOR.some((name) => term.startsWith(name))) return 24;
  if (term.includes("256color")) return 8;
  return /^$|^dumb$|^vt\d|-m(ono)?$/.test(term) ? 1 : 4;
}
