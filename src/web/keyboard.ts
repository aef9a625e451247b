import { type Key, keyOf } from "../ui/keys.ts";

const NAMED_KEYS = [
  "enter",
  "escape",
  "tab",
  "backspace",
  "delete",
  "home",
  "end",
  "pageup",
  "pagedown",
];

export function listenToKeys(pressed: (key: Key) => void): void {
  // In the capture phase, so that xterm.js never sees a key even if it has the focus.
  window.addEventListener(
    "keydown",
    (event) => {
      const key = isInShareBox(event) ? undefined : keyFrom(event);
      event.stopPropagation();
      if (!key) return;
      event.preventDefault();
      pressed(key);
    },
    { capture: true },
  );
  window.addEventListener("paste", (event) => {
    for (const char of event.clipboardData?.getData("text").replace(/\r\n?/g, "\n") ?? "") {
      if (char === "\n") pressed(keyOf("enter"));
      else if (char >= " ") pressed(keyOf(char));
    }
  });
}

function isInShareBox({ target, key }: KeyboardEvent): boolean {
  return key === "Tab" && target instanceof Element && target.closest("#share") !== null;
}

/** Shortcuts stay the browser's. AltGr, which Windows reports as Ctrl and Alt, still types. */
function keyFrom(event: KeyboardEvent): Key | undefined {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  if (isShortcut) return undefined;
  if ([...event.key].length === 1) return keyOf(event.key);
  if (event.altKey) return undefined;
  const name = event.key.toLowerCase();
  if (name === "tab" && event.shiftKey) return keyOf("shift+tab");
  if (name.startsWith("arrow")) return keyOf(name.slice("arrow".length));
  return NAMED_KEYS.includes(name) ? keyOf(name) : undefined;
}
