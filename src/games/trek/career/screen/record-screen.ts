// The service record. Any rank that has been reached can be chosen, and its briefing is shown.

import type { Canvas, Line } from "../../../../ui/canvas.ts";
import { centred, type Rect } from "../../../../ui/geometry.ts";
import { enterHint, escapeHint } from "../../../../ui/hints.ts";
import { splitColumns, splitRows } from "../../../../ui/layout.ts";
import type { OpenScreen } from "../../../../ui/screen.ts";
import { grouped, wrap } from "../../../../ui/text.ts";
import type { Style } from "../../../../ui/theme.ts";
import { button, listTouch } from "../../../../ui/touch.ts";
import { panel } from "../../../../ui/widgets/panel.ts";
import { movedSelection } from "../../../../ui/widgets/selection.ts";
import { titleBar } from "../../../../ui/widgets/title-bar.ts";
import { rankAfter } from "../../standing.ts";
import { RANKS } from "../rules/ranks.ts";
import { RANK_NUMBERS, type Rank } from "../rules/types.ts";
import { describeStars, type Posting } from "../service-record.ts";
import { BRIEFINGS, taskAt } from "../wording/briefings.ts";
import { MOST_STARS } from "../wording/debrief.ts";
import { GOLD, pipsOf, shoulderBoard } from "./insignia.ts";

const LARGEST = { width: 80, height: 26 };
const BOARD_WIDTH = 28;
const WIDTH_FOR_BOARD = 76;
const WIDTH_FOR_BRINGS = 56;
/** With this many rows, the ranks are set a line apart. */
const ROOMY_HEIGHT = 22;
const MUTED: Style = { color: "muted" };

export function recordScreen(
  postings: readonly Posting[],
  first: Rank,
): OpenScreen<Rank | undefined> {
  return (_scene, close) => {
    let selected = first;
    const isOpen = (): boolean => postings.some(({ rank, isOpen }) => rank === selected && isOpen);
    const fly = (): void => {
      if (isOpen()) close(selected);
    };
    const pick = (rank: Rank): void => {
      if (rank === selected) fly();
      selected = rank;
    };
    return {
      hints: () => [
        { keys: "↑↓", does: "rank" },
        ...(isOpen() ? [enterHint("fly the mission")] : []),
        escapeHint("back"),
      ],
      touch: () => listTouch(postings.length, isOpen() ? [button("Fly", "enter")] : []),
      key(key) {
        const moved = movedSelection(key, selected - 1, postings.length);
        const wanted = moved === undefined ? Number(key.name) : moved + 1;
        if (key.name === "enter") fly();
        else if (key.name === "escape") close(undefined);
        else selected = RANK_NUMBERS.find((rank) => rank === wanted) ?? selected;
      },
      draw(canvas) {
        titleBar(canvas, {
          title: "Trek career",
          color: "accent",
          status: [[describeStars(postings), GOLD]],
        });
        const body = canvas.region(splitRows(canvas.bounds, [1, "fill"])[1]);
        const size = {
          width: Math.min(body.width, LARGEST.width),
          height: Math.min(body.height, LARGEST.height),
        };
        const page = body.region(centred(size, body));
        const pitch = page.height >= ROOMY_HEIGHT ? 2 : 1;
        const [upper, lower] = splitRows(page.bounds, [pitch * (postings.length - 1) + 3, "fill"]);
        const list = panel(page, upper, { title: "Service record", color: "accent" });
        for (const [index, posting] of postings.entries()) {
          const y = pitch * index;
          drawPosting(
            list.region({ x: 0, y, width: list.width, height: 1 }),
            posting,
            posting.rank === selected,
          );
          const area = { x: 0, y, width: list.width, height: Math.min(pitch, list.height - y) };
          list.hotspot(area, () => pick(posting.rank), `rank ${posting.rank}`);
        }
        drawBriefing(page, lower, selected, isOpen());
      },
    };
  };
}

function drawPosting(
  row: Canvas,
  { rank, isOpen, best, stars }: Posting,
  isSelected: boolean,
): void {
  const faint: Style = { color: "faint" };
  const name: Style = isSelected
    ? { color: "accent", bold: true, inverse: true }
    : isOpen
      ? { bold: true }
      : faint;
  const isWide = row.width >= WIDTH_FOR_BRINGS;
  const x = row.text(1, 0, [
    [isSelected ? "▸ " : "  ", { color: "accent", bold: true }],
    [pipsOf(rank), isOpen ? GOLD : faint],
    " ",
    [` ${RANKS[rank].title.padEnd(10)} `, name],
  ]);
  if (isWide) row.text(x + 2, 0, BRIEFINGS[rank].brings, isOpen ? MUTED : faint);
  const unwon: Line = isOpen ? [["your mission", { color: "good" }]] : [["not reached", faint]];
  const standing: Line =
    best === undefined
      ? unwon
      : [
          [isWide ? "best " : "", MUTED],
          [grouped(best), { bold: true }],
          "  ",
          ["★".repeat(stars), GOLD],
          ["·".repeat(MOST_STARS - stars), faint],
        ];
  row.right(row.width - 1, 0, standing);
}

/** The last paragraphs go where room is short. */
function drawBriefing(page: Canvas, area: Rect, rank: Rank, isOpen: boolean): void {
  const { title, praise } = RANKS[rank];
  const inside = panel(page, area, {
    title: `Rank ${rank}: ${title}`,
    color: isOpen ? "info" : undefined,
  });
  const hasBoard = inside.width >= WIDTH_FOR_BOARD && inside.height >= shoulderBoard(rank).length;
  const [board, text] = splitColumns(inside.bounds, [hasBoard ? BOARD_WIDTH : 1, "fill", 1]);
  if (hasBoard) inside.region(board).middle(shoulderBoard(rank));
  const reward = rankAfter(rank) ? "A win promotes you" : "A win ends the war";
  const paragraphs: [string, Style][] = [
    [isOpen ? taskAt(rank) : "Win the rank before this one to reach it.", { bold: true }],
    [BRIEFINGS[rank].teaches, {}],
    [`${reward}, unless you take advice or the autopilot flies.`, MUTED],
    [`Stars at ${praise.join(", ")} points.`, MUTED],
  ];
  const blocks = paragraphs.map(([words, style]) =>
    wrap(words, text.width).map((line): Line => [[line, style]]),
  );
  while (blocks.length > 1 && blocks.flat().length > text.height) blocks.pop();
  const lines = blocks.flat();
  const top = Math.floor((text.height - lines.length) / 2);
  for (const [y, line] of lines.entries()) inside.text(text.x, top + y, line);
}
