// The full screen. It draws the seas and the words, and hands each key to the part that it is for.

import { Refused } from "../../../engine/rules.ts";
import type { Table } from "../../../engine/table.ts";
import type { GameScreen, ResultCard, ScreenSession } from "../../../kit/play.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Size } from "../../../ui/geometry.ts";
import { drawHints } from "../../../ui/hints.ts";
import type { Pointer } from "../../../ui/input.ts";
import type { Key } from "../../../ui/keys.ts";
import { shapeOf, splitColumns } from "../../../ui/layout.ts";
import type { Hint, TouchControls } from "../../../ui/screen.ts";
import type { Peer } from "../online/peer.ts";
import type { Cell } from "../rules/cells.ts";
import { opponentOf } from "../rules/rules.ts";
import type { Setup } from "../rules/setup.ts";
import type { Battleship, Event } from "../rules/types.ts";
import { seriesScore } from "../series-score.ts";
import { Narrator, NO_COACH } from "../wording.ts";
import { Aftermath } from "./aftermath.ts";
import { liveButtons, liveHints, type Mode, REVIEW_HINT, type Situation } from "./controls.ts";
import { type Layout, layOut } from "./layout.ts";
import { drawTitle, drawWords, type Prompt } from "./margins.ts";
import { drawCover, drawOrders } from "./notices.ts";
import { askForChat, askToResign } from "./peer-controls.ts";
import { phrasesFor } from "./phrases.ts";
import { drawSea, drawSeaInSmall, type SeaContents } from "./sea-panel.ts";
import { Seas } from "./seas.ts";
import { Seats } from "./seats.ts";
import type { Station } from "./station.ts";
import { Story } from "./story.ts";

const REVIEW_LINK_WIDTH = " R review ".length;

export class BattleshipScreen implements GameScreen {
  readonly closed: () => void;
  readonly #session: ScreenSession<Battleship>;
  readonly #table: Table<Battleship>;
  readonly #peer: Peer | undefined;
  readonly #setup: Setup;
  readonly #narrator: Narrator;
  readonly #story: Story;
  readonly #seas: Seas;
  readonly #seats: Seats;
  readonly #aftermath: Aftermath;
  /** Where only one sea is shown in full, whether the player has asked for their own. */
  #looksHome = false;
  #complaint: Refused | undefined;

  constructor(session: ScreenSession<Battleship>, peer?: Peer) {
    const { table, scene, origin } = session;
    this.#session = session;
    this.#table = table;
    this.#peer = peer;
    this.#setup = table.view().rules;
    this.#narrator = new Narrator(table.players);
    this.#story = new Story(this.#setup, this.#narrator, scene, table.events);
    this.#seas = new Seas(this.#setup, this.#story, this.#narrator);
    this.#aftermath = new Aftermath(session, this.#narrator, this.#story, peer);
    const series = seriesScore(this.#aftermath.earlierWins, undefined);
    if (session.inRoom && origin === "new") this.#story.announce(this.#narrator.lineUp());
    if (series) this.#story.announce(this.#narrator.series(series));
    this.#seats = new Seats(session, this.#narrator, peer);
    this.#hear([]);
    this.closed = table.listen((events) => this.#hear(events));
  }

  size(room: Size): Size {
    return this.#layOut(room).size;
  }

  draw(canvas: Canvas): void {
    const mode = this.#mode;
    const { scene } = this.#session;
    this.#drawTitle(canvas);
    if (mode === "covered") {
      const box = drawCover(canvas, this.#narrator.name(this.#table.seat), scene);
      // Not for a finger: a thumb rests on the screen while a phone changes hands.
      canvas.hotspot(box, (pointer) => pointer === "mouse" && this.#uncover(), "cover");
      return;
    }
    const layout = this.#layout;
    const { main, home, miniature, orders } = layout;
    const showsHome = mode === "placing" || this.#isLookingHome;
    drawSea(canvas, main, showsHome ? this.#ownSea() : this.#enemySea());
    if (home) drawSea(canvas, home, this.#ownSea());
    if (orders) drawOrders(canvas, orders, this.#setup, scene);
    if (miniature) {
      drawSeaInSmall(canvas, miniature, showsHome ? this.#enemySea() : this.#ownSea());
      canvas.hotspot(miniature, () => this.#swapSeas(), `swap ${showsHome}`);
    }
    if (mode !== "over") drawWords(canvas, layout, this.#story, this.#prompt());
  }

  captures(key: Key): boolean {
    if (this.#aftermath.isOpeningReview) return true;
    return key.name === "escape" && this.#mode === "firing" && this.#station.aiming.typed !== "";
  }

  key(key: Key): void {
    this.#story.skip();
    this.#station.ownView.release();
    this.#station.enemyView.release();
    this.#acted(this.#act(key));
  }

  hints(): Hint[] {
    const hints = liveHints(this.#situation);
    // A narrow row has room for two, and the arrows can be guessed.
    const isNarrow = shapeOf(this.#session.scene.room) === "narrow";
    return isNarrow ? hints.filter(({ press }) => press) : hints;
  }

  touch(): TouchControls {
    return { rows: liveButtons(this.#situation).filter((row) => row.length > 0) };
  }

  result(): ResultCard | undefined {
    return this.#aftermath.debrief?.card(this.#layout.card);
  }

  get #station(): Station {
    return this.#seats.station;
  }

  get #layout(): Layout {
    return this.#layOut(this.#session.scene.room);
  }

  #layOut(room: Size): Layout {
    const { debrief } = this.#aftermath;
    return layOut(this.#setup, room, {
      isPlacing: this.#mode === "placing",
      cardHeight: debrief && ((width) => debrief.height(width)),
    });
  }

  get #mode(): Mode {
    if (this.#aftermath.debrief) return "over";
    if (this.#session.origin === "replay" || this.#session.inRoom?.isWatching) return "watching";
    if (this.#seats.isCovered) return "covered";
    if (this.#seats.mustChange) return "passing";
    return this.#station.hasGivenFleet || this.#setup.solo ? "firing" : "placing";
  }

  get #canSwap(): boolean {
    return !this.#layout.home && !this.#setup.solo;
  }

  get #isLookingHome(): boolean {
    return this.#looksHome && this.#canSwap;
  }

  get #situation(): Situation {
    return {
      mode: this.#mode,
      view: this.#table.view(),
      station: this.#station,
      peer: this.#peer,
      canSwap: this.#canSwap,
      isLookingHome: this.#isLookingHome,
      canUncover: this.#seats.canUncover,
      canReview: this.#aftermath.canReview,
      isInRoom: this.#session.inRoom !== undefined,
    };
  }

  #drawTitle(canvas: Canvas): void {
    const { scene, inRoom } = this.#session;
    const { seat } = this.#station;
    const { shots } = this.#story.side(opponentOf(seat)).chart;
    const wins = this.#aftermath.series;
    const seats = this.#narrator.isHotSeat ? [0, 1] : [seat, opponentOf(seat)];
    // A narrow row of hints has no room for the review's.
    const hasLink = this.#aftermath.canReview && !scene.isTouch && shapeOf(scene.room) === "narrow";
    const row = { ...canvas.bounds, height: 1 };
    const [title, link] = splitColumns(row, ["fill", hasLink ? REVIEW_LINK_WIDTH : 0]);
    drawTitle(canvas.region(title), {
      setup: this.#setup,
      shots: this.#mode === "covered" ? [] : shots,
      peer: this.#peer,
      rival: inRoom && !inRoom.isWatching ? this.#narrator.name(opponentOf(seat)) : undefined,
      series: wins && seats.map((it) => ({ name: this.#narrator.name(it), wins: wins[it] ?? 0 })),
    });
    if (hasLink)
      drawHints(canvas.region(link), [REVIEW_HINT], () => scene.run(this.#aftermath.review()));
  }

  #hear(events: readonly Event[]): void {
    if (this.#session.origin === "replay") this.#story.skip();
    if (events.length > 0) {
      this.#complaint = undefined;
      this.#station.ownView.release();
    }
    this.#story.add(events);
    this.#story.addRemarks(this.#peer?.remarks ?? []);
    this.#seats.follow();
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
    else if (key.name === "tab") this.#swapSeas();
    else if (key.name === REVIEW_HINT.press && this.#aftermath.canReview)
      scene.run(this.#aftermath.review());
    else if (mode === "passing" && key.name === "enter") this.#seats.cover();
    else if (mode === "firing") return this.#actWhileFiring(key);
    return undefined;
  }

  #actWhileFiring(key: Key): Refused | undefined {
    const station = this.#station;
    const wasLookingAway = this.#isLookingHome;
    this.#looksHome = false;
    if (key.name === "%") {
      if (this.#session.inRoom) return new Refused(NO_COACH);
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

  #swapSeas(): void {
    this.#looksHome = !this.#looksHome && this.#canSwap;
  }

  #uncover(): void {
    if (this.#seats.uncover()) this.#looksHome = false;
  }

  #ownSea(): SeaContents {
    const station = this.#station;
    const { seat, placing, ownView } = station;
    if (this.#mode !== "placing") {
      // Either player may watch a hot-seat game that is not yet finished.
      const isSecret = this.#mode === "watching" && this.#narrator.isHotSeat;
      return this.#seas.watched(seat, isSecret ? null : station.fleetOnShow, ownView);
    }
    const click = (cell: Cell): void => {
      const placed = placing.ships.length;
      this.#acted(placing.click(cell));
      // The next ship may start out of sight.
      if (placing.ships.length > placed) ownView.release();
    };
    return { ...this.#seas.placing(station), click };
  }

  #enemySea(): SeaContents {
    const station = this.#station;
    if (this.#mode !== "firing") {
      // At the end, the fleet waits for the last shot to land.
      const { phase, enemy: seen } = this.#table.view();
      const revealed = this.#mode === "over" || phase !== "over" ? seen.ships : null;
      return this.#seas.watched(opponentOf(station.seat), revealed, station.enemyView);
    }
    const click = (cell: Cell, pointer: Pointer): void => {
      this.#story.skip();
      if (this.#mode === "firing") this.#acted(station.aiming.click(cell, pointer));
    };
    return { ...this.#seas.target(station), isActive: station.isToMove, click };
  }

  #prompt(): Prompt | undefined {
    const station = this.#station;
    if (this.#table.outcome()) return undefined;
    if (this.#complaint) return { text: this.#complaint.reason, tone: "refusing" };
    switch (this.#mode) {
      case "placing":
        return station.placing.prompt;
      case "firing":
        if (this.#isLookingHome) return { text: "This is your own sea.", tone: "waiting" };
        return station.firingPrompt(this.#seas.chanceAtCursor(station));
      case "passing": {
        const next = this.#narrator.name(this.#table.seat);
        return { text: phrasesFor(this.#session.scene).passing(next) };
      }
      case "watching":
        if (!this.#session.inRoom) return undefined;
        return { text: this.#narrator.awaited(this.#table.events), tone: "waiting" };
      default:
        return undefined;
    }
  }
}
