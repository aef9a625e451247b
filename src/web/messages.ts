// Words under the screen. A click sends them away.

import { element } from "./page.ts";

const READING_MS = { least: 6000, perCharacter: 60 };

/** Each with the timer that will end it, if any. */
const shown = new Map<string, number | undefined>();

/** Stays, beside any others, for long enough to be read. */
export function showNotice(text: string): void {
  const ms = READING_MS.least + text.length * READING_MS.perCharacter;
  clearTimeout(shown.get(text));
  shown.set(
    text,
    window.setTimeout(() => withdraw([text]), ms),
  );
  draw();
}

/** Stays until it is clicked. */
export function showFault(text: string): void {
  shown.set(text, undefined);
  draw();
}

function withdraw(texts: readonly string[]): void {
  for (const text of texts) {
    clearTimeout(shown.get(text));
    shown.delete(text);
  }
  draw();
}

function draw(): void {
  const box = element("message", HTMLElement);
  // Newest first, since the box shows only a few lines.
  box.textContent = [...shown.keys()].reverse().join("\n");
  box.hidden = shown.size === 0;
  box.onclick = () => withdraw([...shown.keys()]);
}
