// What can be done just now: as hints for a keyboard, and as buttons for a finger.

import { enterHint } from "../../../ui/hints.ts";
import type { Hint, TouchButton } from "../../../ui/screen.ts";
import { ARROW_BUTTONS, button } from "../../../ui/touch.ts";
import type { Peer } from "../online/peer.ts";
import type { View } from "../rules/types.ts";
import type { Station } from "./station.ts";

/** `passing` and `covered` are the two halves of changing seats at one keyboard. */
export type Mode = "placing" | "firing" | "passing" | "covered" | "watching" | "over";

export interface Situation {
  readonly mode: Mode;
  readonly view: View;
  readonly station: Station;
  readonly peer: Peer | undefined;
  /** Whether one sea is shown in small, and whether that is the enemy's. */
  readonly canSwap: boolean;
  readonly isLookingHome: boolean;
  readonly canUncover: boolean;
  readonly canReview: boolean;
  readonly isInRoom: boolean;
}

export const REVIEW_HINT = { keys: "R", does: "review", press: "r" };

export function liveHints(situation: Situation): Hint[] {
  const { mode, view, station, peer, canSwap, canReview, isInRoom } = situation;
  const chat = canChat(peer) ? [{ keys: "/", does: "chat", press: "/" }] : [];
  const swap = canSwap ? [{ keys: "Tab", does: "other sea", press: "tab" }] : [];
  switch (mode) {
    case "placing":
      return [...station.placing.hints(), ...chat];
    case "firing":
      if (peer?.awaitsReveal) return [...swap, ...chat];
      return [
        { keys: "←↑↓→", does: "aim" },
        enterHint(view.rules.salvo ? "mark" : "fire"),
        ...(isInRoom ? [] : [{ keys: "%", does: "coach", press: "%" }]),
        ...swap,
        ...chat,
        ...(peer ? [{ keys: "!", does: "resign", press: "!" }] : []),
      ];
    case "passing":
      return [enterHint("hide the seas"), ...swap];
    case "covered":
      return [{ keys: "Space", does: "show my fleet", press: "space" }];
    case "watching":
      return isInRoom ? swap : [];
    case "over":
      return [...(canReview ? [REVIEW_HINT] : []), ...swap, ...chat];
  }
}

/** Rows may be empty. Start has the second to itself, so Coach keeps to the first. */
export function liveButtons(situation: Situation): (readonly TouchButton[])[] {
  const { mode, view, station, peer } = situation;
  const chat = canChat(peer) ? [button("Chat", "/")] : [];
  const swap = situation.canSwap ? [button("Swap seas", "tab")] : [];
  switch (mode) {
    case "placing":
      return [...station.placing.buttons(), chat];
    case "firing": {
      if (peer?.awaitsReveal || situation.isLookingHome) return [swap, chat];
      const fire = button(station.aiming.action(view.shotsDue), "enter");
      const coach = button(station.isCoached ? "Coach off" : "Coach", "%");
      return [
        situation.isInRoom ? swap : [coach, ...swap],
        [...ARROW_BUTTONS, ...(station.isToMove ? [fire] : [])],
        [...chat, ...(peer ? [button("Resign", "!")] : [])],
      ];
    }
    case "passing":
      return [swap, [button("Hide seas", "enter")]];
    case "covered":
      return situation.canUncover ? [[button("Show fleet", "space")]] : [];
    case "watching":
    case "over":
      return [[...swap, ...(situation.canReview ? [button("Review", "r")] : [])], chat];
  }
}

function canChat(peer: Peer | undefined): boolean {
  return peer !== undefined && peer.connection !== "closed";
}
