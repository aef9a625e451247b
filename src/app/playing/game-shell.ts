import type { Cancel } from "../../engine/clock.ts";
import type { AnyTypes, Playable } from "../../kit/game.ts";
import type { GameScreen, Play, Session } from "../../kit/play.ts";
import type { Next, PresentOptions } from "../../kit/services.ts";
import { Animation } from "../../ui/animation.ts";
import type { Canvas } from "../../ui/canvas.ts";
import type { Size } from "../../ui/geometry.ts";
import { enterHint, escapeHint, HELP_HINT } from "../../ui/hints.ts";
import { type Key, keyOf } from "../../ui/keys.ts";
import { shapeOf } from "../../ui/layout.ts";
import type { Hint, Scene, Screen, TouchControls } from "../../ui/screen.ts";
import { capitalised } from "../../ui/text.ts";
import { button, MENU_TOUCH } from "../../ui/touch.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import { gameHelp } from "../screens/help-pages.ts";
import { drawResultCard } from "./result-card.ts";

const ENDING_MS = 700;
/** The key that puts the result card aside, and brings it back. */
const LOOK = "v";

/** One game to put before the player, and the words to put around it. */
export interface Presentation extends Omit<PresentOptions, "leaving"> {
  readonly game: Playable;
  readonly play: Play<AnyTypes>;
  readonly session: Session<AnyTypes>;
  /** Whether the pause menu offers Restart. */
  readonly canRestart?: boolean;
  /** A new best to celebrate, once the game is over. */
  praise(): string | undefined;
  /** What Esc does in place of the pause menu, in a game that cannot be paused. */
  showMenu?(): void;
}

/** What Enter does once the game is over, if that is not simply to play again. */
export function againInWords({
  again,
  play,
  session: { table },
}: Presentation): string | undefined {
  return again ?? (table.outcome() && play.again?.(table));
}

/** What every game's screen has around it: help, the pause menu and the result. */
export class GameShell implements Screen {
  readonly #scene: Scene;
  readonly #close: (next: Next) => void;
  readonly #presentation: Presentation;
  readonly #screen: GameScreen;
  readonly #stopListening: Cancel;
  #ending: Animation | undefined;
  #isCardAside = false;

  constructor(scene: Scene, close: (next: Next) => void, presentation: Presentation) {
    this.#scene = scene;
    this.#close = close;
    this.#presentation = presentation;
    this.#screen = presentation.play.screen({
      ...presentation.session,
      scene,
      showHelp: () => this.showHelp(),
      quit: (next = "leave") => close(next),
    });
    this.#stopListening = presentation.session.table.listen(() => scene.redraw());
  }

  get minimum(): Size | undefined {
    return this.#screen.minimum;
  }

  /** Whether the result is on show. */
  get isOver(): boolean {
    return this.#screen.result() !== undefined;
  }

  size(room: Size): Size {
    return this.#screen.size?.(room) ?? room;
  }

  draw(canvas: Canvas): void {
    this.#screen.draw(canvas);
    this.#noticeEnding();
    const card = this.#screen.result();
    if (card && !(this.#isCardAside && this.#isCardInTheWay))
      drawResultCard(canvas, card, this.#ending?.progress ?? 1, this.#presentation.praise());
  }

  key(key: Key): void {
    if (this.#ending?.running) this.#ending.skip();
    else if (this.#screen.captures?.(key)) this.#screen.key(key);
    else if (key.name === "?") this.showHelp();
    else if (this.#isCardInTheWay && key.name === LOOK) this.#isCardAside = !this.#isCardAside;
    else if (this.isOver && key.name === "enter") this.#goOn();
    else if (this.isOver && key.name === "escape") this.#close("leave");
    else if (key.name === "escape" && !this.#presentation.session.table.outcome()) this.#showMenu();
    else this.#screen.key(key);
    this.#noticeEnding();
  }

  paste(text: string): void {
    this.#screen.paste?.(text);
  }

  hints(): readonly Hint[] {
    const again = againInWords(this.#presentation) ?? "play again";
    const { backTo = "quit" } = this.#presentation;
    const shared = this.isOver
      ? [HELP_HINT, ...(this.#canRepeat ? [enterHint(again)] : []), escapeHint(backTo)]
      : [HELP_HINT, escapeHint(this.#escapeDoes)];
    const isLive = ({ press }: Hint): boolean => !this.#screen.captures?.(keyOf(press ?? ""));
    const look = this.#lookHint.filter(isLive);
    return [...look, ...this.#screen.hints(), ...shared.filter(isLive)];
  }

  /** The game's own controls, and a row for the keys that it leaves out. */
  touch(): TouchControls {
    const own = this.#screen.touch?.() ?? (this.isOver ? { rows: [] } : MENU_TOUCH);
    const pressed = own.rows.flat().map(({ press }) => press.join());
    const shared = [
      button("Help", "?"),
      // Not "View", which is too like a game's "Review".
      ...this.#lookHint.map(() => button(this.#isCardAside ? "Result" : "Peek", LOOK)),
      button(capitalised(this.#escapeDoes), "escape"),
      ...(this.isOver && this.#canRepeat
        ? [button(capitalised(againInWords(this.#presentation) ?? "again"), "enter")]
        : []),
    ].filter(
      ({ press }) =>
        !pressed.includes(press.join()) && !this.#screen.captures?.(keyOf(press.join())),
    );
    return { ...own, rows: [...own.rows, shared].filter((row) => row.length > 0) };
  }

  pause(): void {
    this.#screen.pause?.();
    this.#presentation.session.ticking?.stopTicking();
  }

  /** Esc only pauses, and Esc again resumes, so Back would never get out by that key. */
  back(): void {
    const { showMenu, session } = this.#presentation;
    this.pause();
    // A game that cannot be paused is not saved either, so leaving it takes a choice.
    if (showMenu && !session.table.outcome()) showMenu();
    else this.#close("leave");
  }

  closed(): void {
    this.#stopListening();
    this.#screen.closed?.();
  }

  showHelp(): void {
    void this.#scene.show(gameHelp(this.#presentation.game, this.#presentation.play));
  }

  get #canRepeat(): boolean {
    return this.#presentation.canRepeat?.() ?? true;
  }

  get #escapeDoes(): string {
    if (this.#presentation.showMenu) return this.isOver ? "leave" : "menu";
    return this.isOver ? "menu" : "pause";
  }

  /** In a small room, the card has nowhere to go but over the final position. */
  get #isCardInTheWay(): boolean {
    const shape = shapeOf(this.#scene.room);
    return this.isOver && (shape === "narrow" || shape === "short");
  }

  get #lookHint(): Hint[] {
    const does = this.#isCardAside ? "result" : "view";
    return this.#isCardInTheWay ? [{ keys: LOOK.toUpperCase(), does, press: LOOK }] : [];
  }

  /** Keys typed before the result was seen must not dismiss it, or spill into the next game. */
  #noticeEnding(): void {
    if (this.#ending || !this.isOver) return;
    this.#scene.discardKeys();
    this.#ending = new Animation(this.#scene, ENDING_MS);
  }

  /** In a room, Enter pressed twice must not leave the table at which it has asked for a rematch. */
  #goOn(): void {
    if (this.#canRepeat) this.#close("again");
    else if (!this.#presentation.session.inRoom) this.#close("leave");
  }

  #showMenu(): void {
    if (this.#presentation.showMenu) this.#presentation.showMenu();
    else this.#scene.run(this.#pauseMenu());
  }

  async #pauseMenu(): Promise<void> {
    const { game, session, backTo, canRestart } = this.#presentation;
    // Saved first, so that the dialog can say how that went.
    this.pause();
    const leave = backTo ? `Back to the ${backTo}` : "Quit";
    const dialog = { title: "Paused", message: session.leaving(), color: game.color };
    const options = ["Resume", ...(canRestart ? ["Restart"] : []), "Help", leave];
    const choice = await this.#scene.show(choose(dialog, options));
    if (choice === "Restart") this.#close("restart");
    if (choice === "Help") this.showHelp();
    if (choice === leave) this.#close("leave");
  }
}
