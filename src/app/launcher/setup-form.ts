import type { Activity, AnyTypes, Playable } from "../../kit/game.ts";
import type { Play } from "../../kit/play.ts";
import { inFormWords, type Setting, type Settings } from "../../kit/settings.ts";
import type { SetupAid } from "../../kit/setup-aid.ts";
import type { Canvas } from "../../ui/canvas.ts";
import { clamp } from "../../ui/geometry.ts";
import { enterHint, escapeHint, HELP_HINT } from "../../ui/hints.ts";
import { directionOf, type Key } from "../../ui/keys.ts";
import { splitRows } from "../../ui/layout.ts";
import type { Hint, Scene, Screen, TouchControls } from "../../ui/screen.ts";
import { capitalised, textWidth, truncate, wrap, wrapWithin } from "../../ui/text.ts";
import { button } from "../../ui/touch.ts";
import { LineEditor } from "../../ui/widgets/line-editor.ts";
import { ListView } from "../../ui/widgets/list-view.ts";
import { panel, rightBorder } from "../../ui/widgets/panel.ts";
import { titleBar } from "../../ui/widgets/title-bar.ts";
import { gameHelp } from "../screens/help-pages.ts";
import { pageOn } from "../screens/page.ts";
import { drawPicture } from "../screens/picture.ts";
import type { Save } from "../store/saves.ts";
import { askForText, askForValue, type FieldQuestion, MAX_VALUE_LENGTH } from "./field-question.ts";
import { drawField } from "./field-row.ts";
import { formLayout } from "./form-layout.ts";
import type { FormValues } from "./form-values.ts";

const LARGEST_FORM = { width: 168, height: 48 };
const LONGEST_FOOT_LINE = 100;
/** In a large form, each row has its help beneath it. */
const WIDTH_FOR_HELP = 44;
const ROWS_WITH_HELP = 4;

export interface FormButton {
  readonly label: string;
  readonly help: string;
  /** Follows the label. */
  readonly detail?: string;
  /** The unfinished game that it goes on with. */
  readonly save?: Save;
  /** Whether the form opens on it, and not on its start. */
  readonly isSuggested?: boolean;
  /** The words after `parlor` that do the same. */
  command?(settings: Settings): readonly string[];
  press(settings: Settings): Promise<void>;
}

interface Form {
  readonly game: Playable;
  readonly play: Play<AnyTypes>;
  /** What the form starts: the game, or one of its extras. */
  readonly activity: Activity;
  /** The ways to play that come before `start`. */
  readonly leads: readonly FormButton[];
  readonly start: FormButton;
  /** What was pressed when the form was last shown. */
  readonly last: FormButton | undefined;
  readonly fields: readonly Setting[];
  readonly values: FormValues;
  /** The other things that can be opened from here. */
  readonly others: readonly FormButton[];
  readonly aid: SetupAid | undefined;
  /** Why the last start failed. */
  readonly complaint: string | undefined;
  readonly pickFile?: () => Promise<string | undefined>;
}

/** Made from an activity's settings. Closes with the button pressed, or with undefined on Esc. */
export class SetupForm implements Screen {
  readonly #scene: Scene;
  readonly #close: (pressed: FormButton | undefined) => void;
  readonly #form: Form;
  #list: ListView;
  #remark: string | undefined;

  constructor(scene: Scene, close: (pressed: FormButton | undefined) => void, form: Form) {
    this.#scene = scene;
    this.#close = close;
    this.#form = form;
    this.#list = new ListView(this.#rows.length, this.#rows.indexOf(firstButton(form)));
    this.#remark = form.complaint && inFormWords(form.complaint, form.fields);
    this.#preparePreview();
  }

  hints(): readonly Hint[] {
    const field = this.#field;
    const enterDoes = this.#enterDoes;
    return [
      { keys: "↑↓", does: "move" },
      ...(field && this.#choices(field).length > 0 ? [{ keys: "←→", does: "change" }] : []),
      ...(field ? [{ keys: "Space", does: this.#spaceDoes(field), press: "space" }] : []),
      ...(field && this.#needsClear(field)
        ? [{ keys: "Del", does: "clear", press: "delete" }]
        : []),
      ...(enterDoes ? [enterHint(enterDoes)] : []),
      HELP_HINT,
      escapeHint("back"),
    ];
  }

  touch(): TouchControls {
    const field = this.#field;
    const enterDoes = this.#enterDoes;
    const edit = field ? [button(capitalised(this.#spaceDoes(field)), "space")] : [];
    const steps = field && this.#choices(field).length > 0;
    // The first row never changes, so that a finger can keep tapping one arrow.
    return {
      rows: [
        [button("Back", "escape"), button("Help", "?"), button("↑", "up"), button("↓", "down")],
        [
          ...(steps ? [button("←", "left"), ...edit, button("→", "right")] : edit),
          ...(field && this.#needsClear(field) ? [button("Clear", "delete")] : []),
          ...(enterDoes ? [button(capitalised(enterDoes), "enter")] : []),
        ],
      ],
    };
  }

  key(key: Key): void {
    const field = this.#field;
    const direction = directionOf(key);
    this.#remark = undefined;
    if (key.name === "escape") this.#close(undefined);
    else if (key.name === "?") void this.#scene.show(gameHelp(this.#form.game, this.#form.play));
    else if (field && key.name === "enter" && this.#awaitsText(field)) this.#edit(field);
    else if (key.name === "enter") this.#open(this.#rows[this.#list.selected]);
    else if (field && key.name === "space") this.#edit(field);
    else if (field && this.#startsTyping(field, key)) this.#type(field, key.text);
    else if (field && ["backspace", "delete"].includes(key.name)) this.#set(field, "");
    else if (field && direction === "left") this.#step(field, -1);
    else if (field && direction === "right") this.#step(field, 1);
    else this.#list.key(key);
  }

  /** Opens the selected field with the text in it, if that is a field for typing. */
  paste(text: string): void {
    const field = this.#field;
    if (!field || !isTyped(field) || this.#picks(field)) return;
    const line = new LineEditor(field.typedList?.maxLength ?? MAX_VALUE_LENGTH);
    line.paste(field.typedList?.fromPaste(text) ?? text);
    this.#type(field, line.text);
  }

  draw(canvas: Canvas): void {
    const { game, activity, aid, values } = this.#form;
    const { color } = game;
    const page = pageOn(canvas, LARGEST_FORM);
    // Half a sentence says nothing, and the page before this one showed all of it.
    const fits = textWidth(`  ${game.title}   ${activity.summary} `) <= page.width;
    titleBar(page, { title: game.title, color, detail: fits ? activity.summary : undefined });
    const hasPreview = aid !== undefined && aid.hasPreview?.(values.settings) !== false;
    const { form, preview, foot } = formLayout(page.bounds, {
      rows: this.#rows.length,
      footLines: wrap(this.#remark ?? "", page.width - 4).length,
      preview: hasPreview,
      isTouch: this.#scene.isTouch,
    });
    const title = activity === game ? headingOver(this.#form.leads) : activity.title;
    this.#drawRows(panel(page, form, { title, color }));
    this.#list.drawThumb(page, rightBorder(form), color);
    // The settings that the preview shows are not those of a mode, or of an unfinished game.
    const lead = this.#form.leads[this.#list.selected];
    if (preview && hasPreview && lead) drawLead(panel(page, preview), game, lead);
    else if (preview && hasPreview) aid.drawPreview(panel(page, preview), values.settings);
    else if (preview) drawPicture(panel(page, preview), game);
    this.#drawFoot(page.region(foot));
  }

  get #rows(): readonly (FormButton | Setting)[] {
    const { leads, start, values, others } = this.#form;
    return [...leads, start, ...values.offered, ...others];
  }

  get #field(): Setting | undefined {
    const row = this.#rows[this.#list.selected];
    return row && "flag" in row ? row : undefined;
  }

  /** Undefined where Enter only does what Space does. */
  get #enterDoes(): string | undefined {
    const field = this.#field;
    if (field && this.#awaitsText(field)) return undefined;
    const { start, others } = this.#form;
    const isOther = others.some((other) => other === this.#rows[this.#list.selected]);
    return isOther ? "open" : start.label.toLowerCase();
  }

  #spaceDoes(field: Setting): string {
    if (field.kind === "switch") return "switch";
    if (this.#choices(field).length > 0) return "choose";
    return this.#picks(field) ? "pick a file" : "type";
  }

  /** A field with choices has its default among them. */
  #needsClear(field: Setting): boolean {
    return this.#isFreeText(field) && this.#form.values.settings.has(field);
  }

  #choices(field: Setting): readonly string[] {
    return this.#form.aid?.choices(field) ?? field.choices ?? [];
  }

  #isFreeText(field: Setting): boolean {
    return isTyped(field) && this.#choices(field).length === 0;
  }

  #awaitsText(field: Setting): boolean {
    return this.#isFreeText(field) && !this.#form.values.settings.has(field);
  }

  /** Where there are choices to step through, letters stay keys for moving. */
  #startsTyping(field: Setting, { text }: Key): boolean {
    if (text === undefined || !isTyped(field) || this.#picks(field)) return false;
    return this.#isFreeText(field) || /\d/.test(text);
  }

  #picks(field: Setting): boolean {
    return field.kind === "file" && this.#form.pickFile !== undefined;
  }

  #open(row: FormButton | Setting | undefined): void {
    const { leads, start, fields, others, values } = this.#form;
    const other = [...leads, ...others].find((each) => each === row);
    const missing = fields.find((field) => field.positional && !values.settings.has(field));
    if (other || !missing) this.#close(other ?? start);
    else this.#edit(missing);
  }

  #step(field: Setting, step: 1 | -1): void {
    const choices = this.#choices(field);
    if (choices.length > 0) this.#set(field, this.#form.values.neighbour(field, choices, step));
    else this.#edit(field);
  }

  #edit(field: Setting): void {
    if (field.kind === "switch") this.#step(field, 1);
    else this.#take(field, askForValue(this.#scene, this.#questionFor(field)));
  }

  #type(field: Setting, start: string | undefined): void {
    this.#take(field, askForText(this.#scene, this.#questionFor(field), start));
  }

  #questionFor(field: Setting): FieldQuestion {
    const { game, values, pickFile } = this.#form;
    return {
      field,
      choices: this.#choices(field),
      given: values.settings.given[field.flag],
      color: game.color,
      pickFile: this.#picks(field) ? pickFile : undefined,
    };
  }

  #take(field: Setting, answer: Promise<string | undefined>): void {
    this.#list.selected = this.#rows.indexOf(field);
    this.#scene.run(
      answer.then((text) => {
        if (text !== undefined) this.#set(field, text.trim());
      }),
    );
  }

  #set(field: Setting, text: string): void {
    const before = this.#rows;
    const labels = this.#form.values.set(field, text).map(({ label }) => label);
    const rows = this.#rows;
    if (rows.length !== before.length) {
      const stays = before
        .slice(0, before.indexOf(field) + 1)
        .findLast((row) => rows.includes(row));
      this.#list = new ListView(rows.length, stays && rows.indexOf(stays));
    }
    if (labels.length > 0)
      this.#remark = `${labels.join(" and ")} cannot go with ${field.label}: reset.`;
    this.#preparePreview(field);
  }

  #preparePreview(changed?: Setting): void {
    const { aid, values } = this.#form;
    if (aid?.prepare) this.#scene.run(aid.prepare(values.settings, changed));
  }

  #drawRows(canvas: Canvas): void {
    const { leads, fields, values, game } = this.#form;
    const rows = this.#rows;
    const { length } = rows;
    const widest = canvas.width >= WIDTH_FOR_HELP ? ROWS_WITH_HELP : 2;
    const pitch = clamp(Math.floor((canvas.height - 1) / length), 1, widest);
    // Blank rows set off the other activities, the fields and the start button, as room allows.
    const starts = [leads.length + values.offered.length + 1, leads.length + 1, 0].filter(
      (index) => index < length,
    );
    const gaps = starts.slice(
      0,
      Math.max(0, canvas.height - pitch * length + (pitch === 2 ? 1 : 0)),
    );
    for (const [index, place] of this.#list.rows(canvas, pitch)) {
      const line = canvas.region({
        ...place,
        y: place.y + gaps.filter((at) => at <= index).length,
      });
      const row = rows[index];
      const isSelected = index === this.#list.selected;
      const style = { color: game.color, bold: true };
      if (isSelected) line.text(1, 0, "▸", style);
      if (row && pitch > 2) {
        const help = wrapWithin(inFormWords(row.help, fields), {
          width: line.width - 5,
          height: 2,
        });
        for (const [y, words] of help.entries()) line.text(3, 1 + y, words, { color: "muted" });
      }
      if (row && "flag" in row) this.#drawField(line, row, index);
      else if (row) {
        const end = line.text(2, 0, ` ${row.label} `, { ...style, inverse: isSelected });
        line.text(end + 1, 0, clausesWithin(row.detail ?? "", line.width - end - 1), {
          color: "muted",
        });
        line.hotspot(line.bounds, () => this.#open(row), row.label);
      }
    }
  }

  #drawField(line: Canvas, field: Setting, index: number): void {
    drawField(line, {
      field,
      values: this.#form.values,
      color: this.#form.game.color,
      isSelected: index === this.#list.selected,
      isTouch: this.#scene.isTouch,
      select: () => {
        this.#list.selected = index;
        this.#remark = undefined;
      },
      edit: () => this.#edit(field),
      step: this.#choices(field).length > 0 ? (by) => this.#step(field, by) : undefined,
      clear: this.#needsClear(field) ? () => this.#set(field, "") : undefined,
    });
  }

  #drawFoot(foot: Canvas): void {
    const { start, fields, values, pickFile } = this.#form;
    const row = this.#rows[this.#list.selected] ?? start;
    const text = this.#remark ?? inFormWords(row.help, fields);
    const lines = wrapWithin(text, {
      width: Math.min(LONGEST_FOOT_LINE, foot.width),
      height: foot.height,
    });
    for (const [y, line] of lines.entries())
      foot.text(0, y, line, this.#remark ? { color: "warning", bold: true } : {});
    const words = ("flag" in row ? start : row).command?.(values.settings);
    // Where files are picked, there is no command line to teach.
    if (
      !words ||
      pickFile ||
      this.#scene.isRemote ||
      this.#scene.isTouch ||
      lines.length >= foot.height
    )
      return;
    const command = truncate(`$ parlor ${words.join(" ")}`, foot.width);
    foot.text(0, Math.max(lines.length, foot.height - 2), command, { color: "muted" });
  }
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

/** Back from a game, Enter goes on with it if it was left unfinished, or else does the same again. */
function firstButton({ leads, start, others, last }: Form): FormButton {
  const same = [...leads, start, ...others].find(({ label }) => label === last?.label);
  const suggested = leads.find(({ isSuggested }) => isSuggested);
  return suggested?.save ? suggested : (same ?? suggested ?? start);
}

function isTyped({ kind }: Setting): boolean {
  return kind !== "switch" && kind !== "choice";
}
