import type { AnyTypes, Game } from "../../kit/game.ts";
import type { Play } from "../../kit/play.ts";
import type { OpenScreen } from "../../ui/screen.ts";
import { type HelpSection, helpPage } from "../../ui/widgets/help.ts";

const KEYS_EVERYWHERE: HelpSection = {
  heading: "Everywhere",
  entries: [
    { term: "Enter", means: "Confirm" },
    { term: "Esc", means: "Pause, or go back" },
    { term: "?", means: "Help" },
    "In a terminal:",
    { term: "Ctrl-C", means: "Quit at once; a local game is saved first" },
    { term: "Ctrl-Z", means: "Suspend, until you type fg" },
    { term: "Ctrl-L", means: "Redraw the screen" },
  ],
};

export function gameHelp(game: Game, play: Play<AnyTypes>): OpenScreen<void> {
  return helpPage(`How to play ${game.title}`, game.color, [...play.help, KEYS_EVERYWHERE]);
}

export function replayHelp(game: Game, play: Play<AnyTypes>): OpenScreen<void> {
  const keys: HelpSection = {
    heading: "Watching",
    entries: [
      { term: "Space", means: "Play or pause" },
      { term: "Left, Right", means: "Step back or forward one move" },
      { term: "Up, Down", means: "Faster or slower" },
      { term: "Home, End", means: "Jump to either end; so do [ and ]" },
    ],
  };
  return helpPage(`${game.title} replay`, game.color, [keys, ...play.help]);
}

export function launcherHelp(): OpenScreen<void> {
  const menu: HelpSection = {
    heading: "The menu",
    entries: [
      "Move with the arrows, WASD or hjkl. Each game has its rules under ?.",
      { term: "1-9", means: "Open a game by its number" },
      { term: "C", means: "Continue an unfinished game; games save themselves as you play" },
      { term: "T", means: "Today's games, the same for everyone" },
      { term: "B", means: "Best scores, wins and streaks" },
      { term: "R", means: "Replay one of your games, or a record from a friend" },
      { term: "U", means: "Back up all your games to a file, or restore them" },
    ],
  };
  return helpPage("Parlor", "accent", [menu, KEYS_EVERYWHERE]);
}
