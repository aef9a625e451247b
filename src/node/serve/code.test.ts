import { expect, test } from "vitest";
import { tempFolder } from "../../../test/support/command.ts";
import { Settings } from "../../kit/settings.ts";
import { codeFor } from "./code.ts";
import { openRoomStore } from "./room-folder.ts";

const codeWith = (flags) =>
  codeFor(new Settings(flags), openRoomStore(tempFolder(), expect.unreachable), expect.unreachable);

test.each([
  { bind: "0.0.0.0" },
  { bind: "::" },
  { bind: "192.168.1.20" },
  { bind: "127.example.org" },
  { "ssh-bind": "0.0.0.0" },
  { bind: "0.0.0.0", "ssh-bind": "127.0.0.1" },
  { "public-url": "https://games.test/" },
])("%j lets other machines come, and so brings a code", (flags) => {
  expect(codeWith(flags)).toMatch(/^\d{3}-\d{3}-\d{4}$/);
  expect(codeWith({ ...flags, code: "owl" })).toBe("owl");
  expect(codeWith({ ...flags, open: "on" })).toBeUndefined();
});

test.each([{}, { bind: "127.0.0.2" }, { bind: "[::1]" }, { bind: "LocalHost" }])(
  "%j is for this machine, and has a code only if it is given one",
  (flags) => {
    expect(codeWith(flags)).toBeUndefined();
    expect(codeWith({ ...flags, code: "owl" })).toBe("owl");
  },
);
