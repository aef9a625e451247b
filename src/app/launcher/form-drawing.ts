// Draws a setup form: its rows, the preview beside them, and the words at its foot.

import type { Playable } from "../../kit/game.ts";
import { inFormWords, type Setting } from "../../kit/settings.ts";
import type { Canvas } from "../../ui/canvas.ts";
import { clamp } from "../../ui/geometry.ts";
import { splitRows } from "../../ui/layout.ts";
import type { Scene } from "../../ui/screen.ts";
import { textWidth, truncate, wrap, wrapWithin } from "../../ui/text.ts";
import type { ListView } from "../../ui/widgets/list-view.ts";
import { panel, rightBorder } from "../../ui/widgets/panel.ts";
import { titleBar } from "../../ui/widgets/title-bar.ts";
import { pageOn } from "../screens/page.ts";
import { drawPicture } from "../screens/picture.ts";
import { drawField, type FieldActions } from "./field-row.ts";
import { formLayout } from "./form-layout.ts";
import type { Form, FormButton } from "./setup-form.ts";

const LARGEST_FORM = { width: 168, height: 48 };
const LONGEST_FOOT_LINE = 100;
/** In a large form, each row has its help beneath it. */
const WIDTH_FOR_HELP = 44;
const ROWS_WITH_HELP = 4;

/** A form as it stands, and what a click on it does. */
interface ShownForm {
  readonly form: Form;
  readonly rows: readonly (FormButton | Setting)[];
  readonly list: ListView;
  /** Takes the place of the selected row's help. */
  readonly remark: string | undefined;
  readonly scene: Pick<Scene, "isTouch" | "isRemote">;
  open(button: FormButton): void;
  fieldActions(field: Setting, index: number): FieldActions;
}

export function drawForm(canvas: Canvas, shown: ShownForm): void {
  const { rows, list, remark, scene } = shown;
  const { game, activity, leads, aid, values } = shown.form;
  const { color } = game;
  const page = pageOn(canvas, LARGEST_FORM);
  // Half a sentence says nothing, and the page before this one showed all of it.
  const fits = textWidth(`  ${game.title}   ${activity.summary} `) <= page.width;
  titleBar(page, { title: game.title, color, detail: fits ? activity.summary : undefined });
  const hasPreview = aid !== undefined && aid.hasPreview?.(values.settings) !== false;
  const { form, preview, foot } = formLayout(page.bounds, {
    rows: rows.length,
    footLines: wrap(remark ?? "", page.width - 4).length,
    preview: hasPreview,
    isTouch: scene.isTouch,
  });
  const title = activity === game ? headingOver(leads) : activity.title;
  drawRows(panel(page, form, { title, color }), shown);
  list.drawThumb(page, rightBorder(form), color);
  // The settings that the preview shows are not those of a mode, or of an unfinished game.
  const lead = leads[list.selected];
  if (preview && hasPreview && lead) drawLead(panel(page, preview), game, lead);
  else if (preview && hasPreview) aid.drawPreview(panel(page, preview), values.settings);
  else if (preview) drawPicture(panel(page, preview), game);
  drawFoot(page.region(foot), shown);
}

function drawRows(canvas: Canvas, shown: ShownForm): void {
  const { leads, fields, values } = shown.form;
  const { length } = shown.rows;
  const widest = canvas.width >= WIDTH_FOR_HELP ? ROWS_WITH_HELP : 2;
  const pitch = clamp(Math.floor((canvas.height - 1) / length), 1, widest);
  // Blank rows set off the other activities, the fields and the start button, as room allows.
  const starts = [leads.length + values.offered.length + 1, leads.length + 1, 0].filter(
    (index) => index < length,
  );
  const gaps = starts.slice(0, Math.max(0, canvas.height - pitch * length + (pitch === 2 ? 1 : 0)));
  for (const [index, place] of shown.list.rows(canvas, pitch)) {
    const row = shown.rows[index];
    if (!row) continue;
    const line = canvas.region({ ...place, y: place.y + gaps.filter((at) => at <= index).length });
    if (pitch > 2) drawHelp(line, inFormWords(row.help, fields));
    drawRow(line, shown, row, index);
  }
}

function drawHelp(line: Canvas, help: string): void {
  const lines = wrapWithin(help, { width: line.width - 5, height: 2 });
  for (const [y, words] of lines.entries()) line.text(3, 1 + y, words, { color: "muted" });
}

function drawRow(line: Canvas, shown: ShownForm, row: FormButton | Setting, index: number): void {
  const { game, values } = shown.form;
  const { color } = game;
  const isSelected = index === shown.list.selected;
  if (isSelected) line.text(1, 0, "▸", { color, bold: true });
  if ("flag" in row) {
    const { isTouch } = shown.scene;
    const actions = shown.fieldActions(row, index);
    drawField(line, { field: row, values, color, isSelected, isTouch, ...actions });
  } else {
    const end = line.text(2, 0, ` ${row.label} `, { color, bold: true, inverse: isSelected });
    const detail = clausesWithin(row.detail ?? "", line.width - end - 1);
    line.text(end + 1, 0, detail, { color: "muted" });
    line.hotspot(line.bounds, () => shown.open(row), row.label);
  }
}

function drawFoot(foot: Canvas, { form, rows, list, remark, scene }: ShownForm): void {
  const { start, fields, values, pickFile } = form;
  const row = rows[list.selected] ?? start;
  const lines = wrapWithin(remark ?? inFormWords(row.help, fields), {
    width: Math.min(LONGEST_FOOT_LINE, foot.width),
    height: foot.height,
  });
  for (const [y, line] of lines.entries())
    foot.text(0, y, line, remark ? { color: "warning", bold: true } : {});
  const words = ("flag" in row ? start : row).command?.(values.settings);
  // Where files are picked, there is no command line to teach.
  if (!words || pickFile || scene.isRemote || scene.isTouch || lines.length >= foot.height) return;
  const command = truncate(`$ parlor ${words.join(" ")}`, foot.width);
  foot.text(0, Math.max(lines.length, foot.height - 2), command, { color: "muted" });
}

function drawLead(canvas: Canvas, game: Playable, { detail = "" }: FormButton): void {
  const spare = clamp(canvas.height - game.picture.length, 0, 2);
  const [picture, below] = splitRows(canvas.bounds, ["fill", spare]);
  drawPicture(canvas.region(picture), game);
  if (spare > 0) canvas.centre(below.y, truncate(detail, canvas.width), { color: "muted" });
}

/** "Level 4 of 12" reads better than "Level 4 of 12, 7 med…". */
function clausesWithin(text: string, width: number): string {
  const comma = text.lastIndexOf(", ");
  if (textWidth(text) <= width || comma < 0) return truncate(text, width);
  return clausesWithin(text.slice(0, comma), width);
}

function headingOver(leads: readonly FormButton[]): string {
  return leads.some(({ save }) => save) ? "Continue, or a new game" : "New game";
}
