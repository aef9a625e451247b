// Decides each game's level: from the settings at first, and by asking after that.

import { orProblem } from "../../engine/problem.ts";
import { YOU } from "../../engine/record.ts";
import type { Dealer } from "../../kit/play.ts";
import type { Services } from "../../kit/services.ts";
import type { Settings } from "../../kit/settings.ts";
import type { Lines, Terminal } from "../../kit/terminal.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import type { Level, Trek } from "./rules/types.ts";
import { AUTOPILOT, DIFFICULT, FIRST_MISSION, MOVEMENT } from "./settings.ts";

const OFFER_NOTE = "first-mission-offered";
const OFFER = {
  title: "New to the bridge?",
  message: "A first mission teaches scanning, moving, fighting and docking in five minutes.",
};

export function trekDealer(settings: Settings, services: Services<Trek>): Dealer<Trek> {
  let level: Level | undefined = settings.get(DIFFICULT) ? "difficult" : "normal";
  return {
    async deal(_random, gameNumber) {
      if (gameNumber > 1) level = await askLevel(services.terminal, level);
      else if (settings.get(FIRST_MISSION)) level = "first-mission";
      else if (isNewcomer(settings, services)) level = await offerFirstMission(services, level);
      return level && { setup: { level, movement: settings.get(MOVEMENT) }, players: [YOU] };
    },
  };
}

/** The daily game says outright that it is no first mission, so it is never interrupted. */
function isNewcomer(settings: Settings, { fromLauncher, folder }: Services<Trek>): boolean {
  const hasChosen = settings.has(FIRST_MISSION) || settings.get(AUTOPILOT);
  return fromLauncher && !hasChosen && folder.read(OFFER_NOTE) === undefined;
}

async function offerFirstMission(
  { terminal, folder }: Services<Trek>,
  otherwise: Level | undefined,
): Promise<Level | undefined> {
  const isScript = terminal.kind === "plain" && !terminal.spoken && !terminal.lines.hasTypist;
  if (isScript) return otherwise;
  const isWanted = await askAboutFirstMission(terminal);
  if (isWanted === undefined) return undefined;
  // If nothing can be saved, the offer is merely made again next time.
  orProblem(() => folder.write(OFFER_NOTE, ""));
  return isWanted ? "first-mission" : otherwise;
}

/** Undefined if the player leaves. */
async function askAboutFirstMission(terminal: Terminal): Promise<boolean | undefined> {
  if (terminal.kind === "plain") return offerInWords(terminal.lines, terminal.spoken);
  const options = ["Fly the first mission", "Start a full game"];
  const answer = await terminal.stage.show(choose(OFFER, options));
  return answer ? answer === options[0] : undefined;
}

async function offerInWords(lines: Lines, spoken = false): Promise<boolean | undefined> {
  lines.say(`${OFFER.title} ${OFFER.message}`);
  while (true) {
    const line = await lines.ask(`Fly the first mission? ${spoken ? "Yes or no:" : "(y/n)"} `);
    if (line === undefined) lines.say("");
    const answer = line?.trim().toLowerCase() ?? "quit";
    if (answer === "y" || answer === "yes") return true;
    if (answer === "n" || answer === "no") return false;
    if (["q", "quit", "back"].includes(answer)) return undefined;
    lines.say("Type yes for the first mission, no for a full game, or back for the menu.");
  }
}

async function askLevel(terminal: Terminal, last: Level | undefined): Promise<Level | undefined> {
  if (terminal.kind === "plain") return askLevelInWords(terminal.lines, terminal.spoken);
  const options = ["Normal: about 9 Klingons", "Difficult: about 25 Klingons"];
  const lastFirst = last === "difficult" ? options.toReversed() : options;
  const answer = await terminal.stage.show(choose({ title: "Next mission" }, lastFirst));
  if (!answer) return undefined;
  return answer === options[0] ? "normal" : "difficult";
}

async function askLevelInWords(lines: Lines, spoken = false): Promise<Level | undefined> {
  while (true) {
    const line = await lines.ask(`Normal or difficult? ${spoken ? "" : "(n/d) "}`);
    if (line === undefined) lines.say("");
    const answer = line?.trim().toLowerCase() ?? "quit";
    if (answer === "n" || answer === "normal") return "normal";
    if (answer === "d" || answer === "difficult") return "difficult";
    if (answer === "q" || answer === "quit") return undefined;
  }
}
