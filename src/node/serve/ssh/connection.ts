// One SSH client, from its first byte to its shell. ssh2 refuses whatever has no listener here:
// SFTP and other subsystems, X11, agents, and every kind of forwarding.

import type { Socket } from "node:net";
import ssh2, { type Algorithms, type Connection, type ServerChannel, type Session } from "ssh2";
import { Allowance } from "../../../net/room/server/allowance.ts";
import type { Room } from "../../../net/room/server/room.ts";
import type { Size } from "../../../ui/geometry.ts";
import { systemClock } from "../../machine.ts";
import { ChannelStreams } from "./channel-streams.ts";
import type { HostKey } from "./host-key.ts";
import { MAX_UNSENT_BYTES, RECEIVED_BYTES, SIGN_IN_MS } from "./limits.ts";
import { HEEDED_VARIABLES } from "./look.ts";
import { SignIn, type Visitor } from "./sign-in.ts";
import type { Caller } from "./ssh-visit.ts";
import type { SshVisits } from "./visits.ts";

/** The others take long enough to hold up a tick, and compressed input could swell without bound. */
const ALGORITHMS: Algorithms = {
  kex: ["curve25519-sha256", "curve25519-sha256@libssh.org", "ecdh-sha2-nistp256"],
  compress: ["none"],
};
/** A new exchange of keys costs the server as much as this many bytes would. */
const REKEY_BYTES = 32 * 1024;
/** ssh2 cuts output into packets of the size that the client asks for, even 0. */
const MIN_PACKET_BYTES = 1024;
const MAX_VARIABLE_LENGTH = 100;
/** How long a client has to take the last words. */
const PARTING_MS = 2000;

const NO_COMMANDS = "This server plays Parlor and runs no commands. Leave the command out.";

interface Shared {
  readonly hostKey: HostKey;
  readonly room: Room;
  readonly visits: SshVisits;
}

export class SshConnection {
  readonly #socket: Socket;
  readonly #address: string;
  readonly #shared: Shared;
  readonly #received = new Allowance(systemClock, RECEIVED_BYTES);
  #isVisiting = false;
  #deadline: NodeJS.Timeout | undefined;

  constructor(socket: Socket, address: string, shared: Shared) {
    this.#socket = socket;
    this.#address = address;
    this.#shared = shared;
    // ssh2 does not say which socket a client is on, so each has a server of its own.
    const config = { hostKeys: [shared.hostKey.text], algorithms: ALGORITHMS, ident: "Parlor" };
    new ssh2.Server(config, (client) => this.#meet(client)).injectSocket(socket);
    socket.on("data", (bytes: Buffer) => this.#count(bytes.length));
    // ssh2 only half closes a socket, which a client could then hold open.
    socket.on("finish", () => this.#cutAfter(PARTING_MS));
    socket.on("close", () => clearTimeout(this.#deadline));
    this.#cutAfter(SIGN_IN_MS);
  }

  /** A visit has last words to say, and then closes its own connection. */
  closeUnlessVisiting(): void {
    if (!this.#isVisiting) this.#socket.destroy();
  }

  #cutAfter(ms: number): void {
    clearTimeout(this.#deadline);
    if (!this.#socket.destroyed) this.#deadline = setTimeout(() => this.#socket.destroy(), ms);
  }

  #count(bytes: number): void {
    this.#received.spend(bytes);
    if (this.#socket.writableLength > MAX_UNSENT_BYTES) this.#socket.destroy();
    else if (this.#received.waitMs() > 0) {
      // It may be a vast paste, whose sender has yet to be given their terminal back.
      this.#socket.pause();
      this.#cutAfter(PARTING_MS);
    }
  }

  #meet(client: Connection): void {
    const { room } = this.#shared;
    const signIn = new SignIn({
      // Someone who was removed is let as far as being told so.
      needsCode: (key) => room.gate.hasCode && (!key || room.admission(key) === "unknown"),
      check: (guess) => room.gate.check(this.#address, guess),
      hangUp: () => this.#socket.destroy(),
    });
    client.on("error", () => this.#socket.destroy());
    client.on("rekey", () => this.#count(REKEY_BYTES));
    client.on("authentication", (request) => {
      signIn.hear(request).catch(() => this.#socket.destroy());
    });
    // With this listener gone, a second session is refused.
    client.once("session", (accept, reject) => {
      if (signIn.visitor) this.#prepare(accept(), signIn.visitor);
      else reject();
    });
  }

  /** ssh2 gives no `accept` for a request that wants no reply. */
  #prepare(session: Session, visitor: Visitor): void {
    const env: Record<string, string> = {};
    let size: Size | undefined;
    let streams: ChannelStreams | undefined;
    session.on("env", (accept, _reject, { key, val }) => {
      if (HEEDED_VARIABLES.includes(key) && val) env[key] = val.slice(0, MAX_VARIABLE_LENGTH);
      accept?.();
    });
    session.once("pty", (accept, _reject, pty) => {
      env.TERM = "term" in pty ? String(pty.term).slice(0, MAX_VARIABLE_LENGTH) : "";
      size = { width: pty.cols, height: pty.rows };
      accept?.();
    });
    session.on("window-change", (accept, _reject, { cols, rows }) => {
      size &&= { width: cols, height: rows };
      if (size) streams?.resize(size);
      accept?.();
    });
    session.once("exec", (accept) => {
      const channel = this.#open(accept());
      channel?.stderr.write(`${NO_COMMANDS}${size ? "\r" : ""}\n`);
      if (channel) this.#part(channel, 1);
    });
    session.once("shell", (accept) => {
      const channel = this.#open(accept());
      if (!channel) return;
      // One that has flooded us is no longer read, and keeps its deadline.
      if (!this.#socket.isPaused()) clearTimeout(this.#deadline);
      this.#isVisiting = true;
      streams = new ChannelStreams(channel, this.#socket, size);
      const arrival = { ...visitor, address: this.#address, env: { ...env }, streams };
      void this.#visit(channel, { ...arrival, hasTerminal: size !== undefined });
    });
  }

  /** There is no channel if the session has one already. */
  #open(channel: ServerChannel | undefined): ServerChannel | undefined {
    channel?.on("error", () => this.#socket.destroy());
    if (channel && packetBytesOf(channel) >= MIN_PACKET_BYTES) return channel;
    this.#socket.destroy();
    return undefined;
  }

  async #visit(channel: ServerChannel, caller: Caller): Promise<void> {
    const { output } = caller.streams;
    channel.on("close", () => output.destroy());
    this.#socket.on("close", () => output.destroy());
    const status = await this.#shared.visits.run(caller);
    this.#cutAfter(PARTING_MS);
    await new Promise((resolve) => output.end(resolve));
    this.#part(channel, status);
  }

  /** The client hangs up when its channel closes. */
  #part(channel: ServerChannel, status: number): void {
    channel.exit(status);
    channel.end();
    this.#cutAfter(PARTING_MS);
  }
}

function packetBytesOf({ outgoing }: ServerChannel): number {
  const isKnown = typeof outgoing === "object" && outgoing !== null && "packetSize" in outgoing;
  return isKnown ? Number(outgoing.packetSize) : 0;
}
