// Clients for a room's SSH door: the real OpenSSH, and ssh2's where a test must misbehave.

import { execFileSync } from "node:child_process";
import path from "node:path";
import ssh2 from "ssh2";
import { onTestFinished } from "vitest";
import { start, tempFolder } from "./command.ts";
import { openTerminal } from "./terminal.ts";

/** Gives the private key's file. */
export function newKey(type = "ed25519") {
  const file = path.join(tempFolder(), "key");
  execFileSync("ssh-keygen", ["-q", "-t", type, "-N", "", "-f", file]);
  return file;
}

/** Keeps `ssh` away from this machine's own keys, agent and settings. */
export function sshFlags({ sshPort, home }, key = undefined) {
  const options = [
    "IdentityAgent=none",
    "IdentitiesOnly=yes",
    `UserKnownHostsFile=${path.join(home, "known_hosts")}`,
    "StrictHostKeyChecking=accept-new",
    // So a room must show the same key after a restart, though its port is another.
    "HostKeyAlias=room",
    "LogLevel=INFO",
    key ? `IdentityFile=${key}` : "PubkeyAuthentication=no",
    `Port=${sshPort}`,
  ];
  return ["-F", "none", ...options.flatMap((option) => ["-o", option])];
}

/** `ssh` in a pseudo-terminal. */
export function sshTerminal(room, { key = undefined, user = "ada", flags = [], ...options } = {}) {
  const args = [...sshFlags(room, key), ...flags, `${user}@127.0.0.1`];
  return openTerminal(args, { ...options, command: ["ssh"] });
}

/** `ssh` through pipes. */
export function sshPiped(room, { key = undefined, flags = [], command = [] } = {}) {
  const args = [...sshFlags(room, key), ...flags, "ada@127.0.0.1", ...command];
  return start(args, { command: ["ssh"] });
}

/** ssh2's client, once it has been let in. It rejects if it is not. */
export async function bareSsh({ sshPort }, config = { password: "" }) {
  const client = new ssh2.Client();
  onTestFinished(() => void client.destroy());
  const closed = new Promise((resolve) => client.once("close", resolve));
  await new Promise((resolve, reject) => {
    client.on("ready", resolve).on("error", reject);
    void closed.then(() => reject(new Error("The server hung up.")));
    client.connect({ host: "127.0.0.1", port: sshPort, username: "bare", ...config });
  });
  return Object.assign(client, { closed });
}

/** `text` grows as the server writes. */
export async function bareShell(client, terminal = { cols: 80, rows: 24, term: "xterm" }) {
  const channel = await new Promise((resolve, reject) => {
    client.shell(terminal, (error, opened) => (error ? reject(error) : resolve(opened)));
  });
  const shell = Object.assign(channel, { text: "" });
  channel.setEncoding("utf8").on("data", (text) => {
    shell.text += text;
  });
  return shell;
}
