import type { Canvas } from "../canvas.ts";
import { centred } from "../geometry.ts";
import { enterHint, escapeHint } from "../hints.ts";
import type { OpenScreen } from "../screen.ts";
import { textWidth, wrap } from "../text.ts";
import type { Role } from "../theme.ts";
import { TYPING_TOUCH } from "../touch.ts";
import { LineEditor } from "./line-editor.ts";
import { panel } from "./panel.ts";
import { movedSelection } from "./selection.ts";

const LEAST_WIDTH = 28;
const MOST_WIDTH = 60;
const MINIMUM = { width: 36, height: 12 };

interface Dialog {
  readonly title: string;
  readonly message?: string;
  readonly color?: Role;
}

/** Closes with the option picked, or with undefined on Esc. The first is selected. */
export function choose<const Option extends string>(
  dialog: Dialog,
  options: readonly Option[],
): OpenScreen<Option | undefined> {
  return (_scene, close) => {
    let selected = 0;
    return {
      overlay: true,
      minimum: MINIMUM,
      hints: () => [{ keys: "↑↓", does: "move" }, enterHint("choose"), escapeHint("back")],
      key(key) {
        if (key.name === "enter") close(options[selected]);
        else if (key.name === "escape") close(undefined);
        else selected = movedSelection(key, selected, options.length) ?? selected;
      },
      draw(canvas) {
        const width = Math.max(...options.map(textWidth)) + 4;
        const body = drawDialog(canvas, dialog, width, options.length);
        const highlight = { color: dialog.color ?? "accent", bold: true };
        for (const [y, option] of options.entries()) {
          if (y === selected)
            body.text(0, y, ["▸ ", [` ${option} `, { inverse: true }]], highlight);
          else body.text(3, y, option);
          body.hotspot({ x: 0, y, width: body.width, height: 1 }, () => close(option));
        }
      },
    };
  };
}

interface Question extends Dialog {
  readonly maxLength: number;
  readonly initial?: string;
  /** Shown in place of each character, for a secret. */
  readonly mask?: string;
  /** Returns what is wrong with an answer, which is then not accepted. */
  check?(answer: string): string | undefined;
}

/** Closes with the line typed, or with undefined on Esc. */
export function prompt(question: Question): OpenScreen<string | undefined> {
  return (_scene, close) => {
    const editor = new LineEditor(question.maxLength, question.initial);
    let complaint: string | undefined;
    return {
      overlay: true,
      minimum: MINIMUM,
      hints: () => [enterHint("accept"), escapeHint("cancel")],
      touch: () => TYPING_TOUCH,
      paste: (text) => editor.paste(text),
      key(key) {
        complaint = key.name === "enter" ? question.check?.(editor.text) : undefined;
        if (key.name === "enter" && complaint === undefined) close(editor.text);
        else if (key.name === "escape") close(undefined);
        else editor.key(key);
      },
      draw(canvas) {
        const complaints = complaint ? ["", ...wrap(complaint, MOST_WIDTH)] : [];
        const body = drawDialog(canvas, question, MOST_WIDTH, 1 + complaints.length);
        body.text(0, 0, "›", { color: question.color ?? "accent", bold: true });
        editor.draw(body.region({ x: 2, y: 0, width: body.width - 2, height: 1 }), question.mask);
        for (const [y, line] of complaints.entries())
          body.text(0, 1 + y, line, { color: "danger" });
      },
    };
  };
}

/** Draws the box and its message, and returns the `rows` left for the dialog's own use. */
function drawDialog(canvas: Canvas, dialog: Dialog, bodyWidth: number, rows: number): Canvas {
  const most = Math.min(MOST_WIDTH, canvas.width - 6);
  const message = dialog.message ? [...wrap(dialog.message, most), ""] : [];
  const widths = [LEAST_WIDTH, bodyWidth, textWidth(dialog.title), ...message.map(textWidth)];
  const width = Math.min(most, Math.max(...widths));
  const area = centred({ width: width + 6, height: message.length + rows + 4 }, canvas);
  const inside = panel(canvas, area, { title: dialog.title, color: dialog.color ?? "accent" });
  for (const [y, line] of message.entries()) inside.text(2, 1 + y, line);
  return inside.region({ x: 2, y: 1 + message.length, width, height: rows });
}
