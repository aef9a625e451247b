// What a network game adds to the screen: chat and resigning.

import type { Refused } from "../../../engine/rules.ts";
import { MAX_CHAT_LENGTH } from "../../../net/limits.ts";
import type { Scene } from "../../../ui/screen.ts";
import { choose, prompt } from "../../../ui/widgets/dialogs.ts";
import type { Peer } from "../online/peer.ts";

export async function askForChat(scene: Scene, peer: Peer): Promise<void> {
  const question = { title: `To ${peer.name}`, color: "rose", maxLength: MAX_CHAT_LENGTH } as const;
  peer.chat((await scene.show(prompt(question))) ?? "");
}

export async function askToResign(scene: Scene, peer: Peer): Promise<Refused | undefined> {
  const dialog = { title: "Resign?", message: `${peer.name} will win.`, color: "danger" } as const;
  const choice = await scene.show(choose(dialog, ["Fight on", "Resign"]));
  return choice === "Resign" ? peer.resign() : undefined;
}
