import type { Readable } from "node:stream";

export class LineTooLong extends Error {}

/** Reads lines on demand, so input that nobody has asked for waits in its pipe. */
export class LineReader {
  readonly #input: Readable;
  readonly #maxLength: number;
  #chunks: AsyncIterator<string> | undefined;
  #buffer = "";
  #inputEnded = false;

  constructor(input: Readable, maxLength: number) {
    this.#input = input;
    this.#maxLength = maxLength;
  }

  /** Whether it is known that there will be no more lines. */
  get ended(): boolean {
    return this.#inputEnded && this.#buffer === "";
  }

  /** Whether more has arrived than has been asked for. */
  get hasUnreadText(): boolean {
    return this.#buffer !== "";
  }

  /** The next line without its line end, or undefined at the end. One call at a time. */
  async next(): Promise<string | undefined> {
    while (!this.#buffer.includes("\n") && !this.#inputEnded) {
      if (this.#buffer.length > this.#maxLength) throw new LineTooLong();
      await this.#readMore();
    }
    if (this.ended) return undefined;
    const newline = this.#buffer.indexOf("\n");
    const end = newline < 0 ? this.#buffer.length : newline;
    if (end > this.#maxLength) throw new LineTooLong();
    const line = this.#buffer.slice(0, end);
    this.#buffer = this.#buffer.slice(end + 1);
    return line.endsWith("\r") ? line.slice(0, -1) : line;
  }

  async nextCharacter(): Promise<string | undefined> {
    while (this.#buffer === "" && !this.#inputEnded) await this.#readMore();
    const [char] = this.#buffer;
    this.#buffer = this.#buffer.slice(char?.length);
    return char;
  }

  async #readMore(): Promise<void> {
    this.#chunks ??= this.#input.setEncoding("utf8")[Symbol.asyncIterator]();
    // A stream that fails has no more to give, just as one that ends.
    const chunk = await this.#chunks.next().catch(() => undefined);
    if (!chunk || chunk.done) this.#inputEnded = true;
    else this.#buffer += chunk.value;
  }
}
