// Where the parts of a setup form go, under its title bar, in each shape of room.

import { clamp, type Rect } from "../../ui/geometry.ts";
import { shapeOf, splitColumns, splitRows } from "../../ui/layout.ts";

const FORM_WIDTHS = {
  short: { least: 32, most: 36 },
  standard: { least: 36, most: 42 },
  large: { least: 50, most: 72 },
};
const FORM_SHARE = 0.45;
const FOOT_ROWS = { narrow: 3, short: 2, standard: 5, large: 4 };
const MOST_FOOT_ROWS = 7;
const LEAST_PREVIEW_HEIGHT = 9;
/** A panel's border, and a blank row on each side of the fields. */
const AROUND_ROWS = 4;

interface FormNeeds {
  readonly rows: number;
  /** The lines that the words at the foot take. */
  readonly footLines: number;
  /** Whether the preview says something, and so must show even if the form then has to scroll. */
  readonly preview: boolean;
  readonly isTouch: boolean;
}

export function formLayout(
  page: Rect,
  needs: FormNeeds,
): { form: Rect; preview?: Rect; foot: Rect } {
  const shape = shapeOf(page);
  const footRows = Math.max(FOOT_ROWS[shape], Math.min(MOST_FOOT_ROWS, needs.footLines));
  const [, body, below] = splitRows(page, [1, "fill", footRows]);
  const foot = { ...below, x: below.x + 2, width: below.width - 4 };
  if (shape !== "narrow") {
    const { least, most } = FORM_WIDTHS[shape];
    const width = clamp(Math.floor(page.width * FORM_SHARE), least, most);
    const [form, preview] = splitColumns(body, [width, "fill"]);
    return { form, preview: preview.height < LEAST_PREVIEW_HEIGHT ? undefined : preview, foot };
  }
  const most = body.height - LEAST_PREVIEW_HEIGHT;
  const spaced = 2 * needs.rows + AROUND_ROWS;
  const wanted = needs.isTouch && spaced <= most ? spaced : needs.rows + AROUND_ROWS;
  if (wanted > most && !needs.preview) return { form: body, foot };
  const [form, preview] = splitRows(body, [Math.min(wanted, most), "fill"]);
  return { form, preview, foot };
}
