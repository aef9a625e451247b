import type { Lines } from "../../../kit/terminal.ts";
import { COVER } from "../../visit/stream-lines.ts";
import type { FromPage } from "./page-messages.ts";

/** Plain mode in a thread, whose lines are read and written by the visit that started it. */
export class RelayedLines implements Lines {
  readonly hasTypist = false;
  ended = false;
  readonly #post: (message: FromPage) => void;
  #answered: ((line: string | undefined) => void) | undefined;

  constructor(post: (message: FromPage) => void) {
    this.#post = post;
  }

  write(text: string): void {
    this.#post({ type: "write", text });
  }

  say(line: string): void {
    this.write(`${line}\n`);
  }

  remark(line: string): void {
    this.#post({ type: "remark", text: line });
  }

  cover(): void {
    this.write(COVER);
  }

  /** Only network games withdraw a question, and there are none here. */
  ask(prompt: string): Promise<string | undefined> {
    this.#post({ type: "ask", text: prompt });
    return new Promise((resolve) => {
      this.#answered = resolve;
    });
  }

  /** The client's own terminal shows what is typed, so it can only be scrolled out of sight. */
  async askSecret(prompt: string): Promise<string | undefined> {
    const answer = await this.ask(prompt);
    this.cover();
    return answer;
  }

  answer(line: string | undefined, isLast: boolean): void {
    this.ended = isLast;
    this.#answered?.(line);
  }
}
