import type { Line } from "../../../ui/canvas.ts";
import { escapeHint } from "../../../ui/hints.ts";
import { splitRows } from "../../../ui/layout.ts";
import type { OpenScreen } from "../../../ui/screen.ts";
import { button } from "../../../ui/touch.ts";
import { panel, rightBorder } from "../../../ui/widgets/panel.ts";
import { Scroller } from "../../../ui/widgets/scroller.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { pageOn } from "../../screens/page.ts";
import { presenceLine } from "../presence.ts";
import type { Stay } from "../stay.ts";

const LARGEST_PAGE = { width: 100, height: 48 };

interface Section {
  readonly title: string;
  readonly lines: readonly Line[];
}

/** A page to read, whose lines are made afresh for each frame and so keep up with the room. */
export function scrollingPage(
  { client }: Stay,
  title: string,
  sectionsIn: (width: number) => readonly Section[],
): OpenScreen<void> {
  return (_scene, close) => {
    const scroller = new Scroller();
    return {
      hints: () => [
        ...(scroller.overflows ? [{ keys: "↑↓", does: "scroll" }] : []),
        escapeHint("back"),
      ],
      touch() {
        const arrows = scroller.overflows ? [button("↑", "pageup"), button("↓", "pagedown")] : [];
        return { rows: [[button("Back", "escape"), ...arrows]] };
      },
      key(key) {
        if (key.name === "escape" || key.name === "enter") close();
        else scroller.key(key);
      },
      draw(canvas) {
        const page = pageOn(canvas, LARGEST_PAGE);
        titleBar(page, { title, color: "accent", status: presenceLine(client) });
        const [, body] = splitRows(page.bounds, [1, "fill"]);
        const inside = panel(page, body);
        const lines = sectionsIn(inside.width - 2)
          .flatMap(sectionLines)
          .slice(1);
        scroller.fit(inside, lines.length);
        const inSight = lines.slice(scroller.top, scroller.top + inside.height);
        for (const [y, line] of inSight.entries()) inside.text(1, y, line);
        scroller.drawThumb(page, rightBorder(body), "accent");
      },
    };
  };
}

function sectionLines({ title, lines }: Section): Line[] {
  return ["", [[title, { color: "accent", bold: true }]], ...lines];
}
