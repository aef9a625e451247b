// Each Klingon in the quadrant, nearest first, with what is left of its strength.

import type { Canvas } from "../../../../ui/canvas.ts";
import { gauge } from "../../../../ui/widgets/gauge.ts";
import { panel } from "../../../../ui/widgets/panel.ts";
import { formatPosition } from "../../rules/space.ts";
import { drawFooter } from "../../screen/grid-panel.ts";
import { RAIDER_STRENGTH } from "../rules/fleet.ts";
import type { CareerView } from "../rules/types.ts";
import { nearestFirst } from "../wording/contacts.ts";
import { ECHO_LOOK, lookOf } from "./looks.ts";

export function drawEnemies(canvas: Canvas, view: CareerView): void {
  const inside = panel(canvas, canvas.bounds, { title: "Enemy", color: "danger" });
  const enemies = [
    ...nearestFirst(view).map((klingon) => ({ ...klingon, look: lookOf(klingon) })),
    ...view.echoes.map(({ lastSeen, strength }) => ({
      sector: lastSeen,
      strength,
      fullStrength: RAIDER_STRENGTH,
      look: ECHO_LOOK,
    })),
  ];
  const hasGauges = 2 * enemies.length <= inside.height;
  const margin = inside.width > 14 ? 1 : 0;
  const width = inside.width - 2 * margin;
  for (const [index, enemy] of enemies.slice(0, inside.height).entries()) {
    const { look, sector, strength, fullStrength } = enemy;
    const y = hasGauges ? 2 * index : index;
    inside.text(margin, y, [
      [margin > 0 ? look.text : look.text.charAt(1), look.style],
      ` ${formatPosition(sector)}`,
    ]);
    inside.right(margin + width, y, String(strength), { bold: true, color: look.style.color });
    if (hasGauges)
      inside.text(
        margin,
        y + 1,
        gauge(strength / fullStrength, width, look.style.color ?? "danger"),
      );
  }
  if (enemies.length > inside.height)
    drawFooter(canvas, ` ${enemies.length - inside.height} more `);
}
