// What a room adds around a game's screen: chat, notices, a menu that stops nothing, and rematches.

import type { Cancel } from "../../../engine/clock.ts";
import type { RequestToSend } from "../../../net/room/requests.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Size } from "../../../ui/geometry.ts";
import { HELP_HINT } from "../../../ui/hints.ts";
import { arrowOf, type Key } from "../../../ui/keys.ts";
import type { Hint, Scene, Screen, TouchControls } from "../../../ui/screen.ts";
import { ScreenFamily } from "../../../ui/screen-family.ts";
import { truncateLine } from "../../../ui/styled-text.ts";
import { capitalised } from "../../../ui/text.ts";
import { button, TYPING_TOUCH } from "../../../ui/touch.ts";
import { GameShell } from "../../playing/game-shell.ts";
import { leaveTable } from "../at-table.ts";
import { CHAT_KEY, TYPING_HINTS } from "../chat/panel.ts";
import { Notices } from "./notices.ts";
import type { RoomMatch } from "./room-match.ts";
import { buttonsAfterGame, buttonsInPlay } from "./table-buttons.ts";
import { askToStart, askWhatNow, tableHelp } from "./table-menu.ts";
import {
  againInWords,
  departureInWords,
  hasAskedForRematch,
  mayStartRematch,
  rematchInWords,
} from "./table-status.ts";

/** It closes when its game is gone, and not before, so that the room has the last word. */
export class TableShell implements Screen {
  readonly playsOn = true;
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
      (next) => (next === "again" ? scene.run(this.#playAgain()) : this.#leave()),
      {
        game,
        play: { ...play, help: [...play.help, ...tableHelp(match)] },
        session,
        get again() {
          return againInWords(client);
        },
        backTo: "leave",
        canRepeat: () =>
          mayStartRematch(client) || !(table.isWatching || hasAskedForRematch(client)),
        praise: () => rematchInWords(client) ?? departureInWords(client),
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
    this.#match.chat.draw(canvas, this.#scene.isTouch);
  }

  key(key: Key): void {
    const { chat, play } = this.#match;
    // The clock does not wait for anyone who is typing, so the arrows still steer.
    const isSteering = play.tempo !== undefined && arrowOf(key) !== undefined;
    if (chat.isOpen && !isSteering)
      this.#scene.run(chat.panel.key(key).then((why) => this.#warn(why)));
    else if (key.name !== CHAT_KEY) this.#shell.key(key);
    else this.#openChat();
  }

  paste(text: string): void {
    this.#match.chat.panel.paste(text);
  }

  hints(): readonly Hint[] {
    const { chat } = this.#match;
    if (this.#notices.shown?.isAlone) return [];
    if (chat.isOpen) return TYPING_HINTS;
    const hints = this.#shell.hints();
    return hints.toSpliced(hints.indexOf(HELP_HINT), 0, ...chat.hints());
  }

  touch(): TouchControls {
    const { chat, table } = this.#match;
    if (chat.isOpen) return TYPING_TOUCH;
    const { rows, ...own } = this.#shell.touch();
    const talk = chat.hints().map(({ does }) => button(capitalised(does), CHAT_KEY));
    const arrange = this.#shell.isOver && !table.isWatching ? buttonsAfterGame : buttonsInPlay;
    return { ...own, rows: arrange(rows, talk) };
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
    if (choice === "resign") await this.#resign();
    if (choice === "leave") this.#leave();
  }

  #openChat(): void {
    this.#notices.ticker.dismiss();
    this.#warn(this.#match.chat.panel.open());
  }

  async #playAgain(): Promise<void> {
    if (!mayStartRematch(this.#match.client)) this.#ask({ type: "rematch" });
    else if (await askToStart(this.#scene, this.#match)) this.#ask({ type: "start" });
  }

  /** In real time it takes effect at the next tick, which a break puts off. */
  async #resign(): Promise<void> {
    const { client, table } = this.#match;
    const refusal = await client.ask({ type: "resign" });
    if (!table.outcome()) this.#warn(refusal?.message ?? "You have resigned.");
  }

  #leave(): void {
    this.#scene.run(leaveTable(this.#match.client));
  }

  #ask(request: RequestToSend): void {
    this.#scene.run(this.#match.client.ask(request).then((no) => this.#warn(no?.message)));
  }

  #warn(text: string | undefined): void {
    this.#notices.ticker.warn(text);
    this.#scene.redraw();
  }
}
