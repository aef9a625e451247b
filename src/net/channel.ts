import type { Connection } from "./connection.ts";
import { encode, MessageReader } from "./messages.ts";

export interface ChannelListener {
  /** Whatever came, unchecked. */
  read(json: unknown): void;
  /** The other end hung up, or the connection broke. Not called after `close`. */
  closed(): void;
}

/** One connection, in messages. It changes hands once: from the handshake to the link. */
export class Channel {
  readonly #connection: Connection;
  #listener: ChannelListener | undefined;

  constructor(connection: Connection, listener: ChannelListener) {
    this.#connection = connection;
    this.#listener = listener;
    const reader = new MessageReader();
    connection.listen({
      received: (piece) => {
        for (const json of this.#listener ? reader.read(piece) : []) {
          this.#listener?.read(json);
        }
      },
      closed: () => {
        const last = this.#listener;
        this.#listener = undefined;
        last?.closed();
      },
    });
  }

  handTo(listener: ChannelListener): void {
    this.#listener = listener;
  }

  send(message: object): void {
    this.#connection.send(encode(message));
  }

  close(): void {
    this.#listener = undefined;
    this.#connection.close();
  }
}
