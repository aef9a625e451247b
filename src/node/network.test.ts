import { expect, test } from "vitest";
import { dialProblem, listenProblem, reachableAddresses } from "./network.ts";

const v4 = (address, internal = false) => ({ address, family: "IPv4", internal });
const v6 = (address, internal = false) => ({ address, family: "IPv6", internal });
const INTERFACES = {
  lo: [v4("127.0.0.1", true), v6("::1", true)],
  docker0: [v4("172.17.0.1")],
  tun0: [v4("10.8.0.2")],
  wlan0: [v6("fe80::1"), v6("2001:db8::5"), v4("192.168.1.5")],
};

test("a host lists the addresses that reach it, likeliest first", () => {
  expect(reachableAddresses("::", INTERFACES).join(" ")).toBe(
    "192.168.1.5 10.8.0.2 2001:db8::5 172.17.0.1 127.0.0.1 ::1",
  );
  expect(reachableAddresses("0.0.0.0", INTERFACES)).not.toContain("::1");
  expect(reachableAddresses("10.8.0.2", INTERFACES)).toEqual(["10.8.0.2"]);
});

test.each([
  ["ENOTFOUND", 'Unknown host "den"'],
  ["EAI_AGAIN", 'Unknown host "den"'],
  ["EHOSTUNREACH", "firewall"],
])("%s while dialling is explained", (code, words) => {
  expect(dialProblem(Object.assign(new Error(), { code }), "den", 7447).message).toMatch(words);
});

test.each([
  ["EACCES", "above 1023"],
  ["EADDRNOTAVAIL", "den is not an address of this machine"],
])("%s while listening is explained", (code, words) => {
  expect(listenProblem(Object.assign(new Error(), { code }), 80, "den").message).toMatch(words);
});
