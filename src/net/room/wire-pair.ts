import type { Wire } from "./wire.ts";

type Listener = Parameters<Wire["listen"]>[0];

/**
 * The two ends of a connection within one process. If a listener throws, the connection closes and
 * `onFault` hears why, so that the other end comes to no harm.
 */
export function wirePair(onFault: (error: unknown) => void = rethrow): [Wire, Wire] {
  const close = (): void => {
    for (const inbox of inboxes) inbox.close();
  };
  const fail = (error: unknown): void => {
    close();
    onFault(error);
  };
  const inboxes = [new Inbox(fail), new Inbox(fail)] as const;
  const end = (own: Inbox, other: Inbox): Wire => ({
    get backlog() {
      return other.size;
    },
    send: (message) => other.add(message),
    listen: (listener) => own.listen(listener),
    close,
  });
  return [end(inboxes[0], inboxes[1]), end(inboxes[1], inboxes[0])];
}

function rethrow(error: unknown): never {
  throw error;
}

/** What is on its way to one end. */
class Inbox {
  size = 0;
  readonly #fail: (error: unknown) => void;
  #messages: string[] = [];
  #listener: Listener | undefined;
  #isClosed = false;
  #isDeliveryDue = false;

  constructor(fail: (error: unknown) => void) {
    this.#fail = fail;
  }

  add(message: string): void {
    if (this.#isClosed) return;
    this.#messages.push(message);
    this.size += message.length;
    this.#schedule();
  }

  listen(listener: Listener): void {
    this.#listener = listener;
    this.#schedule();
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#schedule();
  }

  #schedule(): void {
    if (this.#isDeliveryDue) return;
    this.#isDeliveryDue = true;
    queueMicrotask(() => {
      this.#isDeliveryDue = false;
      try {
        this.#deliver();
      } catch (error) {
        this.#messages = [];
        this.#schedule();
        this.#fail(error);
      }
    });
  }

  #deliver(): void {
    const listener = this.#listener;
    if (!listener) return;
    const messages = this.#messages.splice(0);
    this.size = 0;
    for (const message of messages) listener.received(message);
    if (!this.#isClosed || this.#messages.length > 0) return;
    this.#listener = undefined;
    listener.closed();
  }
}
