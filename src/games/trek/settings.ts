import { choiceSetting, switchSetting, textSetting } from "../../kit/settings.ts";
import { RANK_NUMBERS } from "./career/rules/types.ts";

export const DIFFICULT = switchSetting({
  flag: "difficult",
  label: "Difficult",
  help: "Face about 25 Klingons instead of about 9.",
});

export const MOVEMENT = choiceSetting({
  flag: "movement",
  label: "Movement",
  help: "Exact warps go where they point; root ones bend towards diagonals.",
  choices: ["exact", "root"],
  fallback: "exact",
});

export const AUTOPILOT = switchSetting({
  flag: "autopilot",
  label: "Autopilot",
  help: "Watch the autopilot fly. It sets no records.",
});

export const FIRST_MISSION = switchSetting({
  flag: "first-mission",
  label: "First mission",
  help: "Learn to scan, move, fight and dock, in five minutes.",
  conflicts: ["difficult"],
});

export const RANK = textSetting({
  flag: "rank",
  label: "Career rank",
  help: "Fly one mission of the career, under its deeper rules.",
  placeholder: "1-5",
  unset: "none",
  choices: RANK_NUMBERS.map(String),
  takes: "a rank from 1 to 5",
  parse: (text) => RANK_NUMBERS.find((rank) => String(rank) === text),
  conflicts: ["difficult", "movement", "first-mission"],
});
