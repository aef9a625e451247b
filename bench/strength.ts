import { strengthTable } from "./arena.ts";

strengthTable([
  "hangman --bot solver --every-word",
  "snake --bot autopilot --size 32x32 --games 200",
  "snake --bot autopilot --games 50",
  "battleship --bot admiral --games 40000",
  "trek --bot autopilot --games 2000",
  "trek --bot autopilot --difficult --games 2000",
]);
