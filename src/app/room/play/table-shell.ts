// What a room adds around a game's screen: chat, notices, a menu that stops nothing, and rematches.

import type { Cancel } from "../../../engine/clock.ts";
import type { RequestToSend } from "../../../net/room/requests.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Size } from "../../../ui/geometry.ts";
import { arrowOf, type Key } from "../../../ui/keys.ts";
import type { Hint, Scene, Screen, TouchControls } from "../../../ui/screen.ts";
import { ScreenFamily } from "../../../ui/screen-family.ts";
import { truncateLine } from "../../../ui/styled-text.ts";
import { capitalised } from "../../../ui/text.ts";
import { button, TYPING_TOUCH } from "../../../ui/touch.ts";
import { GameShell } from "../../playing/game-shell.ts";
import { TYPING_HINTS } from "../chat-panel.ts";
import { Notices } from "./notices.ts";
import { leaveTable, type RoomMatch } from "./room-match.ts";
import { CHAT_KEY } from "./table-chat.ts";
import { askWhatNow, tableHelp } from "./table-menu.ts";
import { hasAskedForRematch, mayStartRematch, rematchInWords } from "./table-status.ts";

/** It closes when its game is gone, and not before, so that the room has the last word. */
export class TableShell implements Screen {
  readonly #family = new ScreenFamily();
  readonly #scene: Scene;
  readonly #match: RoomMatch;
  readonly #shell: GameShell;
  readonly #notices: Notices;
  readonly #stopListening: Cancel;

  constructor(scene: Scene, close: () => void, match: RoomMatch) {
    const { client, game, play, table, session } = match;
    this.#scene = this.#family.adopt(scene);
    this.#match = match;
    this.#notices = new Notices(match, scene);
    this.#shell = new GameShell(
      this.#scene,
      (next) => (next === "again" ? this.#playAgain() : this.#leave()),
      {
        game,
        play: { ...play, help: [...play.help, ...tableHelp(match)] },
        session,
        get again() {
          return mayStartRematch(client) ? "start now" : "rematch";
        },
        backTo: "leave",
        canRepeat: () =>
          mayStartRematch(client) || !(table.isWatching || hasAskedForRematch(client)),
        praise: () => rematchInWords(client),
        showMenu: () => scene.run(this.#menu()),
      },
    );
    table.onRefused(({ reason }) => this.#warn(reason));
    this.#stopListening = client.listen(() => {
      if (match.isGone()) close();
      else this.#notices.update();
      scene.redraw();
    });
  }

  get minimum(): Size | undefined {
    return this.#shell.minimum;
  }

  get footer(): Screen["footer"] {
    const notice = this.#notices.shown;
    if (!notice) return undefined;
    return (row) => row.text(1, 0, truncateLine(notice.line, row.width - 1));
  }

  size(room: Size): Size {
    return this.#shell.size(room);
  }

  draw(canvas: Canvas): void {
    this.#shell.draw(canvas);
    this.#match.chat.draw(canvas);
  }

  key(key: Key): void {
    const { chat, play, client } = this.#match;
    // The clock does not wait for anyone who is typing, so the arrows still steer.
    const isSteering = play.tempo !== undefined && arrowOf(key) !== undefined;
    if (chat.isOpen && !isSteering) this.#scene.run(chat.key(key).then((why) => this.#warn(why)));
    else if (key.name !== CHAT_KEY) this.#shell.key(key);
    else if (client.state.hasChat) chat.open();
    else this.#warn("Chat is off in this room.");
  }

  paste(text: string): void {
    this.#match.chat.paste(text);
  }

  hints(): readonly Hint[] {
    const { chat } = this.#match;
    if (this.#notices.shown?.isAlone) return [];
    if (chat.isOpen) return TYPING_HINTS;
    const hints = this.#shell.hints();
    // Before the last two, which say how to get help and how to get out.
    return [...hints.slice(0, -2), ...chat.hints(), ...hints.slice(-2)];
  }

  touch(): TouchControls {
    const { chat } = this.#match;
    if (chat.isOpen) return TYPING_TOUCH;
    const { rows, ...own } = this.#shell.touch();
    const talk = chat.hints().map(({ does }) => button(capitalised(does), CHAT_KEY));
    return { ...own, rows: [...rows.slice(0, -1), [...talk, ...(rows.at(-1) ?? [])]] };
  }

  back(): void {
    this.#shell.back();
  }

  closed(): void {
    this.#stopListening();
    this.#family.closeAll();
    this.#shell.closed();
  }

  async #menu(): Promise<void> {
    const choice = await askWhatNow(this.#scene, this.#match);
    if (choice === "help") this.#shell.showHelp();
    if (choice === "resign") this.#ask({ type: "resign" });
    if (choice === "leave") this.#leave();
  }

  #playAgain(): void {
    this.#ask({ type: mayStartRematch(this.#match.client) ? "start" : "rematch" });
  }

  #leave(): void {
    this.#scene.run(leaveTable(this.#match.client));
  }

  #ask(request: RequestToSend): void {
    this.#scene.run(this.#match.client.ask(request).then((no) => this.#warn(no?.message)));
  }

  #warn(text: string | undefined): void {
    if (text !== undefined) this.#notices.warn(text);
    this.#scene.redraw();
  }
}
