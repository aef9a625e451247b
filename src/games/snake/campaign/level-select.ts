// The twelve levels with their medals and bests, beside a preview of the one selected.

import { drawMiniature } from "../../../field/drawing/miniature.ts";
import { COLORS } from "../../../field/drawing/picture.ts";
import { Grid } from "../../../field/maps/grid.ts";
import { LEVELS } from "../../../field/maps/levels.ts";
import { findStart } from "../../../field/maps/start.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import { enterHint, escapeHint } from "../../../ui/hints.ts";
import { shapeOf, splitColumns, splitRows } from "../../../ui/layout.ts";
import type { OpenScreen } from "../../../ui/screen.ts";
import { capitalised, wrap } from "../../../ui/text.ts";
import { button, listTouch } from "../../../ui/touch.ts";
import { ListView } from "../../../ui/widgets/list-view.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import {
  ALL_MEDALS,
  CAMPAIGN,
  type Level,
  levelAt,
  medalsOf,
  medalsWon,
  type Progress,
} from "../progress.ts";
import { muted } from "../screen/words.ts";
import { snakeSetupOf } from "./rules.ts";
import { inColorOf, nextNeed, stars } from "./words.ts";

const LIST_WIDTH = 30;
const LARGE = { width: 120, height: 33 };
const STANDARD = { width: 80, height: 23 };
/** The rows of a preview that has room for all that there is to say. */
const ROOMY_ROWS = 18;

/** Closes with a level's number, or with undefined on Esc. */
export function levelSelect(progress: Progress, first: number): OpenScreen<number | undefined> {
  return (_scene, close) => {
    const list = new ListView(CAMPAIGN.length, first - 1);
    const selected = (): Level => levelAt(list.selected + 1);
    const isOpen = (): boolean => selected().number <= progress.reached;
    const play = (): void => {
      if (isOpen()) close(selected().number);
    };
    const drawList = (canvas: Canvas): void => {
      const pitch = canvas.height >= 2 * CAMPAIGN.length ? 2 : 1;
      for (const [index, place] of list.rows(canvas, pitch)) {
        const row = canvas.region(place);
        const isSelected = index === list.selected;
        const select = (): void => {
          list.selected = index;
        };
        drawRow(row, levelAt(index + 1), progress, isSelected);
        row.hotspot(row.bounds, isSelected ? play : select, `level ${index}`);
      }
    };
    return {
      size(room) {
        const most = shapeOf(room) === "large" ? LARGE : STANDARD;
        const height = shapeOf(room) === "narrow" ? LARGE.height : most.height;
        return { width: Math.min(room.width, most.width), height: Math.min(room.height, height) };
      },
      hints: () => [
        { keys: "↑↓", does: "level" },
        ...(isOpen() ? [enterHint("play")] : []),
        escapeHint("back"),
      ],
      touch: () => listTouch(CAMPAIGN.length, isOpen() ? [button("Play", "enter")] : []),
      key(key) {
        if (key.name === "enter") play();
        else if (key.name === "escape") close(undefined);
        else list.key(key);
      },
      draw(canvas) {
        const status: Line = [
          [`★ ${progress.medals}`, { color: "warning", bold: true }],
          ` of ${ALL_MEDALS} medals`,
        ];
        titleBar(canvas, { title: "Snake campaign", color: "good", status });
        const [levels, preview] = arrange(canvas, selected());
        drawList(levels);
        drawPreview(preview, selected(), progress);
      },
    };
  };
}

/** The places for the list and the preview, in panels where there is room for their borders. */
function arrange(canvas: Canvas, { number, map }: Level): [list: Canvas, preview: Canvas] {
  const [, body] = splitRows(canvas.bounds, [1, "fill"]);
  const title = `Level ${number} · ${capitalised(map)}`;
  if (shapeOf(canvas) === "narrow") {
    const [list, preview] = splitRows(body, [CAMPAIGN.length, "fill"]);
    const x = Math.floor((list.width - LIST_WIDTH) / 2);
    return [
      canvas.region({ ...list, x, width: LIST_WIDTH }),
      panel(canvas, preview, { title, color: "good" }),
    ];
  }
  const isShort = shapeOf(canvas) === "short";
  const [left, right] = splitColumns(body, [LIST_WIDTH + (isShort ? 0 : 2), "fill"]);
  const inner = isShort ? canvas.region(left) : panel(canvas, left, { title: "Levels" });
  const height = inner.height - (inner.height % CAMPAIGN.length);
  const y = Math.floor((inner.height - height) / 2);
  return [
    inner.region({ ...inner.bounds, y, height }),
    panel(canvas, right, { title, color: "good" }),
  ];
}

function drawRow(row: Canvas, level: Level, progress: Progress, isSelected: boolean): void {
  const isOpen = level.number <= progress.reached;
  const best = progress.best(level);
  const label = ` ${String(level.number).padStart(2)} ${capitalised(level.map).padEnd(10)} `;
  const color = isOpen ? "good" : "muted";
  if (isSelected) row.text(1, 0, ["▸", [label, { inverse: true }]], { color, bold: true });
  else row.text(2, 0, label, isOpen ? {} : { color });
  if (isOpen) row.text(18, 0, stars(level, best));
  const note = isOpen ? (best ?? "next") : "locked";
  row.right(row.width - 2, 0, String(note), { color: note === "next" ? "good" : "muted" });
}

function drawPreview(canvas: Canvas, level: Level, progress: Progress): void {
  const best = progress.best(level);
  const goal =
    level.number <= progress.reached
      ? nextNeed(level, best)
      : muted(`Clear level ${level.number - 1} to open it`);
  const facts = `Eat ${level.target} at speed ${level.speed}`;
  const about = LEVELS.find(({ name }) => name === level.map)?.about ?? "";
  const lines: Line[] =
    canvas.height >= ROOMY_ROWS
      ? [...wrap(about, canvas.width).map(muted), facts, "", medalLine(level, best), "", goal, ""]
      : [muted(facts), goal];
  const top = canvas.height - lines.length;
  const grid = new Grid(snakeSetupOf(level).rows);
  const snake = { cells: findStart(grid)?.snake ?? [], color: COLORS.snake };
  drawMiniature(canvas.region({ ...canvas.bounds, height: top }), grid, [snake]);
  for (const [y, line] of lines.entries()) canvas.centre(top + y, line);
}

/** Such as "★ Bronze 80  · Silver 120  · Gold 160". */
function medalLine(level: Level, best: number | undefined): Line {
  const won = medalsWon(level, best).length;
  return medalsOf(level).map((medal, index) => {
    const text = `${index < won ? "★" : "·"} ${capitalised(medal.name)} ${medal.score}`;
    const spaced = index === 0 ? text : `  ${text}`;
    return index < won ? inColorOf(medal, spaced) : [spaced, { color: "muted" }];
  });
}
