import type { TouchButton, TouchControls } from "./screen.ts";

export function button(label: string, ...press: string[]): TouchButton {
  return { label, press };
}

export const ARROW_BUTTONS = [
  button("←", "left"),
  button("↑", "up"),
  button("↓", "down"),
  button("→", "right"),
];

const BACK = button("Back", "escape");
const ENTER = button("Enter", "enter");

export const MENU_TOUCH: TouchControls = { rows: [ARROW_BUTTONS, [BACK, ENTER]] };

/** For a list of `length` items: the arrows if they can move, and Back beside its own buttons. */
export function listTouch(length: number, own: readonly TouchButton[]): TouchControls {
  const arrows = length > 1 ? [[button("↑", "up"), button("↓", "down")]] : [];
  return { rows: [...arrows, [BACK, ...own]] };
}

/** For a number. Tab is to bring back the letters. */
export const KEYPAD_TOUCH: TouchControls = {
  rows: [
    ...["123", "456", "789"].map((row) => [...row].map((digit) => button(digit, digit))),
    [button("ABC", "tab"), button("0", "0"), button("⌫", "backspace")],
    [BACK, ENTER],
  ],
};

/** A whole small keyboard, for wherever text is typed. */
export const TYPING_TOUCH: TouchControls = {
  rows: [
    ...["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm,.'"].map((row) =>
      [...row].map((char) => button(char, char)),
    ),
    [BACK, button("Space", "space"), button("⌫", "backspace"), ENTER],
  ],
};
