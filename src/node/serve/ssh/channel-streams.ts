// An SSH channel as a terminal's two streams. Keys come in at a pace, and nothing waits on the client.

import type { Socket } from "node:net";
import { PassThrough, Writable } from "node:stream";
import type { ServerChannel } from "ssh2";
import type { Size } from "../../../ui/geometry.ts";
import type { Streams } from "../../visit/streams.ts";
import { MAX_SIZE } from "./limits.ts";

/** Each slice of input, and each new size, costs a frame. */
const SLICE_MS = 20;
const SLICE_BYTES = 64;
const RESIZE_MS = 100;
const ESCAPE = 0x1b;

export class ChannelStreams implements Streams {
  readonly input = new PassThrough();
  readonly output: Writable & { columns?: number; rows?: number };
  readonly #channel: ServerChannel;
  #typed = Buffer.alloc(0);
  #hasEnded = false;
  #newestSize: Size | undefined;
  #nextSlice: NodeJS.Timeout | undefined;
  #nextResize: NodeJS.Timeout | undefined;

  /** With a `size`, the client has a terminal in raw mode. */
  constructor(channel: ServerChannel, socket: Socket, size: Size | undefined) {
    this.#channel = channel;
    this.output = new Writable({
      decodeStrings: false,
      write(text: string, _encoding, done) {
        // Nothing else on the way turns a line's end into a return and a feed.
        channel.write(size ? text.replaceAll("\n", "\r\n") : text, () => {
          // ssh2 writes to its socket however full that is.
          if (socket.writableNeedDrain) socket.once("drain", done);
          else done();
        });
      },
    });
    if (size) this.#setSize(size);
    channel.on("data", (bytes: Buffer) => {
      this.#typed = Buffer.concat([this.#typed, bytes]);
      if (!this.#nextSlice) this.#deliver();
    });
    channel.on("end", () => {
      this.#hasEnded = true;
      if (!this.#nextSlice) this.#deliver();
    });
    // A visit that has ended may still write, and so may one whose client has gone.
    this.output.on("error", () => {});
    this.output.on("close", () => {
      clearTimeout(this.#nextSlice);
      clearTimeout(this.#nextResize);
    });
  }

  readonly writeAside = (text: string): void => {
    this.output.write(text);
  };

  /** Hears how many bytes have come, before they wait their turn. */
  onTyped(listener: (bytes: number) => void): void {
    this.#channel.on("data", (bytes: Buffer) => listener(bytes.length));
  }

  resize(size: Size): void {
    this.#newestSize = size;
    this.#nextResize ??= setTimeout(() => {
      this.#nextResize = undefined;
      this.#setSize(this.#newestSize ?? size);
      this.output.emit("resize");
    }, RESIZE_MS);
  }

  #setSize({ width, height }: Size): void {
    this.output.columns = Math.min(width, MAX_SIZE.width);
    this.output.rows = Math.min(height, MAX_SIZE.height);
  }

  #deliver(): void {
    this.#nextSlice = undefined;
    if (this.#typed.length === 0) {
      if (this.#hasEnded) this.input.end();
      return;
    }
    const length = sliceLength(this.#typed);
    this.input.write(this.#typed.subarray(0, length));
    this.#typed = this.#typed.subarray(length);
    this.#nextSlice = setTimeout(() => this.#deliver(), SLICE_MS);
  }
}

/** A slice that ended within a key's sequence might be taken for Esc. */
function sliceLength(typed: Buffer): number {
  if (typed.length <= SLICE_BYTES) return typed.length;
  const lastEscape = typed.lastIndexOf(ESCAPE, SLICE_BYTES);
  return lastEscape > 0 ? lastEscape : SLICE_BYTES;
}
