// The two kinds of player in the room's benchmark. Either can be deaf: it sends, and never reads.

import { once } from "node:events";
import net from "node:net";
import ssh2, { type ClientChannel } from "ssh2";
import { WebSocket } from "ws";
import type { Direction } from "../../src/field/maps/grid.ts";
import { PING_MS } from "../../src/net/limits.ts";
import type { News } from "../../src/net/room/news.ts";
import type { RequestToSend } from "../../src/net/room/requests.ts";

const HOST = "127.0.0.1";
const ARROWS = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D" };

export interface Place {
  readonly port: number;
  readonly sshPort: number;
  /** A loopback address to call from, since a room takes only so many from one. */
  readonly localAddress: string;
}

export abstract class Player {
  /** How often the server has hung up on it. It then comes back, and is as deaf as it was. */
  cuts = 0;
  readonly name: string;
  protected readonly place: Place;
  protected isDeaf = false;

  constructor(name: string, place: Place) {
    this.name = name;
    this.place = place;
  }

  abstract enter(): Promise<void>;
  /** There must be only one table with a free seat. */
  abstract sit(table: number): Promise<void>;
  abstract steer(game: string, move: Direction): void;
  abstract rematch(): void;
  protected abstract stopReading(): void;

  deafen(): void {
    this.isDeaf = true;
    this.stopReading();
  }

  protected async comeBack(): Promise<void> {
    this.cuts++;
    await this.enter();
    if (this.isDeaf) this.stopReading();
  }
}

export class SocketPlayer extends Player {
  /** Only one player at a table parses all that it is sent, which leaves the cores to the server. */
  hear: ((news: News) => void) | undefined;
  #socket: WebSocket | undefined;
  #answered: ((news: News) => void) | undefined;

  async enter(): Promise<void> {
    const { port, localAddress } = this.place;
    const socket = new WebSocket(`ws://${HOST}:${port}/room`, { localAddress });
    await once(socket, "open");
    this.#socket = socket;
    const pings = setInterval(() => this.#send({ type: "ping" }), PING_MS);
    socket.on("message", (data) => {
      if (!this.hear && !this.#answered) return;
      const news: News = JSON.parse(String(data));
      if (news.type === "done" || news.type === "refused") this.#answered?.(news);
      this.hear?.(news);
    });
    socket.on("error", () => {});
    socket.on("close", () => {
      clearInterval(pings);
      void this.comeBack();
    });
    const token = Buffer.from(this.name).toString("hex").padEnd(22, "-");
    await this.ask({ type: "hello", version: 1, name: this.name, token });
  }

  async ask(request: RequestToSend): Promise<void> {
    const answer = await new Promise<News>((resolve) => {
      this.#answered = (news) => "ref" in news && news.ref === 1 && resolve(news);
      this.#send({ ...request, ref: 1 });
    });
    this.#answered = undefined;
    if (answer.type === "refused") throw new Error(`${this.name} was refused: ${answer.reason}`);
  }

  sit(table: number): Promise<void> {
    return this.ask({ type: "sit", table });
  }

  steer(game: string, move: Direction): void {
    this.#send({ type: "move", game, move });
  }

  rematch(): void {
    this.#send({ type: "rematch" });
  }

  protected stopReading(): void {
    this.#socket?.pause();
  }

  #send(request: RequestToSend): void {
    this.#socket?.send(JSON.stringify(request));
  }
}

/** It presses keys in the launcher, at 80×24, and the server draws its every frame. */
export class SshPlayer extends Player {
  readonly #key = newKey();
  #socket: net.Socket | undefined;
  #channel: ClientChannel | undefined;

  async enter(): Promise<void> {
    const { sshPort, localAddress } = this.place;
    const sock = net.connect({ host: HOST, port: sshPort, localAddress, noDelay: true });
    const client = new ssh2.Client();
    await once(client.connect({ sock, username: this.name, privateKey: this.#key }), "ready");
    client.on("error", () => {}).on("close", () => void this.comeBack());
    this.#socket = sock;
    this.#channel = await new Promise((resolve, reject) => {
      const terminal = { cols: 80, rows: 24, term: "xterm-256color" };
      client.shell(terminal, (error, channel) => (error ? reject(error) : resolve(channel)));
    });
    // A seat that is kept is gone to at once, and there the key does nothing.
    if (this.cuts > 0) return this.#press("o", "chat");
    await this.#press("", "scores");
    await this.#press("o", this.name);
    await this.#press("\r", "Chat");
  }

  async sit(): Promise<void> {
    this.#channel?.write("\r");
  }

  steer(_game: string, move: Direction): void {
    this.#channel?.write(ARROWS[move]);
  }

  rematch(): void {
    this.#channel?.write("\r");
  }

  protected stopReading(): void {
    this.#socket?.pause();
  }

  #press(keys: string, expected: string): Promise<void> {
    return new Promise((resolve) => {
      let seen = "";
      const look = (bytes: Buffer): void => {
        seen += bytes;
        if (!seen.includes(expected)) return;
        this.#channel?.off("data", look).resume();
        resolve();
      };
      this.#channel?.on("data", look).write(keys);
    });
  }
}

export function newKey(): string {
  const key = ssh2.utils.generateKeyPairSync("ed25519").private;
  return ssh2.utils.parseKey(key) instanceof Error ? newKey() : key;
}
