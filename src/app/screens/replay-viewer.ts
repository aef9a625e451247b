import { Timers } from "../../engine/clock.ts";
import { seededRandom } from "../../engine/random.ts";
import { ReplayTable } from "../../engine/replay-table.ts";
import type { GameScreen } from "../../kit/play.ts";
import { Settings } from "../../kit/settings.ts";
import type { Canvas } from "../../ui/canvas.ts";
import { centred, type Size } from "../../ui/geometry.ts";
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
import { Playback } from "./replay-playback.ts";
import { roomForRemarks, StepRemarks } from "./replay-remarks.ts";

/** Plays a record on its game's own screen. */
export class ReplayViewer implements Screen {
  readonly #scene: Scene;
  readonly #close: () => void;
  readonly #opened: OpenRecord;
  readonly #playback: Playback;
  #screen: GameScreen;
  #screenTimers: Timers | undefined;
  /** As last asked. The game may work it out from its room, which in turn depends on it. */
  #minimum: Size | undefined;
  #isOpeningReview = false;
  #showsRemarks: boolean;

  constructor(scene: Scene, close: () => void, opened: OpenRecord) {
    this.#scene = scene;
    this.#close = close;
    this.#opened = opened;
    this.#showsRemarks = this.#hasRemarks;
    this.#playback = new Playback(opened, scene, () => this.#reopenScreen());
    this.#screen = this.#openScreen();
    this.#playback.play();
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
    canvas.hotspot(canvas.bounds, () => this.#playback.togglePlay());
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
      { keys: "Space", does: this.#playback.isPlaying ? "pause" : "play", press: "space" },
      ...this.#extras.map(({ does, press }) => ({ keys: press.toUpperCase(), does, press })),
      { keys: "←→", does: "step" },
      { keys: "↑↓", does: "speed" },
      { keys: "Home/End", does: "jump" },
      HELP_HINT,
      escapeHint("back"),
    ];
  }

  touch(): TouchControls {
    const play = button(this.#playback.isPlaying ? "Pause" : "Play", "space");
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
    const playback = this.#playback;
    const name = directionOf(key, ["q"]) ?? key.name;
    if (name === "escape" || name === "q") this.#close();
    else if (name === "space" || name === "enter") playback.togglePlay();
    else if (name === "up" || name === "+") playback.changeSpeed(2);
    else if (name === "down" || name === "-") playback.changeSpeed(1 / 2);
    else if (name === "left") playback.stopAt(playback.step - 1);
    else if (name === "right") playback.stopAt(playback.step + 1);
    else if (name === "home" || name === "[") playback.stopAt(0);
    else if (name === "end" || name === "]") playback.stopAt(playback.length);
    else if (name === "r" && this.#canReview) this.#scene.run(this.#review());
    else if (name === "v" && this.#canReveal) this.#toggleReveal();
    else if (name === "n" && this.#hasRemarks) this.#toggleRemarks();
    else if (name === "m" && this.#hasRemarks) this.#readRemarks();
    else if (name === "tab" && this.#hasRemarks) this.#stopAtNextRemark();
    else if (name === "?") void this.#scene.show(replayHelp(this.#opened.game, this.#opened.play));
  }

  pause(): void {
    this.#playback.pause();
  }

  closed(): void {
    this.#screenTimers?.end();
    this.#playback.table.forgetListeners();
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
    const { step, length, speed, isPlaying } = this.#playback;
    drawReplayBar(row, {
      step,
      length,
      speed,
      isPlaying,
      color: this.#opened.game.color,
      togglePlay: () => this.#playback.togglePlay(),
      seek: (step) => this.#playback.stopAt(step),
    });
  }

  /** The keys that only some records have. */
  get #extras(): { does: string; press: string }[] {
    const { isOpen } = this.#playback.table;
    return [
      ...(this.#canReveal ? [{ does: isOpen ? "hide" : "reveal", press: "v" }] : []),
      ...(this.#hasRemarks ? [{ does: "notes", press: "n" }] : []),
      ...(this.#canReview ? [{ does: "review", press: "r" }] : []),
    ];
  }

  get #hasRemarks(): boolean {
    return (this.#opened.record.remarks?.length ?? 0) > 0;
  }

  get #remarks(): StepRemarks {
    const { record, match } = this.#opened;
    const { step, position, nextPosition } = this.#playback;
    return new StepRemarks(record, match.moves, step === 0 ? 0 : position, nextPosition);
  }

  /** Where a person played, or may play on, a replay keeps their secrets. */
  get #canReveal(): boolean {
    const { match, record } = this.#opened;
    const isOfBots = record.players.every(({ kind }) => kind === "bot");
    return isOfBots && match.outcome() !== undefined && "openView" in match.rulebook.rules;
  }

  #toggleReveal(): void {
    const { table } = this.#playback;
    table.isOpen = !table.isOpen;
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
    const { nextPosition } = this.#playback;
    const next = this.#opened.record.remarks?.find(
      ({ movesPlayed }) => movesPlayed >= nextPosition,
    );
    if (next) this.#playback.stopAtMove(next.movesPlayed);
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

  #reopenScreen(): void {
    this.closed();
    this.#screen = this.#openScreen();
  }

  #openScreen(): GameScreen {
    const outer = this.#scene;
    const gameRoom = (): Size => this.#gameRoom;
    this.#screenTimers = new Timers(outer);
    return this.#opened.play.screen({
      table: this.#playback.table,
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
