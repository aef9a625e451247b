// The game's own screen for one leg, with its result card.

import type { AnyTypes } from "../../../kit/game.ts";
import type { GameScreen, ScreenSession } from "../../../kit/play.ts";
import { Animation } from "../../../ui/animation.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Key } from "../../../ui/keys.ts";
import type { Scene } from "../../../ui/screen.ts";
import { drawResultCard } from "../../playing/result-card.ts";
import type { Leg } from "./leg.ts";
import type { Race } from "./race.ts";

const ENDING_MS = 700;
const MOST_HELD_KEYS = 64;

export class LegScreen {
  readonly leg: Leg;
  readonly game: GameScreen;
  readonly #scene: Scene;
  #ending: Animation | undefined;
  /** Typed while a move was on its way. Each must meet the game as the one before it left it. */
  #held: Key[] = [];

  constructor(
    race: Race,
    leg: Leg,
    around: Pick<ScreenSession<AnyTypes>, "scene" | "showHelp" | "quit">,
  ) {
    this.leg = leg;
    this.#scene = around.scene;
    this.game = race.play.screen({ ...leg.session, ...around });
  }

  get hasResult(): boolean {
    return this.game.result() !== undefined;
  }

  /** Whether the game wants a key that would otherwise open a menu. */
  captures(key: Key): boolean {
    return this.game.captures?.(key) ?? false;
  }

  key(key: Key): void {
    if (this.#held.length < MOST_HELD_KEYS) this.#held.push(key);
    this.#release();
  }

  /** Call it after any news. An answer may lead the game to send more, so it gets to go first. */
  catchUp(): void {
    if (this.#held.length > 0) this.#scene.after(0, () => this.#release());
  }

  close(): void {
    this.#held = [];
    this.game.closed?.();
  }

  draw(canvas: Canvas): void {
    this.game.draw(canvas);
    const card = this.game.result();
    if (!card) return;
    this.#ending ??= new Animation(this.#scene, ENDING_MS);
    // One game is not the race, so it is no victory yet.
    const headline = card.result === "won" ? "WELL DONE!" : "BAD LUCK";
    drawResultCard(canvas, { ...card, headline }, this.#ending.progress);
  }

  #release(): void {
    while (!this.leg.isWaiting) {
      const key = this.#held.shift();
      if (!key) return;
      this.game.key(key);
    }
  }
}
