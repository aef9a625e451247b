import type { Command } from "commander";
import { GAME_NAMES, namedGame } from "../../app/catalogue.ts";
import { choiceSetting } from "../../kit/settings.ts";
import { addCommand, readSettings } from "./options.ts";

const LANGUAGE = choiceSetting({
  flag: "language",
  label: "Language",
  help: "What to write it in.",
  choices: ["python", "javascript"],
  fallback: "python",
});

export function addNewBotCommand(bot: Command): void {
  const command = addCommand(bot, {
    name: "new",
    summary: "Write a working bot into this folder, for you to improve.",
    example: "parlor bot new battleship --language python",
    settings: [LANGUAGE],
  })
    .argument("<GAME>", `One of ${GAME_NAMES}.`)
    .action(async (game: string) => {
      const { writeStarter } = await import("../arena/starter.ts");
      writeStarter(namedGame(game), readSettings(command, [LANGUAGE]).get(LANGUAGE));
    });
}
