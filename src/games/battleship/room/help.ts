import type { HelpSection } from "../../../ui/widgets/help.ts";
import { HELP } from "../screen/help.ts";

/** The coach and its figures, and what the room's own help says in its own way. */
const LEFT_OUT = ["%", "Coach", "34", "/", "!", "Again"];

export const ROOM_HELP: readonly HelpSection[] = HELP.map((section) => ({
  ...section,
  entries: section.entries.filter(
    (entry) => typeof entry === "string" || !LEFT_OUT.includes(entry.term),
  ),
}));
