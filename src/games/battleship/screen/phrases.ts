// Whatever names a control, in the words of the controls that this player has.

import type { Presenter } from "../../../ui/screen.ts";

const FOR_KEYS = {
  hurry: "In a hurry? X places them all.",
  howToPlace: "Move the ship with the arrows, turn it with R, and press Enter.",
  howToStart: "Enter starts, X shuffles, and U takes a ship back.",
  placingAdvice: "",
  allPlaced: "All ships are in place. Press Enter to give battle.",
  noRoom: "The other ships will not fit. Take one back with U.",
  howToAim: "Aim with the arrows, or type a cell such as B7, and press Enter.",
  aimingAdvice: (_isAimed: boolean, _button: string): string => "or type a cell",
  halfACell: (typed: string): string =>
    `${typed} is only half a cell. Type a row and a column, such as B7.`,
  passing: (name: string): string => `Press Enter, then pass the keyboard to ${name}.`,
  passTo: (name: string): string => `Pass the keyboard to ${name}.`,
  howToUncover: "When nobody else is looking, press Space.",
};

type Phrases = Readonly<typeof FOR_KEYS>;

const FOR_TOUCH: Phrases = {
  hurry: "In a hurry? Tap Shuffle.",
  howToPlace: "Tap a cell to move the ship there, then tap Place.",
  howToStart: "Tap Start, Shuffle or Undo.",
  placingAdvice: "Tap a cell, then Place.",
  allPlaced: "All ships are in place. Tap Start to give battle.",
  noRoom: "The other ships will not fit. Take one back with Undo.",
  howToAim: "Tap a cell to aim, and again to fire.",
  aimingAdvice: (isAimed, button) =>
    isAimed ? `Tap it again, or ${button}.` : "Tap a cell to aim.",
  halfACell: (typed) => `${typed} is only half a cell. Tap a cell to aim.`,
  passing: (name) => `Tap Hide seas, then hand over to ${name}.`,
  passTo: (name) => `Hand over to ${name}.`,
  howToUncover: "When nobody else is looking, tap Show fleet.",
};

export type Device = Pick<Presenter, "isTouch">;

export function phrasesFor({ isTouch }: Device): Phrases {
  return isTouch ? FOR_TOUCH : FOR_KEYS;
}
