// What release 1 did is written down in test/fixtures/release-1. These tests reach Parlor only as
// its users do, through the command, the package's exports and the site, and never import src/.

import path from "node:path";
import { battleship, hangman, snake, trek } from "parlor-games";
import { expect } from "vitest";
import { readJson } from "../support/data.ts";

export const RULEBOOKS = { hangman, snake, battleship, trek };
export const FIXTURES = path.resolve(import.meta.dirname, "../fixtures");

export const released = (...parts) => path.join(FIXTURES, "release-1", ...parts);

/** A field may have been added to any object since. Every list and every value must be the same. */
export function expectAsReleased(topic, name, actual, corrected = (expected) => expected) {
  const expected = readJson(released("expected", `${topic}.json`))[name];
  expect(expected, `"${name}" in expected/${topic}.json`).toBeDefined();
  expect(JSON.parse(JSON.stringify(actual))).toMatchObject(corrected(expected));
}

/** The game in a record, without the versions, which a later release may raise for new games. */
export function gameIn({ game, setup, seed, players, moves, ending = null }) {
  return { game, setup, seed, players, moves, ending };
}
