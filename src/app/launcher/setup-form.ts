import type { Activity, AnyTypes, Game } from "../../kit/game.ts";
import type { Play } from "../../kit/play.ts";
import { inFormWords, type Setting, type Settings } from "../../kit/settings.ts";
import type { SetupAid } from "../../kit/setup-aid.ts";
import type { Canvas } from "../../ui/canvas.ts";
import { scrollTo } from "../../ui/geometry.ts";
import { enterHint, escapeHint, HELP_HINT } from "../../ui/hints.ts";
import { directionOf, type Key } from "../../ui/keys.ts";
import type { Hint, Scene, Screen, TouchControls } from "../../ui/screen.ts";
import { truncate, wrap } from "../../ui/text.ts";
import { ARROW_BUTTONS, button } from "../../ui/touch.ts";
import { prompt } from "../../ui/widgets/dialogs.ts";
import { panel } from "../../ui/widgets/panel.ts";
import { movedSelection } from "../../ui/widgets/selection.ts";
import { titleBar } from "../../ui/widgets/title-bar.ts";
import { gameHelp } from "../screens/help-pages.ts";
import { MENU_MINIMUM } from "../screens/list-screen.ts";
import { complaintAbout, type FormValues } from "./form-values.ts";
import { drawPicture } from "./picture.ts";

const FORM_WIDTH = 36;
const VALUE_X = 17;
const FOOT_ROWS = 5;
const MAX_VALUE_LENGTH = 1024;

export interface FormButton {
  readonly label: string;
  readonly help: string;
  /** The words after `parlor` that do the same. */
  command?(): readonly string[];
  press(settings: Settings): Promise<void>;
}

interface Form {
  readonly game: Game;
  readonly play: Play<AnyTypes>;
  /** What the form starts: the game, or one of its extras. */
  readonly activity: Activity;
  readonly start: FormButton;
  readonly fields: readonly Setting[];
  readonly values: FormValues;
  /** The other things that can be opened from here. */
  readonly others: readonly FormButton[];
  readonly aid: SetupAid | undefined;
  /** Why the last start failed. */
  readonly complaint: string | undefined;
  pickFile?(): Promise<string | undefined>;
}

/** Made from an activity's settings. Closes with the button pressed, or with undefined on Esc. */
export class SetupForm implements Screen {
  readonly minimum = MENU_MINIMUM;
  readonly #scene: Scene;
  readonly #close: (pressed: FormButton | undefined) => void;
  readonly #form: Form;
  readonly #rows: readonly (FormButton | Setting)[];
  #selected = 0;
  #remark: string | undefined;

  constructor(scene: Scene, close: (pressed: FormButton | undefined) => void, form: Form) {
    this.#scene = scene;
    this.#close = close;
    this.#form = form;
    this.#rows = [form.start, ...form.fields, ...form.others];
    this.#remark = form.complaint && inFormWords(form.complaint, form.fields);
    this.#preparePreview();
  }

  hints(): readonly Hint[] {
    const field = this.#field;
    const isOther = !field && this.#selected > 0;
    return [
      { keys: "↑↓", does: "move" },
      ...(field && this.#choices(field).length > 0 ? [{ keys: "←→", does: "change" }] : []),
      ...(field && isTyped(field)
        ? [{ keys: "Space", does: this.#picks(field) ? "pick a file" : "type", press: "space" }]
        : []),
      ...(field && this.#awaitsText(field)
        ? []
        : [enterHint(isOther ? "open" : this.#form.start.label.toLowerCase())]),
      HELP_HINT,
      escapeHint("back"),
    ];
  }

  touch(): TouchControls {
    const last = [button("Back", "escape"), button("Edit", "space"), button("Enter", "enter")];
    return { rows: [ARROW_BUTTONS, last] };
  }

  key(key: Key): void {
    const field = this.#field;
    const direction = directionOf(key);
    this.#remark = undefined;
    if (key.name === "escape") this.#close(undefined);
    else if (key.name === "?") void this.#scene.show(gameHelp(this.#form.game, this.#form.play));
    else if (field && key.name === "enter" && this.#awaitsText(field)) this.#edit(field);
    else if (key.name === "enter") this.#open(this.#rows[this.#selected]);
    else if (field && key.name === "space") this.#edit(field);
    else if (field && this.#startsTyping(field, key)) this.#edit(field, key.text);
    else if (field && ["backspace", "delete"].includes(key.name)) this.#set(field, "");
    else if (field && direction === "left") this.#step(field, -1);
    else if (field && direction === "right") this.#step(field, 1);
    else this.#selected = movedSelection(key, this.#selected, this.#rows.length) ?? this.#selected;
  }

  draw(canvas: Canvas): void {
    const { game, activity, aid, values } = this.#form;
    titleBar(canvas, { title: game.title, color: game.color, detail: activity.summary });
    const height = canvas.height - 1 - FOOT_ROWS;
    const title = activity === game ? "New game" : activity.title;
    this.#drawRows(
      panel(canvas, { x: 0, y: 1, width: FORM_WIDTH, height }, { title, color: game.color }),
    );
    const preview = panel(canvas, {
      x: FORM_WIDTH,
      y: 1,
      width: canvas.width - FORM_WIDTH,
      height,
    });
    if (aid && aid.hasPreview?.(values.settings) !== false)
      aid.drawPreview(preview, values.settings);
    else drawPicture(preview, game);
    this.#drawFoot(
      canvas.region({ x: 2, y: 1 + height, width: canvas.width - 4, height: FOOT_ROWS }),
    );
  }

  get #field(): Setting | undefined {
    return this.#form.fields[this.#selected - 1];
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
    const { start, fields, others, values } = this.#form;
    const other = others.find((each) => each === row);
    const missing = fields.find((field) => field.positional && !values.settings.has(field));
    if (other || !missing) this.#close(other ?? start);
    else this.#edit(missing);
  }

  #step(field: Setting, step: 1 | -1): void {
    const choices = this.#choices(field);
    if (choices.length > 0) this.#set(field, this.#form.values.neighbour(field, choices, step));
    else this.#edit(field);
  }

  #edit(field: Setting, typed?: string): void {
    if (!isTyped(field)) {
      this.#step(field, 1);
      return;
    }
    const { game, values, pickFile } = this.#form;
    this.#selected = this.#rows.indexOf(field);
    const question = prompt({
      title: field.label,
      message: field.help,
      color: game.color,
      maxLength: MAX_VALUE_LENGTH,
      initial: typed ?? values.settings.given[field.flag],
      check: (text) => complaintAbout(field, text.trim()),
    });
    const asked = pickFile && this.#picks(field) ? pickFile() : this.#scene.show(question);
    this.#scene.run(
      asked.then((text) => {
        if (text !== undefined) this.#set(field, text.trim());
      }),
    );
  }

  #set(field: Setting, text: string): void {
    const labels = this.#form.values.set(field, text).map(({ label }) => label);
    if (labels.length > 0)
      this.#remark = `${labels.join(" and ")} cannot go with ${field.label}: reset.`;
    this.#preparePreview(field);
  }

  #preparePreview(changed?: Setting): void {
    const { aid, values } = this.#form;
    if (aid?.prepare) this.#scene.run(aid.prepare(values.settings, changed));
  }

  #drawRows(canvas: Canvas): void {
    const { fields, game } = this.#form;
    // Blank rows set off the other activities, the fields and the start button, as room allows.
    const starts = [fields.length + 1, 1, 0].filter((index) => index < this.#rows.length);
    const gaps = starts.slice(0, Math.max(0, canvas.height - this.#rows.length));
    const rowOf = (index: number): number => index + gaps.filter((gap) => gap <= index).length;
    const top = scrollTo(rowOf(this.#selected), canvas.height, rowOf(this.#rows.length - 1) + 1);
    for (const [index, row] of this.#rows.entries()) {
      const line = canvas.region({ x: 0, y: rowOf(index) - top, width: canvas.width, height: 1 });
      const isSelected = index === this.#selected;
      if (isSelected) line.text(1, 0, "▸", { color: game.color, bold: true });
      if ("flag" in row) {
        this.#drawField(line, row, isSelected);
      } else {
        line.text(2, 0, ` ${row.label} `, { color: game.color, bold: true, inverse: isSelected });
        line.hotspot(line.bounds, () => this.#open(row));
      }
    }
  }

  #drawField(line: Canvas, field: Setting, isSelected: boolean): void {
    const { values, game } = this.#form;
    const { color } = game;
    const steps = this.#choices(field).length > 0;
    const onClick = (x: number, width: number, action: () => void): void =>
      line.hotspot({ x, y: 0, width, height: 1 }, () => {
        this.#selected = this.#rows.indexOf(field);
        action();
      });
    line.text(3, 0, truncate(field.label, VALUE_X - 4), { bold: isSelected });
    const shown = values.rivalsOf(field).length > 0 ? "–" : shortName(field, values.shown(field));
    const value = truncate(shown, line.width - VALUE_X - 4);
    const isSet = values.settings.has(field);
    line.text(
      VALUE_X + 1,
      0,
      value,
      isSet ? { color, bold: true } : { color: isSelected ? undefined : "muted" },
    );
    onClick(0, VALUE_X - 1, () => {});
    onClick(VALUE_X - 1, line.width, () =>
      steps && !isSelected && isTyped(field) ? undefined : this.#edit(field),
    );
    if (!isSelected || !steps) return;
    line.text(VALUE_X - 1, 0, "‹", { color, bold: true });
    line.text(line.width - 2, 0, "›", { color, bold: true });
    onClick(VALUE_X - 3, 4, () => this.#step(field, -1));
    onClick(line.width - 4, 4, () => this.#step(field, 1));
  }

  #drawFoot(foot: Canvas): void {
    const { start, others, pickFile } = this.#form;
    const row = this.#rows[this.#selected] ?? start;
    for (const [y, line] of wrap(this.#remark ?? row.help, foot.width)
      .slice(0, 3)
      .entries()) {
      foot.text(0, y, line, this.#remark ? { color: "warning", bold: true } : {});
    }
    const words = (others.find((other) => other === row) ?? start).command?.();
    // Where files are picked, there is no command line to teach.
    if (!words || pickFile) return;
    foot.text(0, 3, truncate(`$ parlor ${words.join(" ")}`, foot.width), { color: "muted" });
  }
}

function isTyped({ kind }: Setting): boolean {
  return kind !== "switch" && kind !== "choice";
}

/** A file's folder is left to the command line underneath. */
function shortName({ kind }: Setting, value: string): string {
  return (kind === "file" ? value.replace(/^.*[\\/]/, "") : value) || "none";
}
