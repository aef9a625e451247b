import type { Setting } from "../../kit/settings.ts";
import type { Canvas } from "../../ui/canvas.ts";
import { truncate } from "../../ui/text.ts";
import type { Role } from "../../ui/theme.ts";
import type { FormValues } from "./form-values.ts";

const VALUE_X = 18;

/** What a click on a field can do. */
export interface FieldActions {
  select(): void;
  edit(): void;
  /** For a field with choices. */
  readonly step?: (by: 1 | -1) => void;
  /** For a value that there is no other way to be rid of. */
  readonly clear?: () => void;
}

interface FieldRow extends FieldActions {
  readonly field: Setting;
  readonly values: FormValues;
  readonly color: Role;
  readonly isSelected: boolean;
  readonly isTouch: boolean;
}

/** One setting of a form: its label, its value, and the marks that change it with a click. */
export function drawField(line: Canvas, row: FieldRow): void {
  const { field, values, color, isSelected, step, clear } = row;
  const onClick = (name: string, x: number, width: number, action: () => void): void => {
    const act = (): void => {
      row.select();
      action();
    };
    line.hotspot({ x, y: 0, width, height: line.height }, act, `${field.flag} ${name}`);
  };
  line.text(3, 0, truncate(field.label, VALUE_X - 5), { bold: isSelected });
  const shown = values.rivalsOf(field).length > 0 ? "–" : shortName(field, values.shown(field));
  const mark = { color, bold: true };
  const width = line.width - VALUE_X - (clear || (step && isSelected) ? 3 : 0);
  const unsetStyle = { color: isSelected ? undefined : "muted" } as const;
  line.text(VALUE_X, 0, truncate(shown, width), values.settings.has(field) ? mark : unsetStyle);
  // A finger takes the whole row for one button. A mouse can select a row, and then type into it.
  onClick("label", 0, VALUE_X - 2, row.isTouch ? row.edit : () => {});
  onClick("value", VALUE_X - 2, line.width, row.edit);
  if (clear) {
    line.text(line.width - 2, 0, "×", mark);
    onClick("clear", line.width - 3, 3, clear);
  } else if (step && isSelected) {
    line.text(VALUE_X - 2, 0, "‹", mark);
    line.text(line.width - 2, 0, "›", mark);
    onClick("previous", VALUE_X - 4, 4, () => step(-1));
    onClick("next", line.width - 4, 4, () => step(1));
  }
}

/** A file's folder is left to the command line underneath. */
function shortName({ kind }: Setting, value: string): string {
  return (kind === "file" ? value.replace(/^.*[\\/]/, "") : value) || "none";
}
