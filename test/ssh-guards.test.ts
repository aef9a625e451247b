// SSH gives the game and nothing else, and a client that misbehaves harms only itself.

import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import ssh2 from "ssh2";
import { expect, onTestFinished, test } from "vitest";
import { eventually, start, tempFile } from "./support/command.ts";
import { startRoom } from "./support/serve.ts";
import { bareShell, bareSsh, newKey, sshFlags, sshPiped, sshTerminal } from "./support/ssh.ts";
import { KEYS } from "./support/terminal.ts";

const MENU = "scores";

async function expectUnharmed(room) {
  const shell = await bareShell(await bareSsh(room));
  await eventually(() => expect(shell.text).toContain(MENU));
  expect((await room.status()).faults).toBe(0);
}

/** Gives the error with which the server refused. */
const refusal = (ask) => new Promise((resolve) => ask(resolve));

test("a command is not run, and SFTP is not served", async () => {
  const [room, key, file] = [await startRoom(), newKey(), tempFile("kept", "secret")];
  const command = await sshPiped(room, { key, command: ["rm", file] }).exited;
  expect(command).toMatchObject({ status: 1, stdout: "" });
  expect(command.stderr).toContain("runs no commands");
  const sftp = start([...sshFlags(room, key), "ada@127.0.0.1"], { command: ["sftp"] });
  expect((await sftp.exited).stderr).toContain("subsystem request failed");
  expect(fs.existsSync(file)).toBe(true);
});

test("nothing is forwarded either way, and there is no second session", async () => {
  const room = await startRoom();
  let calls = 0;
  const target = net.createServer(() => calls++).listen(0, "127.0.0.1");
  onTestFinished(() => void target.close());
  await once(target, "listening");
  const client = await bareSsh(room);
  await bareShell(client);
  const refusals = await Promise.all([
    refusal((done) => client.forwardOut("127.0.0.1", 1, "127.0.0.1", target.address().port, done)),
    refusal((done) => client.forwardIn("127.0.0.1", 0, done)),
    refusal((done) => client.shell(done)),
  ]);
  for (const error of refusals) expect(error).toBeInstanceOf(Error);
  expect(calls).toBe(0);
});

test("a form offers no file of the server's, and reads none that is pasted in", async () => {
  const map = tempFile("map.txt", "##########\n#  >     #\n##########\n");
  const ssh = sshTerminal(await startRoom(), { key: newKey() });
  await ssh.waitFor(MENU);
  ssh.send("1");
  await ssh.waitFor("Chances");
  expect(ssh.text()).not.toContain("Word list");
  ssh.send(KEYS.escape);
  await ssh.waitFor(MENU);
  ssh.send("2");
  await ssh.waitFor("Map");
  ssh.send(`${KEYS.down.repeat(2)} `);
  await ssh.waitFor(/│ +labyrinth/);
  expect(ssh.text()).not.toContain("A file");
  ssh.send(KEYS.escape);
  await ssh.waitUntilGone(/│ +labyrinth/);
  ssh.send(`\x1b[200~${map}\x1b[201~\r\r`);
  await ssh.waitFor(/cannot be opened|from here/);
});

test("a key is nobody's without its signature", async () => {
  const room = await startRoom();
  const [real, forged] = [newKey(), newKey()].map((file) =>
    ssh2.utils.parseKey(fs.readFileSync(file)),
  );
  const signIn = (key) =>
    bareSsh(room, { authHandler: [{ type: "publickey", username: "a", key }] });
  await signIn(real);
  forged.getPublicSSH = () => real.getPublicSSH();
  await expect(signIn(forged)).rejects.toThrow("authentication methods failed");
});

test("only three signatures are checked, since each can be made to take long", async () => {
  const room = await startRoom();
  const [real, forged] = [newKey(), newKey()].map((file) =>
    ssh2.utils.parseKey(fs.readFileSync(file)),
  );
  forged.getPublicSSH = () => real.getPublicSSH();
  const signIn = (...keys) =>
    bareSsh(room, { authHandler: keys.map((key) => ({ type: "publickey", username: "a", key })) });
  await signIn(forged, forged, real);
  await expect(signIn(forged, forged, forged, real)).rejects.toThrow("methods failed");
});

test("the third wrong code ends the connection", async () => {
  const room = await startRoom(["--code", "kraken"]);
  const trying = (...codes) => ({
    authHandler: codes.map((password) => ({ type: "password", username: "a", password })),
  });
  await bareSsh(room, trying("a", "b", "kraken"));
  await expect(bareSsh(room, trying("a", "b", "c", "kraken"))).rejects.toThrow();
});

test("a terminal of no size is 80×24, and a vast one is held to the limit", async () => {
  const room = await startRoom();
  const lowestRow = async (size) => {
    const client = await bareSsh(room);
    // ssh2's own client would turn 0 into 80.
    const { pty } = client._protocol;
    client._protocol.pty = (id, _rows, _cols, ...rest) =>
      pty.call(client._protocol, id, size, size, ...rest);
    const shell = await bareShell(client);
    await eventually(() => expect(shell.text).toContain("ssh-keygen"));
    return Math.max(...[...shell.text.matchAll(/\[(\d+);\d+H/g)].map(([, row]) => Number(row)));
  };
  expect(await lowestRow(0)).toBe(24);
  expect(await lowestRow(4_000_000_000)).toBeLessThanOrEqual(100);
});

test("a client that asks for packets of no bytes is cut off", async () => {
  const room = await startRoom();
  const client = await bareSsh(room);
  const { session } = client._protocol;
  client._protocol.session = (id, window) => session.call(client._protocol, id, window, 0);
  client.shell(() => {});
  await client.closed;
  await expectUnharmed(room);
});

test("a flood of keys, or of anything else, ends that connection alone", async () => {
  const room = await startRoom();
  const typist = await bareShell(await bareSsh(room));
  typist.write("j".repeat(120_000));
  await eventually(() => expect(typist.text).toContain("faster than anyone types"));

  const client = await bareSsh(room);
  for (let sent = 0; sent < 20_000; sent++) client._protocol.ping();
  await client.closed;

  const babbler = net.connect(room.sshPort, "127.0.0.1").on("error", () => {});
  babbler.resume().write(`SSH-2.0-x\r\n${"\xff".repeat(5000)}`);
  await once(babbler, "close");
  await expectUnharmed(room);
});

test("keys that each cost a frame are not played as fast as they come", async () => {
  const shell = await bareShell(await bareSsh(await startRoom()));
  shell.write("?q".repeat(5000));
  await eventually(() => expect(shell.text).toContain("faster than anyone types"));
});

test("a vast paste into a game ends with the terminal given back, and the reason", async () => {
  const client = await bareSsh(await startRoom());
  const shell = await bareShell(client);
  shell.write("1");
  await eventually(() => expect(shell.text).toContain("Chances"));
  shell.write(`\x1b[200~${"word ".repeat(400_000)}\x1b[201~`);
  await client.closed;
  expect(shell.text).toContain("\x1b[?1049l");
  expect(shell.text).toContain("faster than anyone types");
});

test("one key can be in use only so many times at once", async () => {
  const [room, privateKey] = [await startRoom(), fs.readFileSync(newKey())];
  for (const expected of [MENU, MENU, MENU, MENU, "4 times, which is the limit"]) {
    const shell = await bareShell(await bareSsh(room, { privateKey }));
    await eventually(() => expect(shell.text).toContain(expected));
  }
});
