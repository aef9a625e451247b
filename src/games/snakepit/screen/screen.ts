import type { Seat } from "../../../engine/rules.ts";
import type { Table } from "../../../engine/table.ts";
import { SMALLEST_SCREEN } from "../../../field/drawing/layout.ts";
import type { GameScreen, ResultCard, ScreenSession } from "../../../kit/play.ts";
import { Animation } from "../../../ui/animation.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import type { Rect, Size } from "../../../ui/geometry.ts";
import { enterHint } from "../../../ui/hints.ts";
import { arrowOf, directionOf, type Key } from "../../../ui/keys.ts";
import { splitRows } from "../../../ui/layout.ts";
import type { Hint, TouchControls } from "../../../ui/screen.ts";
import { ARROW_BUTTONS, button } from "../../../ui/touch.ts";
import { isIn } from "../rules/turn.ts";
import type { RoundEnded, Snakepit, View } from "../rules/types.ts";
import { headingOf } from "../steering.ts";
import { clearOf, drawBanner, drawCount } from "./banners.ts";
import { type Cast, castOf, numbered } from "./cast.ts";
import { Follower } from "./follower.ts";
import { layOutPit, type PitLayout } from "./layout.ts";
import { LEAST_LOG_HEIGHT, Log } from "./log.ts";
import { drawOverview, roomForOverview } from "./overview.ts";
import type { Progress } from "./phase.ts";
import { Pit } from "./pit.ts";
import { CARD_SIZE, resultCard } from "./result.ts";
import { drawRoster } from "./roster.ts";
import { Starter } from "./starter.ts";
import { exitsIn, lastExits, roundsOf, verdict } from "./story.ts";
import { drawWords, messageFor } from "./words.ts";

/** The last position is left bare for a moment, before the result. */
const ENDING_MS = 900;
const ROOMY_CARD_HEIGHT = 7;
const STEER_HINT = { keys: "←↑↓→", does: "steer" };

export class SnakepitScreen implements GameScreen {
  readonly minimum = SMALLEST_SCREEN;
  readonly closed: () => void;
  readonly #session: ScreenSession<Snakepit>;
  readonly #table: Table<Snakepit>;
  readonly #cast: Cast;
  readonly #pit: Pit;
  readonly #log: Log;
  /** Only where this machine keeps the time. */
  readonly #starter: Starter | undefined;
  /** Absent in a replay. */
  readonly #progress: Progress | undefined;
  #room: Size;
  #laidOut: { readonly size: string; readonly layout: PitLayout } | undefined;
  #cardArea: Rect | undefined;
  #ending: Animation | undefined;

  constructor(session: ScreenSession<Snakepit>) {
    const { table, controls, ticking, scene, origin, inRoom } = session;
    this.#session = session;
    this.#table = table;
    this.#cast = castOf(inRoom ? numbered(table.players) : table.players);
    this.#pit = new Pit(this.#cast);
    this.#log = new Log(this.#cast);
    this.#room = scene.room;
    this.#starter = controls && ticking && new Starter(table, controls, ticking, scene);
    const follower = controls && inRoom && new Follower(table, controls, inRoom, scene);
    this.#progress = this.#starter ?? follower;
    this.closed = table.listen((events) => {
      follower?.follow();
      if (table.outcome()) this.#ending ??= new Animation(scene, ENDING_MS);
      else if (roundsOf(events).length > 0) this.#starter?.endRound();
    });
    if (origin === "new") this.#starter?.go();
  }

  key(key: Key): void {
    const starter = this.#liveStarter;
    const direction = directionOf(key);
    if (direction) this.#liveProgress?.steer(this.#seatSteeredBy(key), direction);
    if (!starter) return;
    if (key.name === "enter") {
      if (this.#canSkip) starter.skip();
      else starter.go();
    } else if (key.name === "space" || key.name === "p") {
      if (starter.phase === "paused") starter.go();
      else starter.pause();
    }
  }

  hints(): readonly Hint[] {
    const phase = this.#liveStarter?.phase;
    if (!phase) return this.#liveProgress && !this.#onlooker ? [STEER_HINT] : [];
    const space = { keys: "Space", does: phase === "paused" ? "go" : "stop", press: "space" };
    if (phase === "break") return [enterHint("next round"), space];
    if (this.#canSkip) return [enterHint("skip to the end"), space];
    if (phase === "skipping") return [space];
    if (this.#people.length === 1) return [STEER_HINT, space];
    return [{ keys: "←↑↓→", does: "player 1" }, { keys: "WASD", does: "player 2" }, space];
  }

  touch(): TouchControls {
    const phase = this.#liveStarter?.phase;
    // The arrows stay while a player is out, so that the board does not move under a thumb.
    const steers = this.#liveProgress && this.#onlooker !== "watching";
    if (!phase) return steers ? { swipes: true, rows: [ARROW_BUTTONS] } : { rows: [] };
    const wait = button(phase === "paused" ? "Go" : "Stop", "space");
    const onward = this.#canSkip ? "Skip" : phase === "break" ? "Next round" : undefined;
    const more = onward ? [button(onward, "enter")] : [];
    return { swipes: true, rows: [ARROW_BUTTONS, [wait, ...more]] };
  }

  pause(): void {
    this.#liveStarter?.pause();
  }

  result(): ResultCard | undefined {
    const outcome = this.#table.outcome();
    if (!outcome || this.#ending?.running) return undefined;
    return { ...resultCard(this.#table, this.#cast, outcome), area: this.#cardArea };
  }

  draw(canvas: Canvas): void {
    this.#pauseIfResized();
    const [cast, progress, { events }] = [this.#cast, this.#liveProgress, this.#table];
    const ended = this.#roundOnShow;
    const view = this.#viewOnShow(ended);
    const layout = this.#layoutFor(view, canvas);
    const exits = exitsIn(events, view.round);
    const heading = (seat: Seat) => progress?.aimOf(seat, view.turn) ?? headingOf(view, seat);
    this.#pit.draw(canvas, layout, { view, exits, headingOf: heading });

    const { roster, overview } = roomForOverview(layout, cast.length, canvas.ascii);
    if (overview) drawOverview(canvas.region(overview), layout.frame, cast, view);
    const spare = drawRoster(canvas, { ...layout, roster }, cast, view);
    this.#drawLogAndPlaceCard(canvas, layout, spare);

    const { isTouch } = this.#session.scene;
    const awaited = this.#session.ticking?.awaited.flatMap((seat) => cast[seat]?.name ?? []) ?? [];
    const moment = {
      awaited,
      view,
      cast,
      exits,
      phase: progress?.phase,
      onlooker: this.#onlooker,
      canSkip: this.#canSkip,
      areBotsAlone: view.snakes.every(
        (snake, seat) => !isIn(snake) || this.#table.players[seat]?.kind === "bot",
      ),
      isTouch,
    };
    const isSettled = this.#table.outcome() ?? (progress?.phase === "paused" ? undefined : ended);
    drawWords(canvas, layout, view, isSettled ? undefined : messageFor(moment));
    this.#drawOverField(canvas, layout, view, ended);
  }

  /** A match has one board, so only the room can change it. */
  #layoutFor({ map: rows, wrap }: View, canvas: Canvas): PitLayout {
    const size = `${canvas.width}x${canvas.height}`;
    if (this.#laidOut?.size !== size) {
      this.#laidOut = { size, layout: layOutPit({ rows, wrap }, this.#cast.length, canvas) };
    }
    return this.#laidOut.layout;
  }

  /** The result goes under the log, or in its place, or else on the board, clear of the heads. */
  #drawLogAndPlaceCard(canvas: Canvas, { field }: PitLayout, spare: Rect | undefined): void {
    let log = spare;
    if (!spare || spare.height < CARD_SIZE.height) {
      this.#cardArea = clearOf([...this.#pit.heads.values()], CARD_SIZE, field, canvas);
    } else if (this.result()) {
      const [above, below] = splitRows(spare, ["fill", ROOMY_CARD_HEIGHT]);
      [log, this.#cardArea] =
        above.height >= LEAST_LOG_HEIGHT ? [above, below] : [undefined, spare];
    }
    if (log) this.#log.draw(canvas, log, this.#table.events);
  }

  #drawOverField(canvas: Canvas, layout: PitLayout, view: View, ended?: RoundEnded): void {
    const progress = this.#liveProgress;
    const heads = [...this.#pit.heads.values()];
    if (ended) {
      const color = this.#cast[ended.winner ?? -1]?.color ?? "warning";
      const why = lastExits(this.#cast, this.#table.events, ended).slice(0, 2);
      const lines: Line[] = [[[verdict(this.#cast, ended), { color, bold: true }]], ...why];
      drawBanner(canvas, layout.field, heads, { lines, color });
    } else if (progress?.phase === "counting" || progress?.phase === "paused") {
      if (progress.phase === "counting") drawCount(canvas, layout.field, heads, progress.count);
      this.#pit.drawTags(canvas, layout, view);
    }
  }

  get #liveStarter(): Starter | undefined {
    return this.#table.outcome() ? undefined : this.#starter;
  }

  get #liveProgress(): Progress | undefined {
    return this.#table.outcome() ? undefined : this.#progress;
  }

  get #onlooker(): "out" | "watching" | undefined {
    const { inRoom } = this.#session;
    if (inRoom?.isWatching) return "watching";
    return inRoom && this.#table.view().snakes[this.#table.seat]?.out ? "out" : undefined;
  }

  get #people(): Seat[] {
    return [...this.#cast.keys()].filter((seat) => this.#cast[seat]?.isPerson);
  }

  get #canSkip(): boolean {
    if (!this.#starter) return false;
    const { snakes } = this.#table.view();
    const isAnyoneIn = snakes.some((snake, seat) => isIn(snake) && this.#cast[seat]?.isPerson);
    return !isAnyoneIn && this.#starter.phase !== "skipping";
  }

  /** A round that has just ended stays on show, though the table has set up the next. */
  get #roundOnShow(): RoundEnded | undefined {
    const last = this.#table.events.at(-1);
    if (last?.type !== "round-ended" || this.#table.outcome()) return undefined;
    return (this.#progress?.isRoundOver ?? this.#table.view().turn === 0) ? last : undefined;
  }

  #viewOnShow(ended: RoundEnded | undefined): View {
    const view = this.#table.view();
    return ended ? { ...view, ...ended.position, round: ended.round, turn: ended.turns } : view;
  }

  /** Of two people, the second has WASD. Every other set of direction keys is the first's. */
  #seatSteeredBy(key: Key): Seat {
    const [first = 0, second = first] = this.#people;
    return !arrowOf(key) && /^[wasd]$/.test(key.place ?? key.name) ? second : first;
  }

  /** The board moves and may change its scale, so the players need a moment to find their snakes. */
  #pauseIfResized(): void {
    const { room } = this.#session.scene;
    const isSame = room.width === this.#room.width && room.height === this.#room.height;
    if (!isSame && this.#liveStarter?.phase === "playing") this.pause();
    this.#room = room;
  }
}
