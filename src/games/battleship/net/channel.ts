import type { Connection } from "../../network.ts";
import { encode, type Message, MessageReader, type Reading } from "./messages.ts";

export interface ChannelListener {
  read(reading: Reading): void;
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
        for (const reading of this.#listener ? reader.read(piece) : []) {
          this.#listener?.read(reading);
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

  send(message: Message): void {
    this.#connection.send(encode(message));
  }

  sendAtExit(message: Message): void {
    this.#connection.sendAtExit(encode(message));
  }

  close(): void {
    this.#listener = undefined;
    this.#connection.close();
  }
}
