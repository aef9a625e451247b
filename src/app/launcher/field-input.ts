import type { Setting } from "../../kit/settings.ts";
import type { Key } from "../../ui/keys.ts";
import { LineEditor } from "../../ui/widgets/line-editor.ts";
import { type FieldQuestion, MAX_VALUE_LENGTH } from "./field-question.ts";
import type { Form } from "./setup-form.ts";

/** How one field of a form takes its value: as a switch, from choices, typed, or as a picked file. */
export class FieldInput {
  readonly field: Setting;
  readonly #form: Form;

  constructor(form: Form, field: Setting) {
    this.field = field;
    this.#form = form;
  }

  get choices(): readonly string[] {
    return this.#form.aid?.choices(this.field) ?? this.field.choices ?? [];
  }

  get hasChoices(): boolean {
    return this.choices.length > 0;
  }

  get takesTyping(): boolean {
    return this.#isText && !this.#picksFile;
  }

  get awaitsText(): boolean {
    return this.#isFreeText && !this.#form.values.settings.has(this.field);
  }

  /** A field with choices has its default among them. */
  get needsClear(): boolean {
    return this.#isFreeText && this.#form.values.settings.has(this.field);
  }

  get spaceDoes(): string {
    if (this.field.kind === "switch") return "switch";
    if (this.hasChoices) return "choose";
    return this.#picksFile ? "pick a file" : "type";
  }

  get question(): FieldQuestion {
    const { game, values, pickFile } = this.#form;
    return {
      field: this.field,
      choices: this.choices,
      given: values.settings.given[this.field.flag],
      color: game.color,
      pickFile: this.#picksFile ? pickFile : undefined,
    };
  }

  /** Where there are choices to step through, letters stay keys for moving. */
  startsTyping({ text }: Key): boolean {
    if (text === undefined || !this.takesTyping) return false;
    return this.#isFreeText || /\d/.test(text);
  }

  /** A paste, as the one line that the field can hold. */
  fromPaste(text: string): string {
    const { typedList } = this.field;
    const line = new LineEditor(typedList?.maxLength ?? MAX_VALUE_LENGTH);
    line.paste(typedList?.fromPaste(text) ?? text);
    return line.text;
  }

  get #isText(): boolean {
    return this.field.kind !== "switch" && this.field.kind !== "choice";
  }

  get #isFreeText(): boolean {
    return this.#isText && !this.hasChoices;
  }

  get #picksFile(): boolean {
    return this.field.kind === "file" && this.#form.pickFile !== undefined;
  }
}
