import { enterHint, escapeHint } from "../hints.ts";
import type { OpenScreen } from "../screen.ts";
import { textWidth, truncate, wrapWithin } from "../text.ts";
import { button, KEYPAD_TOUCH, listTouch, TYPING_TOUCH } from "../touch.ts";
import { type Dialog, DialogBox, dialogWidth } from "./dialog-box.ts";
import { LineEditor } from "./line-editor.ts";
import { ListView } from "./list-view.ts";

const MINIMUM = { width: 36, height: 12 };
const MOST_COMPLAINT_ROWS = 4;

/** Closes with the option picked, or with undefined on Esc. */
export function choose<const Option extends string>(
  dialog: Dialog,
  options: readonly Option[],
  first = 0,
): OpenScreen<Option | undefined> {
  return (scene, close) => {
    const box = new DialogBox(dialog);
    const list = new ListView(options.length, first);
    const isNotice = options.length === 1;
    return {
      overlay: true,
      minimum: MINIMUM,
      hints: () => [
        ...box.hints(),
        ...(isNotice ? [] : [{ keys: "↑↓", does: "move" }]),
        enterHint("choose"),
        escapeHint("back"),
      ],
      touch: () =>
        isNotice
          ? { rows: [options.map((option) => button(option, "enter"))] }
          : listTouch(options.length, [button("Choose", "enter")]),
      key(key) {
        const turnsPage = key.name.startsWith("page") && !list.overflows;
        if (key.name === "enter") close(options[list.selected]);
        else if (key.name === "escape") close(undefined);
        else if (isNotice || turnsPage || key.name === "space") box.scroll(key);
        else list.key(key);
      },
      draw(canvas) {
        // A finger needs a taller target than a mouse does.
        const pitch =
          scene.isTouch && !isNotice && box.spareRows(canvas) >= 2 * options.length ? 2 : 1;
        const width = Math.max(...options.map(textWidth)) + 4;
        const { body, border } = box.draw(canvas, { width, height: options.length * pitch });
        const highlight = { color: box.color, bold: true };
        for (const [index, place] of list.rows(body, pitch)) {
          const row = body.region(place);
          const label = truncate(options[index] ?? "", row.width - 4);
          if (index === list.selected)
            row.text(0, 0, ["▸ ", [` ${label} `, { inverse: true }]], highlight);
          else row.text(3, 0, label);
          row.hotspot(row.bounds, () => close(options[index]), `option ${index}`);
        }
        list.drawThumb(canvas, border, box.color);
      },
    };
  };
}

interface Question extends Dialog {
  readonly maxLength: number;
  readonly initial?: string;
  /** Whether typing replaces `initial`, and does not add to it. */
  readonly isSelected?: boolean;
  /** Whether the answer should be all digits, for which a touch screen has a keypad. */
  readonly isNumber?: boolean;
  /** Shown in place of each character, for a secret. */
  readonly mask?: string;
  /** Makes one line of a paste, of which otherwise only the first is taken. */
  fromPaste?(text: string): string;
  /** Returns what is wrong with an answer, which is then not accepted. */
  check?(answer: string): string | undefined;
}

/** Closes with the line typed, or with undefined on Esc. */
export function prompt(question: Question): OpenScreen<string | undefined> {
  return (_scene, close) => {
    const box = new DialogBox(question);
    const editor = new LineEditor(question.maxLength, question.initial);
    if (question.isSelected) editor.selectAll();
    let hasKeypad = question.isNumber;
    let complaint: string | undefined;
    return {
      overlay: true,
      minimum: MINIMUM,
      hints: () => [...box.hints(), enterHint("accept"), escapeHint("cancel")],
      touch: () => (hasKeypad ? KEYPAD_TOUCH : TYPING_TOUCH),
      paste(text) {
        complaint = undefined;
        editor.paste(question.fromPaste?.(text) ?? text);
      },
      key(key) {
        complaint = key.name === "enter" ? question.check?.(editor.text) : undefined;
        if (key.name === "enter" && complaint === undefined) close(editor.text);
        else if (key.name === "escape") close(undefined);
        else if (key.name === "tab") hasKeypad = false;
        else if (!editor.key(key)) box.scroll(key);
      },
      draw(canvas) {
        const width = dialogWidth(canvas);
        const complaints = complaint
          ? ["", ...wrapWithin(complaint, { width, height: MOST_COMPLAINT_ROWS })]
          : [];
        const { body } = box.draw(canvas, { width, height: 1 + complaints.length });
        body.text(0, 0, "›", { color: box.color, bold: true });
        editor.draw(body.region({ x: 2, y: 0, width: body.width - 2, height: 1 }), question.mask);
        for (const [y, line] of complaints.entries())
          body.text(0, 1 + y, line, { color: "danger" });
      },
    };
  };
}
