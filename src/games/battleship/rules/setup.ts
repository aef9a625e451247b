import type { SeaSize } from "./cells.ts";

export const MIN_SIDE = 5;
export const MAX_SIDE = 26;
export const MAX_SHIPS = 15;

export interface Setup extends SeaSize {
  /** The ships' lengths, longest first. */
  readonly fleet: readonly number[];
  readonly salvo: boolean;
  readonly noTouch: boolean;
  /** One seat fires at a fleet that the rules place at random, and nobody fires back. */
  readonly solo: boolean;
}

export const STANDARD_SETUP: Setup = {
  width: 10,
  height: 10,
  fleet: [5, 4, 3, 3, 2],
  salvo: false,
  noTouch: false,
  solo: false,
};

export function longestFirst(fleet: readonly number[]): number[] {
  return fleet.toSorted((a, b) => b - a);
}

/** The rules in a few words, such as "10×10, salvo". */
export function describeSetup({ width, height, fleet, salvo, noTouch }: Setup): string {
  const isStandardFleet = fleet.join() === STANDARD_SETUP.fleet.join();
  return [
    `${width}×${height}`,
    ...(isStandardFleet ? [] : [`fleet ${fleet.join()}`]),
    ...(salvo ? ["salvo"] : []),
    ...(noTouch ? ["no-touch"] : []),
  ].join(", ");
}
