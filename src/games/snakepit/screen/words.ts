// The title bar, and the line that says what has just happened or what to do.

import { type Canvas, lineWidth } from "../../../ui/canvas.ts";
import { truncate } from "../../../ui/text.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import type { View } from "../rules/types.ts";
import type { Cast } from "./cast.ts";
import type { PitLayout } from "./layout.ts";
import type { Phase } from "./phase.ts";
import { exitSentences, type WentOut } from "./story.ts";

/** For so many turns, a rival's exit is news. */
const NEWS_TURNS = 20;
const STARVING = 25;
/** What the title takes of its bar. */
const TITLE_WIDTH = 13;
const WIDTH_FOR_STATUS = 64;
const WIDTH_BEFORE_STATUS = 40;
const LOUD = { color: "warning", bold: true } as const;

/** Ways to say one thing, longest first. */
type Wordings = readonly string[];

interface Moment {
  readonly view: View;
  readonly cast: Cast;
  /** This round's. */
  readonly exits: readonly WentOut[];
  /** Undefined in a replay. */
  readonly phase: Phase | undefined;
  /** The names of the outside bots that are slowing the game. */
  readonly awaited: readonly string[];
  readonly canSkip: boolean;
  readonly areBotsAlone: boolean;
  /** Set in a room, for someone with no snake on the board. */
  readonly onlooker: "out" | "watching" | undefined;
  readonly isTouch: boolean;
}

export function messageFor(moment: Moment): Wordings | undefined {
  const { view, cast, exits, phase, canSkip, onlooker, isTouch } = moment;
  const newest = (among: readonly WentOut[]): string =>
    exitSentences(
      cast,
      among.filter(({ turn }) => turn === among.at(-1)?.turn),
    )[0] ?? "";
  if (phase === "paused") {
    return [`Paused: ${isTouch ? "tap Go" : "press Space"} or steer to go on`, "Paused"];
  }
  if (phase === "skipping") return ["Skipping to the end of the round", "Skipping"];
  if (phase === "counting") {
    if (onlooker) return [`Round ${view.round} is about to begin`, `Round ${view.round}`];
    const way = isTouch ? "swipe" : "steer";
    return [`Get ready, and ${way} to choose your way`, "Get ready"];
  }
  if (phase && (canSkip || onlooker === "out")) {
    const fate = newest(exits.filter(({ seat }) => cast[seat]?.isPerson)) || "You are out";
    const rest = moment.areBotsAlone ? "The bots hurry on." : "The round plays on.";
    if (onlooker) return [`${fate}. ${rest}`, fate];
    return [`${fate}. ${isTouch ? "Tap Skip" : "Press Enter"} to skip to the end.`, fate];
  }
  const starving = cast.find(({ isPerson }, seat) => {
    const snake = view.snakes[seat];
    return isPerson && snake?.out === null && snake.health <= STARVING;
  });
  if (phase && starving) return [starving.badge ? `${starving.name} must eat!` : "Eat or starve!"];
  const [slow, ...alsoSlow] = moment.awaited;
  if (slow !== undefined) {
    const others = alsoSlow.length > 0 ? ` and ${alsoSlow.length} more` : "";
    return [`Waiting for ${moment.awaited.join(" and ")}`, `Waiting for ${slow}${others}`];
  }
  const news = newest(exits.filter(({ turn }) => view.turn - turn < NEWS_TURNS));
  return news ? [news] : undefined;
}

export function drawWords(canvas: Canvas, layout: PitLayout, view: View, message?: Wordings): void {
  const { round, firstTo, turn, mapName, wrap, speed } = view;
  const title = { title: "Snakepit", color: "flame" } as const;
  const chosen = (width: number): string =>
    truncate(message?.find((text) => lineWidth(text) <= width) ?? message?.at(-1) ?? "", width);
  if (message && !layout.message) {
    titleBar(canvas, title);
    canvas.text(TITLE_WIDTH - 1, 0, chosen(canvas.width - TITLE_WIDTH), LOUD);
    return;
  }
  const board = mapName.replace(/^(\d+)x(\d+)$/, "$1×$2");
  const facts = [
    board,
    wrap && "wrap",
    layout.scrolls && "scrolls",
    firstTo > 1 && `speed ${speed}`,
  ].filter(Boolean);
  const room = canvas.width - WIDTH_BEFORE_STATUS;
  while (facts.length > 1 && lineWidth(facts.join(" · ")) > room) facts.pop();
  titleBar(canvas, {
    ...title,
    detail: [
      [firstTo > 1 ? `Round ${round} · first to ${firstTo}` : `Turn ${turn}`, { color: undefined }],
    ],
    status:
      canvas.width < WIDTH_FOR_STATUS
        ? undefined
        : [[truncate(facts.join(" · "), room), { color: "muted" }]],
  });
  if (layout.message) canvas.centre(layout.message.y, chosen(canvas.width), LOUD);
}
