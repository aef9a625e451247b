import type { Cancel } from "../../engine/clock.ts";
import { Timers } from "../../engine/clock.ts";
import { seededRandom } from "../../engine/random.ts";
import { ReplayTable } from "../../engine/replay-table.ts";
import type { AnyTypes } from "../../kit/game.ts";
import type { GameScreen } from "../../kit/play.ts";
import { Settings } from "../../kit/settings.ts";
import type { Canvas } from "../../ui/canvas.ts";
import { centred, clamp, type Size } from "../../ui/geometry.ts";
import { escapeHint, HELP_HINT } from "../../ui/hints.ts";
import { directionOf, type Key } from "../../ui/keys.ts";
import { shapeOf } from "../../ui/layout.ts";
import {
  type Hint,
  type Scene,
  type Screen,
  SMALLEST_SIZES,
  type TouchControls,
} from "../../ui/screen.ts";
import { capitalised } from "../../ui/text.ts";
import { button } from "../../ui/touch.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import type { OpenRecord } from "../files/record-file.ts";
import { NO_DRAFT, NO_RECORDS } from "../playing/game-keeper.ts";
import { drawResultCard } from "../playing/result-card.ts";
import { replayHelp } from "./help-pages.ts";
import { drawReplayBar } from "./replay-bar.ts";
import { roomForRemarks, StepRemarks } from "./replay-remarks.ts";

const SLOWEST = 1 / 4;
const FASTEST = 1024;
const SHORTEST_FRAME_MS = 33;

/** Plays a record on its game's own screen. Going back builds the game again from its start. */
export class ReplayViewer implements Screen {
  readonly #scene: Scene;
  readonly #close: () => void;
  readonly #opened: OpenRecord;
  /** How many moves have been played at each step. */
  readonly #steps: readonly number[];
  #step = 0;
  #table: ReplayTable<AnyTypes>;
  #screen: GameScreen;
  #screenTimers: Timers | undefined;
  /** As last asked. The game may work it out from its room, which in turn depends on it. */
  #minimum: Size | undefined;
  #speed = 1;
  #isOpeningReview = false;
  #showsRemarks: boolean;
  #cancelTick: Cancel | undefined;

  constructor(scene: Scene, close: () => void, opened: OpenRecord) {
    this.#scene = scene;
    this.#close = close;
    this.#opened = opened;
    const { moves } = opened.match;
    const stops = moves.flatMap((move, position) =>
      opened.play.isIncidental?.(move) ? [] : position,
    );
    this.#showsRemarks = this.#hasRemarks;
    this.#steps = [...stops, moves.length];
    this.#table = new ReplayTable(opened.match, opened.record.players, this.#position);
    this.#screen = this.#openScreen();
    this.#tick();
  }

  get minimum(): Size | undefined {
    this.#minimum = this.#screen.minimum;
    return this.#minimum;
  }

  /** The bar shares the hints' row, if the game cannot spare it one. */
  get footer(): Screen["footer"] {
    return this.#hasRowForBar ? undefined : (row) => this.#drawBar(row);
  }

  draw(canvas: Canvas): void {
    const room = this.#gameRoom;
    const game = canvas.region(centred(this.#screen.size?.(room) ?? room, room));
    this.#screen.draw(game);
    const card = this.#screen.result();
    if (card) drawResultCard(game, card, 1);
    // Covers the game's own hotspots.
    canvas.hotspot(canvas.bounds, () => this.#togglePlay());
    if (this.#showsRemarks) {
      const area = canvas.region(roomForRemarks(this.#roomAboveBar).remarks);
      this.#remarks.draw(area, this.#scene.isTouch ? "tap for all" : "M for all");
      area.hotspot(area.bounds, () => this.#readRemarks());
    }
    if (this.#hasRowForBar)
      this.#drawBar(canvas.region({ ...canvas.bounds, y: canvas.height - 1, height: 1 }));
  }

  hints(): readonly Hint[] {
    return [
      { keys: "Space", does: this.#cancelTick ? "pause" : "play", press: "space" },
      ...this.#extras.map(({ does, press }) => ({ keys: press.toUpperCase(), does, press })),
      { keys: "←→", does: "step" },
      { keys: "↑↓", does: "speed" },
      { keys: "Home/End", does: "jump" },
      HELP_HINT,
      escapeHint("back"),
    ];
  }

  touch(): TouchControls {
    const play = button(this.#cancelTick ? "Pause" : "Play", "space");
    return {
      rows: [
        [
          button("Start", "home"),
          button("←", "left"),
          play,
          button("→", "right"),
          button("End", "end"),
        ],
        [
          button("Back", "escape"),
          button("Help", "?"),
          button("Slower", "down"),
          button("Faster", "up"),
        ],
        this.#extras.map(({ does, press }) => button(capitalised(does), press)),
      ].filter((row) => row.length > 0),
    };
  }

  key(key: Key): void {
    // The review is still loading, and must not open over whatever Esc would lead to.
    if (this.#isOpeningReview) return;
    const name = directionOf(key, ["q"]) ?? key.name;
    if (name === "escape" || name === "q") this.#close();
    else if (name === "space" || name === "enter") this.#togglePlay();
    else if (name === "up" || name === "+") this.#changeSpeed(2);
    else if (name === "down" || name === "-") this.#changeSpeed(1 / 2);
    else if (name === "left") this.#stopAt(this.#step - 1);
    else if (name === "right") this.#stopAt(this.#step + 1);
    else if (name === "home" || name === "[") this.#stopAt(0);
    else if (name === "end" || name === "]") this.#stopAt(this.#length);
    else if (name === "r" && this.#canReview) this.#scene.run(this.#review());
    else if (name === "v" && this.#canReveal) this.#toggleReveal();
    else if (name === "n" && this.#hasRemarks) this.#toggleRemarks();
    else if (name === "m" && this.#hasRemarks) this.#readRemarks();
    else if (name === "tab" && this.#hasRemarks) this.#stopAtNextRemark();
    else if (name === "?") void this.#scene.show(replayHelp(this.#opened.game, this.#opened.play));
  }

  pause(): void {
    this.#cancelTick?.();
    this.#cancelTick = undefined;
  }

  closed(): void {
    this.#screenTimers?.end();
    this.#table.forgetListeners();
    this.#screen.closed?.();
  }

  /** Whether the game has the same layout in one row less. */
  get #hasRowForBar(): boolean {
    const { room } = this.#scene;
    const less = { ...room, height: room.height - 1 };
    const needs = this.#minimum ? [this.#minimum] : SMALLEST_SIZES;
    const fits = needs.some(({ width, height }) => less.width >= width && less.height >= height);
    return fits && shapeOf(less) === shapeOf(room);
  }

  get #gameRoom(): Size {
    return this.#showsRemarks ? roomForRemarks(this.#roomAboveBar).game : this.#roomAboveBar;
  }

  get #roomAboveBar(): Size {
    const { room } = this.#scene;
    return this.#hasRowForBar ? { ...room, height: room.height - 1 } : room;
  }

  #drawBar(row: Canvas): void {
    drawReplayBar(row, {
      step: this.#step,
      length: this.#length,
      speed: this.#speed,
      isPlaying: this.#cancelTick !== undefined,
      color: this.#opened.game.color,
      togglePlay: () => this.#togglePlay(),
      seek: (step) => this.#stopAt(step),
    });
  }

  get #length(): number {
    return this.#steps.length - 1;
  }

  get #position(): number {
    return this.#steps[this.#step] ?? 0;
  }

  /** The keys that only some records have. */
  get #extras(): { does: string; press: string }[] {
    return [
      ...(this.#canReveal ? [{ does: this.#table.isOpen ? "hide" : "reveal", press: "v" }] : []),
      ...(this.#hasRemarks ? [{ does: "notes", press: "n" }] : []),
      ...(this.#canReview ? [{ does: "review", press: "r" }] : []),
    ];
  }

  get #hasRemarks(): boolean {
    return (this.#opened.record.remarks?.length ?? 0) > 0;
  }

  get #remarks(): StepRemarks {
    const { record, match } = this.#opened;
    const next = this.#steps[this.#step + 1] ?? Number.POSITIVE_INFINITY;
    return new StepRemarks(record, match.moves, this.#step === 0 ? 0 : this.#position, next);
  }

  /** Where a person played, or may play on, a replay keeps their secrets. */
  get #canReveal(): boolean {
    const { match, record } = this.#opened;
    const isOfBots = record.players.every(({ kind }) => kind === "bot");
    return isOfBots && match.outcome() !== undefined && "openView" in match.rulebook.rules;
  }

  #toggleReveal(): void {
    this.#table.isOpen = !this.#table.isOpen;
    this.#reopenScreen();
  }

  #toggleRemarks(): void {
    this.#showsRemarks = !this.#showsRemarks;
    this.#reopenScreen();
  }

  #readRemarks(): void {
    const { title, text, isEmpty } = this.#remarks;
    if (!isEmpty) void this.#scene.show(choose({ title, message: text }, ["OK"]));
  }

  #stopAtNextRemark(): void {
    const from = this.#steps[this.#step + 1] ?? Number.POSITIVE_INFINITY;
    const next = this.#opened.record.remarks?.find(({ movesPlayed }) => movesPlayed >= from);
    if (next) this.#stopAt(this.#steps.findLastIndex((position) => position <= next.movesPlayed));
  }

  get #canReview(): boolean {
    const { play, match } = this.#opened;
    return play.review !== undefined && match.outcome() !== undefined;
  }

  async #review(): Promise<void> {
    const { play, match, record } = this.#opened;
    this.#isOpeningReview = true;
    const screen = await play.review?.(new ReplayTable(match, record.players, match.moves.length));
    this.#isOpeningReview = false;
    if (screen) await this.#scene.show(screen);
  }

  #togglePlay(): void {
    if (this.#cancelTick) {
      this.pause();
      return;
    }
    if (this.#step === this.#length) this.#stopAt(0);
    this.#tick();
  }

  #changeSpeed(factor: number): void {
    this.#speed = clamp(this.#speed * factor, SLOWEST, FASTEST);
    if (!this.#cancelTick) return;
    this.pause();
    this.#tick();
  }

  #tick(): void {
    const msPerMove = this.#opened.play.replayPaceMs / this.#speed;
    const moves = Math.ceil(SHORTEST_FRAME_MS / msPerMove);
    this.#cancelTick = this.#scene.after(moves * msPerMove, () => {
      this.#goTo(this.#step + moves);
      // Animations cannot keep up with a fast replay, so it shows only where things stand.
      if (this.#speed > 1) this.#reopenScreen();
      if (this.#step < this.#length) this.#tick();
      else this.pause();
    });
  }

  #stopAt(wanted: number): void {
    this.pause();
    this.#table.forgetListeners();
    this.#goTo(wanted);
    this.#reopenScreen();
  }

  #goTo(step: number): void {
    this.#step = clamp(step, 0, this.#length);
    if (this.#position < this.#table.position) {
      const { isOpen } = this.#table;
      this.#table = new ReplayTable(
        this.#opened.match,
        this.#opened.record.players,
        this.#position,
      );
      this.#table.isOpen = isOpen;
    }
    this.#table.playTo(this.#position);
  }

  #reopenScreen(): void {
    this.closed();
    this.#screen = this.#openScreen();
  }

  #openScreen(): GameScreen {
    const outer = this.#scene;
    const gameRoom = (): Size => this.#gameRoom;
    this.#screenTimers = new Timers(outer);
    return this.#opened.play.screen({
      table: this.#table,
      settings: new Settings(),
      origin: "replay",
      gameNumber: 1,
      streak: 0,
      random: seededRandom("replay"),
      wasOnAutopilot: false,
      ...NO_RECORDS,
      draft: NO_DRAFT,
      leaving: () => undefined,
      scene: {
        ...outer,
        after: this.#screenTimers.after,
        get room() {
          return gameRoom();
        },
        get isTouch() {
          return outer.isTouch;
        },
      },
      showHelp: () => {},
      quit: this.#close,
    });
  }
}
