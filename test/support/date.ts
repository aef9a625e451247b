// The daily games change with the date, and at midnight, so their tests choose a day.

import { tempFile } from "./command.ts";

/** A script after which `new Date()` goes on from noon on 9 April 2031, in whatever time zone. */
export const SET_DATE = `{
  const shift = new Date(2031, 3, 9, 12) - Date.now();
  globalThis.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [Date.now() + shift]));
    }
  };
}`;

/** Options for `run`, `start` and `openTerminal`. */
export function onFixedDay() {
  return { env: { NODE_OPTIONS: `--require "${tempFile("date.cjs", SET_DATE)}"` } };
}
