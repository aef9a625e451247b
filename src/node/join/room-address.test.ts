import { expect, test } from "vitest";
import { parseRoomAddress } from "./room-address.ts";

test.each([
  ["club.test", "club.test:7450", "ws://club.test:7450/room", undefined],
  [" Club.Test:81 ", "club.test:81", "ws://club.test:81/room", undefined],
  ["club.test:80", "club.test:80", "ws://club.test/room", undefined],
  ["::1", "[::1]:7450", "ws://[::1]:7450/room", undefined],
  ["http://club.test:7450/#room=482-913", "club.test:7450", "ws://club.test:7450/room", "482-913"],
  ["club.test:7450/#board=a%20b", "club.test:7450", "ws://club.test:7450/room", "a b"],
  ["https://club.test/#room", "https://club.test", "wss://club.test/room", undefined],
  [
    "https://club.test/fun/index.html",
    "https://club.test/fun",
    "wss://club.test/fun/room",
    undefined,
  ],
  ["wss://club.test/fun/room", "https://club.test/fun", "wss://club.test/fun/room", undefined],
  [
    "https://club.test/room/#room=a%2Bb",
    "https://club.test/room",
    "wss://club.test/room/room",
    "a+b",
  ],
])("%s is the room at %s", (text, address, socketUrl, code) => {
  expect(parseRoomAddress(text)).toEqual({ address, socketUrl, code });
});

test.each([
  "",
  "two words",
  "club.test:0",
  "club.test:65536",
  "http://",
  "http://club.test:0",
  "ftp://club.test",
  "http://me:secret@club.test",
])("%j is no room", (text) => {
  expect(parseRoomAddress(text)).toBeUndefined();
});
