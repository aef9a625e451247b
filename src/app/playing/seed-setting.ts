import { MAX_SEED_LENGTH } from "../../engine/record.ts";
import { textSetting } from "../../kit/settings.ts";

export const SEED = textSetting({
  flag: "seed",
  label: "Seed",
  help: "The same seed gives the same game. It sets no records.",
  placeholder: "TEXT",
  unset: "random",
  takes: `text of 1 to ${MAX_SEED_LENGTH} characters`,
  parse: (text) => (text !== "" && text.length <= MAX_SEED_LENGTH ? text : undefined),
});
