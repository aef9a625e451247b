import type { Readable, Writable } from "node:stream";

/** A player's terminal: the process's own, or any other pair of streams. */
export interface Streams {
  /** With `setRawMode` where keys would otherwise be echoed, and held until Enter. */
  readonly input: Readable & { setRawMode?(isRaw: boolean): unknown };
  /** It emits "resize" when its size changes. Without a size, it is taken to be 80×24. */
  readonly output: Writable & { readonly columns?: number; readonly rows?: number };
  /** For what is said by the way, as on standard error. */
  writeAside(text: string): void;
}
