/** One connection to or from a room, which carries whole messages. */
export interface Wire {
  /** Bytes that were sent, and that the other end has yet to take. */
  readonly backlog: number;
  send(message: string): void;
  /** `closed` is called once, however it ends. Neither is called from inside `send` or `close`. */
  listen(listener: { received(message: string): void; closed(): void }): void;
  /** Sends what is still waiting, if that can be done soon, then hangs up. */
  close(): void;
}

/** The way to one room, which a host lends to a visit. */
export interface Door {
  /** As the player knows the room. A token is kept for each address. */
  readonly address: string;
  /** Whether the room knows already who comes through, as it does from an SSH key. */
  readonly isVouched?: boolean;
  /** What the link or the command line gave. */
  readonly code?: string;
  readonly name?: string;
  /** Whether the room is known to have made up its code, of digits. */
  readonly isCodeANumber?: boolean;
  /** Offered to a newcomer who is asked for a name. */
  readonly suggestedName?: string;
  /** Hears a stay begin and end, for a host that can lead back into one. */
  noteStay?(isStaying: boolean): void;
  /** Throws a `Problem` that names the cause and the way out. */
  dial(signal: AbortSignal): Promise<Wire>;
}
