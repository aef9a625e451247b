import type { AnyTypes, Playable } from "../../kit/game.ts";
import type { Play } from "../../kit/play.ts";
import type { OpenScreen } from "../../ui/screen.ts";
import { type HelpSection, helpPage } from "../../ui/widgets/help.ts";

const KEYS_EVERYWHERE: HelpSection = {
  heading: "Everywhere",
  for: "keys",
  entries: [
    { term: "Enter", means: "Confirm" },
    { term: "Esc", means: "Pause, or go back" },
    { term: "?", means: "Help" },
    { term: "Click", means: "A row, a choice or a key's name in the bottom line" },
    { term: "Wheel", means: "Scroll a list or a long text" },
    "In a terminal:",
    { term: "Ctrl-C", means: "Quit at once; a local game is saved first" },
    { term: "Ctrl-Z", means: "Suspend, until you type fg", isLocal: true },
    { term: "Ctrl-L", means: "Redraw the screen" },
    { term: "Shift", means: "Hold it to select text with the mouse, in most terminals" },
  ],
};

const TOUCH_EVERYWHERE: HelpSection = {
  heading: "Everywhere",
  for: "touch",
  entries: [
    { term: "Tap", means: "A row, a choice or a button" },
    { term: "Drag", means: "Scroll a list or a long text" },
  ],
};

const EVERYWHERE = [KEYS_EVERYWHERE, TOUCH_EVERYWHERE];

export function gameHelp(game: Playable, play: Play<AnyTypes>): OpenScreen<void> {
  return helpPage(`How to play ${game.title}`, game.color, [...play.help, ...EVERYWHERE]);
}

export function replayHelp(game: Playable, play: Play<AnyTypes>): OpenScreen<void> {
  const keys: HelpSection = {
    heading: "Watching",
    for: "keys",
    entries: [
      { term: "Space", means: "Play or pause" },
      { term: "Left, Right", means: "Step back or forward one move" },
      { term: "Up, Down", means: "Faster or slower" },
      { term: "Home, End", means: "Jump to either end; so do [ and ]" },
      ...(play.review ? [{ term: "R", means: "Review the moves of a finished game" }] : []),
      { term: "Click, drag", means: "On the bar, go to that point of the game" },
      "In a game that bots played:",
      { term: "V", means: "Reveal all that was hidden from them, once the game is over" },
      { term: "N", means: "Show or hide a bot's notes, and what it printed on standard error" },
      { term: "M", means: "Read all that was said of this move" },
      { term: "Tab", means: "Go to the next move of which anything was said" },
    ],
  };
  const touch: HelpSection = {
    heading: "Watching",
    for: "touch",
    entries: [
      "Tap the game to play or pause. Tap or drag along the bar to go to any point of it.",
      { term: "← →", means: "Step back or forward one move" },
      { term: "Start, End", means: "Jump to either end" },
      ...(play.review ? [{ term: "Review", means: "Go through a finished game's moves" }] : []),
    ],
  };
  return helpPage(`${game.title} replay`, game.color, [keys, touch, ...play.help]);
}

export function launcherHelp(): OpenScreen<void> {
  const menu: HelpSection = {
    heading: "The menu",
    for: "keys",
    entries: [
      "Move with the arrows, WASD or hjkl. Each game has its rules under ?.",
      { term: "1-9", means: "Open a game by its number" },
      { term: "C", means: "Continue an unfinished game; games save themselves as you play" },
      { term: "T", means: "Today's games, the same for everyone" },
      { term: "B", means: "Best scores, wins and streaks" },
      { term: "R", means: "Replay a game, move by move" },
      { term: "U", means: "Back up all your games to a file, or restore them", isLocal: true },
    ],
  };
  const touch: HelpSection = {
    heading: "The menu",
    for: "touch",
    entries: [
      "Tap a game to open it. Each has its rules under Help.",
      { term: "Continue", means: "Your unfinished games; they save themselves as you play" },
      { term: "Today's games", means: "The same for everyone" },
      { term: "Best scores", means: "Your bests, wins and streaks" },
      { term: "Replays", means: "One of your games, or a record from a friend" },
      { term: "Backup", means: "All your games in a file, and back from one" },
    ],
  };
  return helpPage("Parlor", "accent", [menu, touch, ...EVERYWHERE]);
}
