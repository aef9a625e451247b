import { Refused, type Seat } from "../../../engine/rules.ts";
import type { Table } from "../../../engine/table.ts";
import type { GameScreen, ResultCard, ScreenSession } from "../../../kit/play.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Rect, Size } from "../../../ui/geometry.ts";
import { enterHint } from "../../../ui/hints.ts";
import type { Key } from "../../../ui/keys.ts";
import type { Hint, TouchControls } from "../../../ui/screen.ts";
import { capitalised } from "../../../ui/text.ts";
import { ARROW_BUTTONS, button } from "../../../ui/touch.ts";
import type { Peer } from "../online/peer.ts";
import type { Cell } from "../rules/cells.ts";
import { opponentOf } from "../rules/rules.ts";
import type { Setup } from "../rules/setup.ts";
import type { Battleship, Event } from "../rules/types.ts";
import { Narrator } from "../wording.ts";
import { Debrief } from "./debrief.ts";
import { type Layout, layOut } from "./layout.ts";
import { drawComplaint, drawLog, drawPrompt, drawTitle } from "./margins.ts";
import { drawCover, drawOrders } from "./notices.ts";
import { askForChat, askToResign, CHAT_HINT, RESIGN_HINT } from "./peer-controls.ts";
import { Seas } from "./seas.ts";
import { Station } from "./station.ts";
import { Story } from "./story.ts";

/** `passing` and `covered` are the two halves of changing seats at one keyboard. */
type Mode = "placing" | "firing" | "passing" | "covered" | "watching" | "over";

export class BattleshipScreen implements GameScreen {
  readonly closed: () => void;
  readonly #session: ScreenSession<Battleship>;
  readonly #table: Table<Battleship>;
  readonly #peer: Peer | undefined;
  readonly #setup: Setup;
  readonly #narrator: Narrator;
  readonly #story: Story;
  readonly #seas: Seas;
  readonly #stations = new Map<Seat, Station>();
  #station: Station;
  #isCovered: boolean;
  /** Where only one sea fits, whether the player has asked to see their own. */
  #looksHome = false;
  #complaint: Refused | undefined;
  #debrief: Debrief | undefined;

  constructor(session: ScreenSession<Battleship>, peer?: Peer) {
    const { table, scene, origin } = session;
    this.#session = session;
    this.#table = table;
    this.#peer = peer;
    this.#setup = table.view().rules;
    this.#narrator = new Narrator(table.players);
    this.#story = new Story(this.#setup, this.#narrator, scene, table.events);
    this.#seas = new Seas(this.#setup, this.#story, this.#narrator);
    this.#station = this.#takeSeat();
    this.#isCovered = this.#narrator.isHotSeat && origin === "resumed";
    this.#hear([]);
    this.closed = table.listen((events) => this.#hear(events));
  }

  size(room: Size): Size {
    return layOut(this.#setup, room, this.#ending?.height).size;
  }

  draw(canvas: Canvas): void {
    const mode = this.#mode;
    const { shots } = this.#story.side(opponentOf(this.#station.seat)).chart;
    drawTitle(canvas, this.#setup, mode === "covered" ? [] : shots, this.#peer);
    if (mode === "covered") {
      drawCover(canvas, this.#narrator.name(this.#table.seat));
      canvas.hotspot(canvas.bounds, () => this.#uncover());
      return;
    }
    const layout = this.#layout;
    const [left, right] = layout.panels;
    if (right || this.#showsHome) this.#drawOwnSea(canvas, left, layout);
    if (right && mode === "placing") drawOrders(canvas, right, this.#setup);
    else if (right || !this.#showsHome) this.#drawEnemySea(canvas, right ?? left, layout);
    if (mode === "over") return;
    drawLog(canvas, layout, this.#story);
    if (!this.#table.outcome()) this.#drawPrompt(canvas, layout);
  }

  captures(key: Key): boolean {
    return key.name === "escape" && this.#mode === "firing" && this.#station.aiming.typed !== "";
  }

  key(key: Key): void {
    this.#story.skip();
    this.#acted(this.#act(key));
  }

  hints(): Hint[] {
    const chat = this.#peer && this.#peer.connection !== "closed" ? [CHAT_HINT] : [];
    const hasHiddenSea = this.#layout.panels.length === 1 && !this.#setup.solo;
    const tab = hasHiddenSea ? [{ keys: "Tab", does: "other sea", press: "tab" }] : [];
    switch (this.#mode) {
      case "placing":
        return [...this.#station.placing.hints(), ...chat];
      case "firing":
        if (this.#peer?.awaitsReveal) return [...tab, ...chat];
        return [
          { keys: "←↑↓→", does: "aim" },
          enterHint(this.#setup.salvo ? "mark" : "fire"),
          ...tab,
          { keys: "%", does: "coach", press: "%" },
          ...chat,
          ...(this.#peer ? [RESIGN_HINT] : []),
        ];
      case "passing":
        return [enterHint("hide the seas"), ...tab];
      case "covered":
        return [{ keys: "Space", does: "show my fleet", press: "space" }];
      case "watching":
        return [];
      case "over":
        return this.#session.origin === "replay" ? [] : [...tab, ...chat];
    }
  }

  touch(): TouchControls {
    if (this.#mode === "placing") return this.#station.placing.touch();
    const actions = this.hints().flatMap(({ does, press }) =>
      press ? [button(capitalised(does), press)] : [],
    );
    const rows = [this.#mode === "firing" ? ARROW_BUTTONS : [], actions];
    return { rows: rows.filter((row) => row.length > 0) };
  }

  result(): ResultCard | undefined {
    return this.#ending?.card(this.#layout.size);
  }

  get #ending(): Debrief | undefined {
    const outcome = this.#table.outcome();
    if (!outcome || this.#story.barrage) return undefined;
    const { scene } = this.#session;
    this.#debrief ??= new Debrief(
      this.#table,
      outcome,
      this.#narrator,
      this.#story,
      scene,
      this.#peer,
    );
    return this.#debrief;
  }

  get #layout(): Layout {
    return layOut(this.#setup, this.#session.scene.room, this.#ending?.height);
  }

  get #mode(): Mode {
    if (this.#ending) return "over";
    if (this.#session.origin === "replay") return "watching";
    if (this.#isCovered) return "covered";
    if (this.#table.seat !== this.#station.seat) return "passing";
    return this.#station.ships || this.#setup.solo ? "firing" : "placing";
  }

  get #showsHome(): boolean {
    const { barrage } = this.#story;
    const isStruck =
      barrage?.target === this.#station.seat && barrage.shots.some((it) => it.result !== "miss");
    return this.#mode === "placing" || this.#looksHome || isStruck;
  }

  #takeSeat(): Station {
    const table = this.#table;
    const station =
      this.#stations.get(table.seat) ?? new Station(this.#session, this.#narrator, this.#peer);
    this.#stations.set(table.seat, station);
    return station;
  }

  #hear(events: readonly Event[]): void {
    const station = this.#station;
    if (this.#session.origin === "replay") this.#story.skip();
    if (events.length > 0) this.#complaint = undefined;
    this.#story.add(events);
    this.#story.addRemarks(this.#peer?.remarks ?? []);
    if (this.#table.seat === station.seat) station.ships = this.#table.view().own.ships;
    else if (!station.ships) {
      // A fleet has been placed at a hot seat, and there is no shot to watch before changing seats.
      station.ships = station.placing.ships;
      this.#isCovered = true;
    }
    this.#session.scene.redraw();
  }

  #acted(complaint: Refused | undefined): void {
    this.#complaint = complaint;
    this.#station.keepWork();
  }

  #act(key: Key): Refused | undefined {
    const { scene } = this.#session;
    const mode = this.#mode;
    if (mode === "covered") {
      // Not Enter, or pressing it once too often would show the next fleet to the last player.
      if (key.name === "space") this.#uncover();
    } else if (key.name === "/" && this.#peer) scene.run(askForChat(scene, this.#peer));
    else if (mode === "placing") return this.#station.placing.key(key);
    else if (key.name === "tab") this.#looksHome = !this.#looksHome && !this.#setup.solo;
    else if (mode === "passing") this.#isCovered = key.name === "enter";
    else if (mode === "firing") return this.#actWhileFiring(key);
    return undefined;
  }

  #actWhileFiring(key: Key): Refused | undefined {
    const station = this.#station;
    const wasLookingAway = this.#looksHome && this.#layout.panels.length === 1;
    this.#looksHome = false;
    if (key.name === "%") {
      station.isCoached = !station.isCoached;
      this.#session.controls?.markAssisted();
    } else if (key.name === "!" && this.#peer) {
      const { scene } = this.#session;
      scene.run(
        askToResign(scene, this.#peer).then((refused) => {
          this.#complaint = refused;
        }),
      );
    } else if (wasLookingAway && ["enter", "space"].includes(key.name)) {
      return new Refused("That was your own sea. Here is the enemy's.");
    } else return station.aiming.key(key);
    return undefined;
  }

  #uncover(): void {
    this.#station = this.#takeSeat();
    this.#isCovered = false;
    this.#looksHome = false;
  }

  #drawOwnSea(canvas: Canvas, area: Rect, layout: Layout): void {
    const station = this.#station;
    const click = (cell: Cell): void => {
      this.#acted(station.placing.click(cell));
    };
    // Either player may watch a hot-seat game that is not yet finished.
    const isSecret = this.#mode === "watching" && this.#narrator.isHotSeat;
    const contents =
      this.#mode === "placing"
        ? { ...this.#seas.placing(station, canvas.ascii), click }
        : this.#seas.watched(station.seat, isSecret ? null : station.ships, canvas.ascii);
    station.ownPanel.draw(canvas, area, layout, contents);
  }

  #drawEnemySea(canvas: Canvas, area: Rect, layout: Layout): void {
    const station = this.#station;
    const click = (cell: Cell): void => {
      this.#story.skip();
      if (this.#mode === "firing") this.#acted(station.aiming.click(cell));
    };
    const revealed = this.#mode === "over" ? this.#table.view().enemy.ships : null;
    const contents =
      this.#mode === "firing"
        ? { ...this.#seas.target(station, canvas.ascii), isActive: station.isToMove, click }
        : this.#seas.watched(opponentOf(station.seat), revealed, canvas.ascii);
    station.enemyPanel.draw(canvas, area, layout, contents);
  }

  #drawPrompt(canvas: Canvas, layout: Layout): void {
    const mode = this.#mode;
    const { placing } = this.#station;
    const complaint = this.#complaint ?? (mode === "placing" ? placing.objection : undefined);
    if (complaint) drawComplaint(canvas, layout, complaint.reason);
    else if (mode === "placing") drawPrompt(canvas, layout, placing.prompt);
    else if (mode === "firing") drawPrompt(canvas, layout, this.#station.firingPrompt());
    else if (mode === "passing") {
      const next = this.#narrator.name(this.#table.seat);
      drawPrompt(canvas, layout, `Press Enter, then pass the keyboard to ${next}.`);
    }
  }
}
