import type { Lines } from "../kit/terminal.ts";
import { printable } from "../ui/text.ts";
import { element } from "./page.ts";

const MOST_LINES_KEPT = 1000;

/** Plain mode in ordinary HTML: a log that a screen reader reads out as it grows, and one field. */
export class PageLines implements Lines {
  readonly hasTypist = true;
  readonly ended = false;
  readonly #log = element("log", HTMLElement);
  readonly #field = element("answer", HTMLInputElement);
  /** Those sent before their question was asked wait here. */
  readonly #answers: string[] = [];
  #wake: (() => void) | undefined;
  /** A line is logged only when it is whole, so that it is read out once. */
  #unfinished = "";

  constructor(answered: () => void) {
    element("ask", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.#answers.push(this.#field.value);
      this.#field.value = "";
      this.#field.focus();
      answered();
      this.#wake?.();
    };
    this.#field.focus();
  }

  write(text: string): void {
    const lines = (this.#unfinished + text).split("\n");
    this.#unfinished = lines.pop() ?? "";
    for (const line of lines) this.#add(line);
  }

  say(line: string): void {
    this.write(`${line}\n`);
  }

  remark(line: string): void {
    this.say(line);
  }

  cover(): void {
    this.#log.replaceChildren();
  }

  async ask(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    const answer = await this.#read(prompt, signal);
    if (answer !== undefined) this.#add(answer, "answer");
    return answer;
  }

  async askSecret(prompt: string): Promise<string | undefined> {
    this.#field.type = "password";
    const answer = await this.#read(prompt);
    this.#field.type = "text";
    return answer;
  }

  async #read(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    if (signal?.aborted) return undefined;
    this.write(prompt);
    // A terminal's closing > is only noise to a listener.
    const question = this.#unfinished.replace(/[\s>]+$/, "");
    this.#unfinished = "";
    this.#add(question);
    element("prompt", HTMLElement).textContent = printable(question) || "Your answer";
    if (this.#answers.length === 0) {
      await new Promise<void>((wake) => {
        this.#wake = wake;
        signal?.addEventListener("abort", () => wake(), { once: true });
      });
    }
    return signal?.aborted ? undefined : this.#answers.shift();
  }

  #add(line: string, kind = ""): void {
    if (line.trim() === "") return;
    const paragraph = document.createElement("p");
    paragraph.className = kind;
    paragraph.textContent = printable(line);
    this.#log.append(paragraph);
    if (this.#log.childElementCount > MOST_LINES_KEPT) this.#log.firstElementChild?.remove();
    this.#log.scrollTop = this.#log.scrollHeight;
  }
}
