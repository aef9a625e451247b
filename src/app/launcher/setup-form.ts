import type { Activity, AnyTypes, Playable } from "../../kit/game.ts";
import type { Play } from "../../kit/play.ts";
import { inFormWords, type Setting, type Settings } from "../../kit/settings.ts";
import type { SetupAid } from "../../kit/setup-aid.ts";
import type { Canvas } from "../../ui/canvas.ts";
import { enterHint, escapeHint, HELP_HINT } from "../../ui/hints.ts";
import { directionOf, type Key } from "../../ui/keys.ts";
import type { Hint, Scene, Screen, TouchControls } from "../../ui/screen.ts";
import { capitalised } from "../../ui/text.ts";
import { button } from "../../ui/touch.ts";
import { ListView } from "../../ui/widgets/list-view.ts";
import { gameHelp } from "../screens/help-pages.ts";
import type { Save } from "../store/saves.ts";
import { FieldInput } from "./field-input.ts";
import { askForText, askForValue } from "./field-question.ts";
import type { FieldActions } from "./field-row.ts";
import { drawForm } from "./form-drawing.ts";
import type { FormValues } from "./form-values.ts";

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

export interface Form {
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
    const input = this.#input;
    const enterDoes = this.#enterDoes;
    return [
      { keys: "↑↓", does: "move" },
      ...(input?.hasChoices ? [{ keys: "←→", does: "change" }] : []),
      ...(input ? [{ keys: "Space", does: input.spaceDoes, press: "space" }] : []),
      ...(input?.needsClear ? [{ keys: "Del", does: "clear", press: "delete" }] : []),
      ...(enterDoes ? [enterHint(enterDoes)] : []),
      HELP_HINT,
      escapeHint("back"),
    ];
  }

  touch(): TouchControls {
    const input = this.#input;
    const enterDoes = this.#enterDoes;
    const edit = input ? [button(capitalised(input.spaceDoes), "space")] : [];
    // The first row never changes, so that a finger can keep tapping one arrow.
    return {
      rows: [
        [button("Back", "escape"), button("Help", "?"), button("↑", "up"), button("↓", "down")],
        [
          ...(input?.hasChoices ? [button("←", "left"), ...edit, button("→", "right")] : edit),
          ...(input?.needsClear ? [button("Clear", "delete")] : []),
          ...(enterDoes ? [button(capitalised(enterDoes), "enter")] : []),
        ],
      ],
    };
  }

  key(key: Key): void {
    const input = this.#input;
    const direction = directionOf(key);
    this.#remark = undefined;
    if (key.name === "escape") this.#close(undefined);
    else if (key.name === "?") void this.#scene.show(gameHelp(this.#form.game, this.#form.play));
    else if (input?.awaitsText && key.name === "enter") this.#edit(input.field);
    else if (key.name === "enter") this.#open(this.#rows[this.#list.selected]);
    else if (input && key.name === "space") this.#edit(input.field);
    else if (input?.startsTyping(key)) this.#type(input, key.text);
    else if (input && ["backspace", "delete"].includes(key.name)) this.#set(input.field, "");
    else if (input && direction === "left") this.#step(input.field, -1);
    else if (input && direction === "right") this.#step(input.field, 1);
    else this.#list.key(key);
  }

  /** Opens the selected field with the text in it, if that is a field for typing. */
  paste(text: string): void {
    const input = this.#input;
    if (input?.takesTyping) this.#type(input, input.fromPaste(text));
  }

  draw(canvas: Canvas): void {
    drawForm(canvas, {
      form: this.#form,
      rows: this.#rows,
      list: this.#list,
      remark: this.#remark,
      scene: this.#scene,
      open: (row) => this.#open(row),
      fieldActions: (field, index) => this.#fieldActions(field, index),
    });
  }

  get #rows(): readonly (FormButton | Setting)[] {
    const { leads, start, values, others } = this.#form;
    return [...leads, start, ...values.offered, ...others];
  }

  /** Of the selected row, unless that is a button. */
  get #input(): FieldInput | undefined {
    const row = this.#rows[this.#list.selected];
    return row && "flag" in row ? this.#inputOf(row) : undefined;
  }

  #inputOf(field: Setting): FieldInput {
    return new FieldInput(this.#form, field);
  }

  /** Undefined where Enter only does what Space does. */
  get #enterDoes(): string | undefined {
    if (this.#input?.awaitsText) return undefined;
    const { start, others } = this.#form;
    const isOther = others.some((other) => other === this.#rows[this.#list.selected]);
    return isOther ? "open" : start.label.toLowerCase();
  }

  #open(row: FormButton | Setting | undefined): void {
    const { leads, start, fields, others, values } = this.#form;
    const other = [...leads, ...others].find((each) => each === row);
    const missing = fields.find((field) => field.positional && !values.settings.has(field));
    if (other || !missing) this.#close(other ?? start);
    else this.#edit(missing);
  }

  #step(field: Setting, step: 1 | -1): void {
    const { choices } = this.#inputOf(field);
    if (choices.length > 0) this.#set(field, this.#form.values.neighbour(field, choices, step));
    else this.#edit(field);
  }

  #edit(field: Setting): void {
    if (field.kind === "switch") this.#step(field, 1);
    else this.#take(field, askForValue(this.#scene, this.#inputOf(field).question));
  }

  #type({ field, question }: FieldInput, start: string | undefined): void {
    this.#take(field, askForText(this.#scene, question, start));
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

  #fieldActions(field: Setting, index: number): FieldActions {
    const { hasChoices, needsClear } = this.#inputOf(field);
    return {
      select: () => {
        this.#list.selected = index;
        this.#remark = undefined;
      },
      edit: () => this.#edit(field),
      step: hasChoices ? (by) => this.#step(field, by) : undefined,
      clear: needsClear ? () => this.#set(field, "") : undefined,
    };
  }
}

/** Back from a game, Enter goes on with it if it was left unfinished, or else does the same again. */
function firstButton({ leads, start, others, last }: Form): FormButton {
  const same = [...leads, start, ...others].find(({ label }) => label === last?.label);
  const suggested = leads.find(({ isSuggested }) => isSuggested);
  return suggested?.save ? suggested : (same ?? suggested ?? start);
}
