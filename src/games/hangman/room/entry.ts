import type { RoomEntry } from "../../../kit/room-entry.ts";
import type { TextReader } from "../../../kit/services.ts";
import { numberSetting, type Settings, textSetting } from "../../../kit/settings.ts";
import type { Hangman } from "../rules/types.ts";
import { CHANCES, LEVEL, LIST_LAYOUT, TOPIC, WORDS } from "../settings.ts";
import { listAid, listFromFile } from "./file-list.ts";
import { MAX_LEGS, type RaceList, type RaceOptions, USUAL_LEGS } from "./offer.ts";
import { hangmanRace } from "./race.ts";
import { fromPaste, listFromTyping, MAX_TYPED_LENGTH } from "./typed-list.ts";

const LEGS = numberSetting({
  flag: "race-words",
  label: "Words to find",
  help: "How many words everyone gets. A shorter list is played whole.",
  min: 1,
  max: MAX_LEGS,
  fallback: USUAL_LEGS,
});

const TYPED_WORDS = textSetting({
  flag: "own-words",
  label: "Own words",
  help: "Type or paste the words, with commas between. Nobody else is shown them.",
  placeholder: "WORDS",
  unset: "none",
  takes: "words, with commas between them",
  parse: listFromTyping,
  typedList: { maxLength: MAX_TYPED_LENGTH + 1, fromPaste },
  conflicts: [WORDS.flag, TOPIC.flag, LEVEL.flag],
});

export const hangmanRoom: RoomEntry<Hangman> = {
  title: "Hangman race",
  summary: "Everyone gets the same words. Find the most.",
  // A full table starts by itself, so there are seats for a whole class.
  usualSeats: 40,
  settings: [LEGS, CHANCES, TOPIC, LEVEL, TYPED_WORDS, WORDS, ...LIST_LAYOUT],
  options: async (settings, reader): Promise<RaceOptions> => ({
    legs: settings.get(LEGS),
    chances: settings.get(CHANCES),
    topic: settings.get(TOPIC),
    level: settings.get(LEVEL),
    list: await ownList(settings, reader),
  }),
  setupAid: listAid,
  subjectOf: ({ candidates }) => candidates[0],
  game: hangmanRace,
  loadRacePlay: async () => (await import("./play.ts")).racePlay,
  loadAhead: () => import("../spoken.ts"),
};

async function ownList(settings: Settings, reader: TextReader): Promise<RaceList | undefined> {
  return settings.has(WORDS) ? listFromFile(settings, reader) : settings.get(TYPED_WORDS);
}
