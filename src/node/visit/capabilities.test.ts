import { WriteStream } from "node:tty";
import { expect, test } from "vitest";
import { colorDepthOf } from "./capabilities.ts";

test.skipIf(process.platform === "win32").each([
  [{ TERM: "alacritty" }, 24],
  [{ TERM: "foot" }, 24],
  [{ TERM: "foot-extra" }, 24],
  [{ TERM: "xterm-kitty" }, 24],
  [{ TERM: "xterm-direct" }, 24],
  [{ TERM: "screen-256color" }, 8],
  [{ TERM: "tmux-256color" }, 8],
  [{ TERM: "rxvt-unicode-256color" }, 8],
  [{ TERM: "xterm-256color", CI: "true" }, 8],
  [{ TERM: "linux" }, 4],
  [{ TERM: "yet-unheard-of" }, 4],
  [{ TERM: "vt52" }, 1],
  [{}, 1],
  [{ TERM: "foot", FORCE_COLOR: "" }, 24],
  [{ TERM: "foot", FORCE_COLOR: "", NO_COLOR: "1" }, 1],
  [{ TERM: "foot", FORCE_COLOR: "0" }, 1],
  [{ TERM: "foot", FORCE_COLOR: "1" }, 4],
  [{ TERM: "foot", NO_COLOR: "" }, 24],
])("%j has %i bits of colour", (env, bits) => {
  expect(colorDepthOf(WriteStream.prototype, env)).toBe(bits);
});
