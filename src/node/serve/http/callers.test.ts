import { expect, test } from "vitest";
import { callerAddress, siteRefusal, socketRefusal } from "./callers.ts";

const policy = (guard, url = undefined) => ({
  guard,
  publicUrl: url && new URL(url),
  ownNames: ["lab.school.test"],
});
const POLICIES = {
  machine: policy("machine"),
  open: policy("open"),
  code: policy("code"),
  proxied: policy("code", "https://games.test/parlor/"),
  "proxied and open": policy("open", "https://games.test/"),
};

test.each([
  ["machine", "127.0.0.1:7450", "http://127.0.0.1:7450"],
  ["machine", "localhost:9000", "http://localhost:9000"],
  ["machine", "[::1]:7450", "http://[::1]:7450"],
  ["machine", "127.0.0.1:7450", undefined],
  ["open", "192.168.1.20", "http://192.168.1.20"],
  ["open", "teacher.local:7450", "http://teacher.local:7450"],
  ["open", "teacher:7450", "http://teacher:7450"],
  ["open", "LAB.school.test.:7450", "http://lab.school.test.:7450"],
  ["code", "any.name.test:7450", "http://any.name.test:7450"],
  ["code", "any.name.test:443", "https://any.name.test"],
  ["proxied", "127.0.0.1:7450", "https://games.test"],
  ["proxied", "games.test", "https://games.test"],
  ["proxied", "localhost:7450", "http://localhost:7450"],
  ["proxied", "games.test", undefined],
])("a room that is %s, at %s, admits a page from %s", (kind, host, origin) => {
  expect(siteRefusal({ host }, POLICIES[kind])).toBeUndefined();
  expect(socketRefusal({ host, origin }, POLICIES[kind])).toBeUndefined();
});

test.each([
  ["machine", "127.0.0.1:7450", "https://other.test"],
  ["machine", "127.0.0.1:7450", "http://127.0.0.1:8000"],
  ["machine", "127.0.0.1:7450", "null"],
  ["machine", "127.0.0.1:7450", ""],
  ["machine", "127.0.0.1:7450", "file://"],
  ["machine", undefined, "http://127.0.0.1:7450"],
  ["code", "192.168.1.20:7450", "http://other.test:7450"],
  ["code", undefined, "file://"],
  ["proxied", "games.test", "http://games.test"],
  ["proxied", "games.test", "https://games.test:8443"],
  ["proxied", "games.test", "https://games.test.other.test"],
  // A stranger's name that has been pointed at this machine.
  ["machine", "other.test:7450", "http://other.test:7450"],
  ["machine", "127.0.0.1.other.test:7450", "http://127.0.0.1.other.test:7450"],
  ["open", "local.other.test", "http://local.other.test"],
  ["proxied and open", "other.test:7450", "http://other.test:7450"],
])("a room that is %s, at %s, refuses a page from %s", (kind, host, origin) => {
  expect(socketRefusal({ host, origin }, POLICIES[kind])).toMatch(/may not enter|does not answer/);
});

test("a room without a code is not published by a proxy that it was never told of", () => {
  const headers = { host: "127.0.0.1:7450", "x-forwarded-for": "203.0.113.9" };
  expect(socketRefusal(headers, POLICIES.machine)).toMatch(/through a proxy.*--public-url/);
  expect(socketRefusal(headers, POLICIES.open)).toBeUndefined();
});

test.each([
  ["proxied", "127.0.0.1", "203.0.113.9", "203.0.113.9"],
  ["proxied", "::ffff:127.0.0.1", "10.0.0.1, 2001:db8::1", "2001:db8::1"],
  ["proxied", "192.168.1.20", "203.0.113.9", "203.0.113.9"],
  ["proxied", "127.0.0.1", "nonsense", "127.0.0.1"],
  ["proxied", "::1", undefined, "::1"],
  ["proxied", "::ffff:192.168.1.77", "203.0.113.9", "192.168.1.77"],
  ["code", "127.0.0.1", "203.0.113.9", "127.0.0.1"],
])("in a room that is %s, %s forwarding for %s counts as %s", (kind, from, claim, address) => {
  const ends = { remoteAddress: from, localAddress: "192.168.1.20" };
  expect(callerAddress(ends, { "x-forwarded-for": claim }, POLICIES[kind])).toBe(address);
});
