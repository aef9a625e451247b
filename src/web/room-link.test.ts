import { expect, test } from "vitest";
import { readRoomLink } from "./room-link.ts";

test.each([
  ["#room", false, undefined],
  ["#room=", false, undefined],
  ["#room.", false, undefined],
  ["#room=482-913-7756", false, "482-913-7756"],
  ["#room=482-913-7756).", false, "482-913-7756"],
  ["#room=owl?utm_source=x&fbclid=1", false, "owl"],
  ["#room=it%27s%20%245%20%26%20up%21", false, "it's $5 & up!"],
  ["#room=%E0%A4%A", false, "\ufffd%A"],
  ["#board=owl", true, "owl"],
])("%s is read", (hash, isForProjector, code) => {
  expect(readRoomLink(hash)).toEqual({ isForProjector, code });
});

test.each([
  "",
  "#",
  "#rooms",
  "#daily=trek",
  "#game=snakepit&board=11x11",
  "#board=11x11&game=snakepit",
])("%j is no link to a room", (hash) => expect(readRoomLink(hash)).toBeUndefined());
