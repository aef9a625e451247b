// How to draw for a remote terminal, from the little that its client has said of it.

import { WriteStream } from "node:tty";
import { toAscii } from "../../../ui/ascii.ts";
import { colorDepthOf, type Environment, speaksUtf8, standInOf } from "../../visit/capabilities.ts";
import type { ScreenOptions } from "../../visit/stream-screen.ts";

/** The variables that a client may set. They never reach the server's own environment. */
export const HEEDED_VARIABLES = ["LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR"];

export function lookOf(env: Environment): ScreenOptions {
  // Many clients send no locale at all, and nearly all of those show UTF-8.
  const hasGlyphs = speaksUtf8({ LANG: "C.UTF-8", ...env }, "linux");
  return {
    standIn: hasGlyphs ? standInOf({ isTTY: true }, env) : toAscii,
    colorDepth: colorDepthOf(WriteStream.prototype, env),
    usesMouse: true,
    isRemote: true,
  };
}
