import type { Direction } from "../../../field/maps/grid.ts";
import type { View } from "../rules/types.ts";
import { PitSteering } from "../steering.ts";

/** Keys reach a room all through a countdown, so until a snake has moved only the last one counts. */
export class RoomSteering extends PitSteering {
  override add(turn: Direction, view: View): void {
    if (!view.snakes[view.you]?.lastMove) this.clear();
    super.add(turn, view);
  }
}
