import { choiceSetting, switchSetting } from "../../kit/settings.ts";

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
