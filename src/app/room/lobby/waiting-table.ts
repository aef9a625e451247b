import type { TableInfo } from "../../../net/room/news.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import { enterHint, escapeHint, HELP_HINT } from "../../../ui/hints.ts";
import type { Key } from "../../../ui/keys.ts";
import { shapeOf } from "../../../ui/layout.ts";
import type { Hint, Scene, Screen, TouchControls } from "../../../ui/screen.ts";
import { button, TYPING_TOUCH } from "../../../ui/touch.ts";
import { choose } from "../../../ui/widgets/dialogs.ts";
import { movedSelection } from "../../../ui/widgets/selection.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { gameHelp } from "../../screens/help-pages.ts";
import { pageOn } from "../../screens/page.ts";
import { leaveTable } from "../at-table.ts";
import { TYPING_HINTS } from "../chat/panel.ts";
import { presenceLine } from "../presence.ts";
import type { Stay } from "../stay.ts";
import { actionsAt, botsFor, likeliest, outlook, type TableAction } from "../table-actions.ts";
import { colorOf, titleOf } from "../wording.ts";
import { Exchange } from "./exchange.ts";
import { playInRoom } from "./help.ts";
import { waitingLayout } from "./layout.ts";
import { drawTableCard } from "./table-card.ts";

const LARGEST_PAGE = { width: 130, height: 40 };

/** A table before its game: who is seated, and what can be done about it. */
export class WaitingTable implements Screen {
  readonly #scene: Scene;
  readonly #stay: Stay;
  readonly #asOpened: TableInfo;
  readonly #exchange: Exchange;
  /** The key of the action that the player has moved to, if they have. */
  #chosen: string | undefined;

  constructor(scene: Scene, stay: Stay, table: TableInfo) {
    this.#scene = scene;
    this.#stay = stay;
    this.#asOpened = table;
    this.#exchange = new Exchange(scene, stay.client);
  }

  hints(): readonly Hint[] {
    if (this.#exchange.isTyping) return TYPING_HINTS;
    const actions = this.#actions;
    const selected = this.#selectedOf(actions);
    return [
      ...(selected ? [enterHint(selected.label.toLowerCase())] : []),
      ...(actions.length > (selected ? 1 : 0) ? [{ keys: "↑↓", does: "move" }] : []),
      HELP_HINT,
      escapeHint("leave"),
    ];
  }

  touch(): TouchControls {
    if (this.#exchange.isTyping) return TYPING_TOUCH;
    const own = this.#actions.slice(0, 2).map(({ label, key }) => button(label, key));
    const usual = [button("Leave", "escape"), button("Help", "?"), ...this.#exchange.chatButtons];
    return { rows: own.length > 0 ? [usual, own] : [usual] };
  }

  key(key: Key): void {
    if (this.#exchange.key(key)) return;
    const actions = this.#actions;
    const selected = this.#selectedOf(actions);
    const isConfirming = key.name === "enter" || key.name === "space";
    const action = isConfirming ? selected : actions.find((each) => each.key === key.name);
    if (action) this.#act(action);
    else if (key.name === "escape") this.#scene.run(leaveTable(this.#stay.client));
    else if (key.name === "?") this.#scene.run(this.#showHelp());
    else if (isConfirming) this.#exchange.remark(outlook(this.#stay, this.#table));
    else {
      const moved = movedSelection(key, selected ? actions.indexOf(selected) : -1, actions.length);
      if (moved !== undefined) this.#chosen = actions.at(moved)?.key;
    }
  }

  paste(text: string): void {
    this.#exchange.paste(text);
  }

  draw(canvas: Canvas): void {
    const { client, offers } = this.#stay;
    const { game } = this.#table;
    const page = pageOn(canvas, LARGEST_PAGE);
    const [title, color] = [titleOf(offers, game), colorOf(offers, game)];
    titleBar(page, { title, color, status: presenceLine(client) });
    const { isTyping } = this.#exchange;
    const actions = this.#actions;
    const selected = this.#selectedOf(actions);
    const body = this.#exchange.drawFoot(page, isTyping ? "" : (selected?.help ?? ""));
    const shape = shapeOf(page);
    const { table, chat } = waitingLayout(body, shape);
    const isAllChat = isTyping && (shape === "narrow" || shape === "short");
    this.#exchange.drawChat(page.region(isAllChat ? body : chat), "Table chat");
    if (isAllChat) return;
    drawTableCard(page.region(table), this.#stay, this.#table, {
      actions,
      selected,
      isTouch: this.#scene.isTouch,
      act: (action) => this.#act(action),
    });
  }

  get #table(): TableInfo {
    return this.#stay.client.state.table ?? this.#asOpened;
  }

  get #actions(): TableAction[] {
    return actionsAt(this.#stay, this.#table);
  }

  #selectedOf(actions: readonly TableAction[]): TableAction | undefined {
    const chosen = actions.find(({ key }) => key === this.#chosen);
    return chosen ?? likeliest(actions, this.#stay, this.#table);
  }

  #act({ request }: TableAction): void {
    if (request) this.#exchange.send(request);
    else this.#scene.run(this.#chooseBot());
  }

  async #chooseBot(): Promise<void> {
    const color = colorOf(this.#stay.offers, this.#table.game);
    const bots = botsFor(this.#stay, this.#table);
    const bot = await this.#scene.show(choose({ title: "Which bot?", color }, bots));
    if (bot) this.#exchange.send({ type: "add-bot", bot });
  }

  async #showHelp(): Promise<void> {
    const offered = this.#stay.offers.get(this.#table.game);
    if (offered) await this.#scene.show(gameHelp(offered.game, await playInRoom(offered)));
  }
}
