// The sockets that a host may lend to a visit. Failures are `Problem`s that name the cause and the way out.

export interface Connection {
  send(text: string): void;
  /** Text arrives in pieces of any size. `closed` is called once, however the link ends. */
  listen(listener: { received(text: string): void; closed(): void }): void;
  /** Sends what is still waiting, then hangs up. */
  close(): void;
}

interface Server {
  readonly port: number;
  /** The addresses at which a guest may reach it, likeliest first. */
  readonly addresses: readonly string[];
  close(): void;
}

export interface Network {
  /** Listens on all interfaces unless `bind` names one. Port 0 takes any that is free. */
  listen(
    port: number,
    bind: string | undefined,
    accept: (guest: Connection) => void,
  ): Promise<Server>;
  /** Keeps trying for as long as the system does, unless `signal` aborts. */
  dial(host: string, port: number, signal: AbortSignal): Promise<Connection>;
}
