// What the terminal can do, as far as the environment says.

import type { WriteStream } from "node:tty";
import type { ColorDepth } from "../../ui/theme.ts";

type Environment = Readonly<Record<string, string | undefined>>;

export function hasTerminal(): boolean {
  return Boolean(process.stdout.isTTY && process.stdin.isTTY) && process.env.TERM !== "dumb";
}

export function speaksUtf8(env: Environment, platform: string): boolean {
  return platform === "win32" || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || "");
}

export function colorDepthOf(stream: WriteStream, env: Environment): ColorDepth {
  // Given both, Node would print a warning across the screen. An empty NO_COLOR means nothing.
  const NO_COLOR = env.FORCE_COLOR === undefined && env.NO_COLOR ? env.NO_COLOR : undefined;
  const depth = stream.getColorDepth({ ...env, NO_COLOR });
  return depth === 24 || depth === 8 || depth === 4 ? depth : 1;
}
