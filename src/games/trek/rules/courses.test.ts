import { expect, test } from "vitest";
import { bearingOf, offsetAt, sectorsAlong, torpedoFlight, warpFlight } from "./courses.ts";
import { allPositions, isSame, offsetBetween, shifted } from "./space.ts";

function displacement(course, distance, movement) {
  const flight = warpFlight(course, distance, movement);
  return flight.steps === 0 ? { east: 0, south: 0 } : offsetAt(flight, flight.steps);
}

const trips = allPositions().flatMap((from) =>
  allPositions()
    .filter((to) => !isSame(from, to))
    .map((to) => {
      const offset = offsetBetween(from, to);
      const distance = Math.round(Math.hypot(offset.east, offset.south));
      return { from, to, course: Math.round(bearingOf(offset)), distance };
    }),
);

const landings = (movement) =>
  trips.filter(({ from, to, course, distance }) =>
    isSame(shifted(from, displacement(course, distance, movement)), to),
  ).length;

test.each([
  [0, 1, [0, -1], [0, -1]],
  [45, 1, [1, -1], [0, 0]],
  [90, 8, [8, 0], [8, 0]],
  [10, 8, [1, -8], [3, -7]],
  [30, 8, [4, -7], [5, -7]],
  [135, 8, [6, 6], [6, 6]],
  [200, 16, [-5, 15], [-9, 15]],
  [300, 24, [-21, -12], [-22, -16]],
])("course %i, distance %i", (course, distance, exact, root) => {
  expect(Object.values(displacement(course, distance, "exact"))).toEqual(exact);
  expect(Object.values(displacement(course, distance, "root"))).toEqual(root);
});

test("the true bearing and distance reach every sector, but only 42% with root movement", () => {
  expect(landings("exact")).toBe(4032);
  expect(landings("root") / 4032).toBeCloseTo(0.42, 2);
});

test("a torpedo on the true bearing crosses its target", () => {
  const misses = trips.filter(
    ({ from, to, course }) =>
      !sectorsAlong(torpedoFlight(course), from).some((sector) => isSame(sector, to)),
  );
  expect(misses).toEqual([]);
});
