import type { RoomClient } from "../../net/room/client/room-client.ts";
import type { OpenScreen, Presenter } from "../../ui/screen.ts";
import { ScreenFamily } from "../../ui/screen-family.ts";

/**
 * Shows a screen that is drawn again at any news. It closes by itself, with undefined, once it is
 * no longer wanted or the stay has ended, and takes its dialogs with it.
 */
export async function showWhile<Result>(
  stage: Presenter,
  client: RoomClient,
  open: OpenScreen<Result | undefined>,
  isWanted: () => boolean = () => true,
): Promise<Result | undefined> {
  const stays = (): boolean => client.connection !== "ended" && isWanted();
  if (!stays()) return undefined;
  const family = new ScreenFamily();
  let stop = (): void => {};
  const result = await stage.show<Result | undefined>((scene, close) => {
    stop = client.listen(() => (stays() ? scene.redraw() : close(undefined)));
    return open(family.adopt(scene), close);
  });
  stop();
  family.closeAll();
  return result;
}
