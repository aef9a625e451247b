import { expect, test } from "vitest";
import { invitationLines, invitationTo } from "./invitation.ts";

const at = (web, ssh, rest = {}) => ({
  web: { hosts: web, port: 7450 },
  ssh: { hosts: ssh, port: 7422, fingerprint: "SHA256:abc" },
  ...rest,
});
const CLASS = ["192.168.1.20", "127.0.0.1"];

test("a classroom is given the best address, and the others in passing", () => {
  const lines = invitationLines(at(CLASS, CLASS, { code: "482-913-7756" }), (link) => [
    `[${link}]`,
  ]);
  expect(lines).toEqual([
    "The room is open.",
    "  Also at    http://127.0.0.1:7450/",
    "  Host key   SHA256:abc",
    "  [http://192.168.1.20:7450/#room=482-913-7756]",
    "  Browser    http://192.168.1.20:7450/#room=482-913-7756",
    "  SSH        ssh -p 7422 192.168.1.20",
    "  Parlor     parlor join 192.168.1.20 --code 482-913-7756",
    "  Projector  http://192.168.1.20:7450/#board=482-913-7756",
    "  Code       482-913-7756",
  ]);
});

test("without a code, it says who can come", () => {
  const last = (hosts) => invitationLines(at(hosts, hosts), () => []).at(-1);
  expect(last(["::1"])).toContain("only this machine");
  expect(last(CLASS)).toContain("anyone who can reach");
});

test("an IPv6 address has brackets only where it needs them", () => {
  expect(invitationTo(at(["2001:db8::1"], ["2001:db8::1"]))).toEqual({
    link: "http://[2001:db8::1]:7450/#room",
    ssh: "ssh -p 7422 2001:db8::1",
  });
});

test("behind a proxy, SSH is offered only if it can be reached", () => {
  const rest = { publicUrl: new URL("https://games.test/parlor/"), code: "owl" };
  const link = "https://games.test/parlor/#room=owl";
  expect(invitationTo(at(["127.0.0.1"], ["127.0.0.1"], rest))).toEqual({ link, code: "owl" });
  expect(invitationTo(at(["127.0.0.1"], CLASS, rest)).ssh).toBe("ssh -p 7422 games.test");
});

test("a code with marks in it is quoted for a shell, and escaped in the link", () => {
  const lines = invitationLines(at(CLASS, CLASS, { code: "it's $5 & up!" }), () => []);
  expect(lines).toContain("  Parlor     parlor join 192.168.1.20 --code 'it'\\''s $5 & up!'");
  expect(lines).toContain(
    "  Browser    http://192.168.1.20:7450/#room=it%27s%20%245%20%26%20up%21",
  );
});
