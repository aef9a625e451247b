import type { TableInfo } from "../../../net/room/news.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import { enterHint, escapeHint, HELP_HINT } from "../../../ui/hints.ts";
import { arrowOf, type Key } from "../../../ui/keys.ts";
import { shapeOf } from "../../../ui/layout.ts";
import type { Hint, Scene, Screen, TouchControls } from "../../../ui/screen.ts";
import { button, TYPING_TOUCH } from "../../../ui/touch.ts";
import { movedSelection } from "../../../ui/widgets/selection.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { pageOn } from "../../screens/page.ts";
import { TYPING_HINTS } from "../chat/panel.ts";
import type { Offered } from "../entries.ts";
import { presenceLine } from "../presence.ts";
import type { Stay } from "../stay.ts";
import { hasFreeSeat, inOrder, titleOf } from "../wording.ts";
import { Exchange } from "./exchange.ts";
import { drawGames } from "./game-list.ts";
import { lobbyLayout } from "./layout.ts";
import { drawPeople } from "./people.ts";
import { TableList } from "./table-list.ts";

/** To leave the room, a page to show, or a game for which to open a table. */
export type Wish = "leave" | "help" | "people" | "board" | "projector" | "name" | Offered;

const WISH_KEYS = new Map<string, Wish>([
  ["escape", "leave"],
  ["?", "help"],
  ["p", "people"],
  ["b", "board"],
  ["v", "projector"],
  ["n", "name"],
]);

type Item = TableInfo | Offered;

const isTable = (item: Item | undefined): item is TableInfo => item !== undefined && "id" in item;
/** A table is made anew with each piece of news, so it is known by its number. */
const identityOf = (item: Item | undefined): unknown => (isTable(item) ? item.id : item);

interface Arrival {
  readonly stay: Stay;
  /** The game that was picked last. */
  readonly first: Offered | undefined;
  readonly fromLauncher: boolean;
}

/** The tables, the games, the people and their chat. */
export class Lobby implements Screen {
  readonly #scene: Scene;
  readonly #close: (wish: Wish) => void;
  readonly #stay: Stay;
  readonly #exit: string;
  readonly #exchange: Exchange;
  readonly #tableList = new TableList();
  readonly #lastGame: Offered | undefined;
  /** Until the player moves, the selection rests on the first free seat, or else the last game. */
  #chosen: Item | undefined;

  constructor(scene: Scene, close: (wish: Wish) => void, arrival: Arrival) {
    this.#scene = scene;
    this.#close = close;
    this.#stay = arrival.stay;
    this.#exit = arrival.fromLauncher ? "menu" : "quit";
    this.#exchange = new Exchange(scene, arrival.stay.client);
    this.#lastGame = arrival.first;
  }

  hints(): readonly Hint[] {
    if (this.#exchange.isTyping) return TYPING_HINTS;
    const item = this.#selected;
    const isFree = isTable(item) && hasFreeSeat(item);
    return [
      enterHint(!isTable(item) ? "open" : isFree ? "sit" : "watch"),
      ...(isFree ? [{ keys: "W", does: "watch", press: "w" }] : []),
      { keys: "B", does: "board", press: "b" },
      { keys: "P", does: "people", press: "p" },
      { keys: "V", does: "projector", press: "v" },
      { keys: "N", does: "name", press: "n" },
      HELP_HINT,
      escapeHint(this.#exit),
    ];
  }

  touch(): TouchControls {
    if (this.#exchange.isTyping) return TYPING_TOUCH;
    return {
      rows: [
        [
          button("People", "p"),
          button("Board", "b"),
          button("Invite", "v"),
          ...this.#exchange.chatButtons,
        ],
        [button("Leave", "escape"), button("Help", "?"), button("Name", "n")],
      ],
    };
  }

  key(key: Key): void {
    if (this.#exchange.key(key)) return;
    const item = this.#selected;
    const wish = WISH_KEYS.get(key.name) ?? this.#games[Number(key.name) - 1];
    if (wish) this.#close(wish);
    else if (item && (key.name === "enter" || key.name === "space")) this.#pick(item);
    else if (key.name !== "w") this.#move(key);
    else if (isTable(item)) this.#exchange.send({ type: "watch", table: item.id });
    else this.#exchange.remark("Move to a table to watch it.");
  }

  paste(text: string): void {
    this.#exchange.paste(text);
  }

  draw(canvas: Canvas): void {
    const { client, offers } = this.#stay;
    const { name, isGuest } = client.state;
    const page = pageOn(canvas);
    const detail = `You are ${name}${isGuest ? ", a guest" : ""}`;
    titleBar(page, { title: "Room", color: "accent", detail, status: presenceLine(client) });
    const body = this.#exchange.drawFoot(page, this.#guidance);
    const shape = shapeOf(page);
    if (this.#exchange.isTyping && (shape === "narrow" || shape === "short")) {
      this.#exchange.drawChat(page.region(body), "Chat");
      return;
    }
    const { tables, games, people, chat } = lobbyLayout(body, shape, offers.size);
    const item = this.#selected;
    const pick = (picked: Item): void => this.#pick(picked);
    const [table, game] = isTable(item) ? [item, undefined] : [undefined, item];
    const listing = { tables: this.#tables, offers, selected: table, pick };
    this.#tableList.draw(page.region(tables), listing);
    drawGames(page.region(games), { games: this.#games, selected: game, pick });
    this.#exchange.drawChat(page.region(chat), "Chat");
    if (!people) return;
    drawPeople(page.region(people), this.#stay);
    page.hotspot(people, () => this.#close("people"));
  }

  get #tables(): TableInfo[] {
    return inOrder(this.#stay.client.state.tables);
  }

  get #games(): Offered[] {
    return [...this.#stay.offers.values()];
  }

  get #items(): Item[] {
    return [...this.#tables, ...this.#games];
  }

  get #selected(): Item | undefined {
    const items = this.#items;
    const chosen = items.find((item) => identityOf(item) === identityOf(this.#chosen));
    return chosen ?? this.#tables.find(hasFreeSeat) ?? this.#lastGame ?? this.#games[0];
  }

  get #guidance(): string {
    const item = this.#selected;
    if (this.#exchange.isTyping) return "Those in the lobby will see it.";
    if (this.#scene.isTouch) return `Tap ${this.#tables.length > 0 ? "a table, or " : ""}a game.`;
    if (isTable(item))
      return `${item.host}'s table: ${titleOf(this.#stay.offers, item.game)}, ${item.description}.`;
    return item ? `Open a table for ${item.entry.title}.` : "";
  }

  #move(key: Key): void {
    const items = this.#items;
    const arrow = arrowOf(key);
    const along = arrow === "left" ? "up" : arrow === "right" ? "down" : undefined;
    const at = this.#selected ? items.indexOf(this.#selected) : 0;
    const moved = movedSelection(along ? { name: along } : key, at, items.length);
    if (moved !== undefined) this.#chosen = items[moved];
  }

  #pick(item: Item): void {
    this.#chosen = item;
    if (!isTable(item)) this.#close(item);
    else this.#exchange.send({ type: hasFreeSeat(item) ? "sit" : "watch", table: item.id });
  }
}
