// A race on the full screen: the player's game with the standings beside it, or else their page.

import type { Cancel } from "../../../engine/clock.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import { enterHint, escapeHint, HELP_HINT } from "../../../ui/hints.ts";
import type { Key } from "../../../ui/keys.ts";
import type { Hint, Scene, Screen, TouchControls } from "../../../ui/screen.ts";
import { ScreenFamily } from "../../../ui/screen-family.ts";
import { truncateLine } from "../../../ui/styled-text.ts";
import { capitalised } from "../../../ui/text.ts";
import { button, TYPING_TOUCH } from "../../../ui/touch.ts";
import { leaveTable } from "../at-table.ts";
import { CHAT_KEY, ChatPanel, TYPING_HINTS } from "../chat/panel.ts";
import { Ticker } from "../chat/ticker.ts";
import { connectionInWords } from "../play/table-status.ts";
import { drawFooter, drawSide, drawStrip, hasRoomForChat } from "./beside.ts";
import { type Layout, layOut, withRoom } from "./layout.ts";
import { LegScreen } from "./leg-screen.ts";
import { type Race, SECOND_MS } from "./race.ts";
import { askRaceMenu, type Choice, confirmEnd, raceHelp, STANDINGS_KEY } from "./race-menu.ts";
import { RacePage } from "./race-page.ts";

export class RaceScreen implements Screen {
  readonly playsOn = true;
  readonly #family = new ScreenFamily();
  readonly #scene: Scene;
  readonly #close: () => void;
  readonly #race: Race;
  readonly #page: RacePage;
  readonly #chat: ChatPanel;
  readonly #ticker: Ticker;
  readonly #stopListening: Cancel;
  #shown: LegScreen | undefined;
  #wantsPage = false;
  #pageSince = 0;
  /** When the leg on show was played out. */
  #resultSince: number | undefined;
  #wasOver = false;
  #cancelTick: Cancel | undefined;

  constructor(scene: Scene, close: () => void, race: Race) {
    this.#scene = this.#family.adopt(scene);
    this.#close = close;
    this.#race = race;
    this.#page = new RacePage(race);
    this.#chat = new ChatPanel(race.client);
    this.#ticker = new Ticker(race.client, scene);
    this.#stopListening = race.listen(() => this.#follow());
    this.#follow();
  }

  draw(canvas: Canvas): void {
    const playing = this.#playing;
    const drawChat = (area: Canvas): void => this.#chat.draw(area, "Chat", this.#scene.isTouch);
    if (!playing) {
      this.#page.draw(canvas, drawChat);
      return;
    }
    const { game, side, strip } = this.#layout;
    const open = (): void => {
      this.#wantsPage = true;
    };
    playing.draw(canvas.region(game));
    if (side) drawSide(canvas.region(side), this.#race, drawChat, open);
    if (strip) drawStrip(canvas.region(strip), this.#race, open);
  }

  get footer(): ((canvas: Canvas) => void) | undefined {
    const notice = this.#notice;
    if (notice) return (row) => row.text(1, 0, truncateLine(notice, row.width - 1));
    const isNeeded = this.#playing && (!this.#layout.side || this.#race.isOver);
    return isNeeded ? (canvas) => drawFooter(canvas, this.#race) : undefined;
  }

  key(key: Key): void {
    const playing = this.#playing;
    if (this.#chat.isTyping) this.#warnOf(this.#chat.key(key));
    else if (playing?.captures(key)) playing.key(key);
    else if (key.name === CHAT_KEY) this.#openChat();
    else if (key.name === "?") this.#showHelp();
    else if (key.name === STANDINGS_KEY) this.#wantsPage = playing !== undefined;
    else if (!playing) this.#pageKey(key);
    else if (playing.hasResult && key.name === "enter") this.#race.goOn();
    else if (key.name === "escape") this.#obey(askRaceMenu(this.#scene, this.#race));
    else playing.key(key);
  }

  paste(text: string): void {
    if (this.#chat.isTyping) this.#chat.paste(text);
    else this.#playing?.game.paste?.(text);
  }

  hints(): readonly Hint[] {
    if (this.#notice) return [];
    if (this.#chat.isTyping) return TYPING_HINTS;
    const playing = this.#playing;
    const own = playing?.hasResult ? [] : (playing?.game.hints() ?? []);
    // A short row keeps its last hints, and there these keys are the only way to the others.
    const leadsAway = ({ press }: Hint): number =>
      Number(
        playing?.hasResult === false &&
          !this.#layout.side &&
          (press === CHAT_KEY || press === STANDINGS_KEY),
      );
    const shared = this.#controls().sort((a, b) => leadsAway(a) - leadsAway(b));
    // Where the game has a use for one of the race's keys, as for Esc, its hint takes that place.
    return [
      ...own.filter(({ press }) => !shared.some((hint) => press && hint.press === press)),
      ...shared.map((hint) => own.find(({ press }) => press && press === hint.press) ?? hint),
    ];
  }

  touch(): TouchControls {
    if (this.#chat.isTyping) return TYPING_TOUCH;
    const playing = this.#playing;
    const own = playing?.hasResult ? [] : (playing?.game.touch?.().rows ?? []);
    const pressed = own.flat().map(({ press }) => press.join());
    const shared = this.#controls().flatMap(({ does, press }) =>
      press && !pressed.includes(press) ? [button(capitalised(does), press)] : [],
    );
    return { rows: [...own, shared] };
  }

  pause(): void {
    this.#shown?.game.pause?.();
  }

  closed(): void {
    this.#stopListening();
    this.#family.closeAll();
    this.#shown?.close();
  }

  get #layout(): Layout {
    return layOut(this.#scene.room, this.#race.play.leastWidth, this.#race.racers.length);
  }

  /** The leg, if that is what is to be seen. A line of chat may need the page, to be typed on. */
  get #playing(): LegScreen | undefined {
    const needsPage = this.#chat.isTyping && !hasRoomForChat(this.#layout.side);
    return this.#wantsPage || needsPage ? undefined : this.#shown;
  }

  /** What takes the place of the hints for a while. */
  get #notice(): Line | undefined {
    const cut = connectionInWords(this.#race.client);
    return cut ? [[`○ ${cut}`, { color: "danger", bold: true }]] : this.#ticker.line;
  }

  /** Besides the game's own. */
  #controls(): Hint[] {
    const race = this.#race;
    const playing = this.#playing;
    const chat = race.client.state.hasChat
      ? [{ keys: CHAT_KEY, does: "chat", press: CHAT_KEY }]
      : [];
    if (playing?.hasResult) {
      const next = race.isRacing ? `next ${race.play.leg}` : "standings";
      return [...chat, escapeHint("menu"), enterHint(next)];
    }
    if (playing) {
      const standings = { keys: STANDINGS_KEY, does: "standings", press: STANDINGS_KEY };
      return [...chat, standings, HELP_HINT, escapeHint("menu")];
    }
    return [
      ...(race.mayRematch ? [enterHint(race.me ? "rematch" : "another race")] : []),
      ...(this.#mayStop ? [{ keys: "E", does: "end the race", press: "e" }] : []),
      ...(this.#page.scroller.overflows ? [{ keys: "↑↓", does: "scroll" }] : []),
      ...chat,
      HELP_HINT,
      escapeHint(this.#wantsPage ? "back" : "leave"),
    ];
  }

  get #mayStop(): boolean {
    const { isHost, isOver, hasStake } = this.#race;
    return isHost && !isOver && !hasStake && !this.#shown;
  }

  #pageKey(key: Key): void {
    const [scene, race] = [this.#scene, this.#race];
    // The Enter that put a result away may come twice, and bots agree to a rematch at once.
    const hasSeenPage = scene.now() - this.#pageSince >= SECOND_MS;
    if (this.#wantsPage && ["escape", "enter"].includes(key.name)) this.#wantsPage = false;
    else if (key.name === "escape") this.#obey(confirmEnd(scene, race, "Leave the table"));
    else if (key.name === "e" && this.#mayStop) this.#obey(confirmEnd(scene, race, "End the race"));
    else if (key.name === "enter" && race.mayRematch && hasSeenPage) this.#ask("rematch");
    else this.#page.scroller.key(key);
  }

  #showHelp(): void {
    void this.#scene.show(raceHelp(this.#race));
  }

  #obey(choice: Promise<Choice | undefined>): void {
    const obey = async (picked: Choice | undefined): Promise<void> => {
      if (picked === "help") this.#showHelp();
      else if (picked === "standings") this.#wantsPage = this.#shown !== undefined;
      else if (picked === "leave") await leaveTable(this.#race.client);
      else if (picked) this.#ask(picked);
    };
    this.#scene.run(choice.then(obey));
  }

  #openChat(): void {
    this.#ticker.dismiss();
    this.#ticker.warn(this.#chat.open());
  }

  #ask(type: "resign" | "stop" | "rematch"): void {
    this.#warnOf(this.#race.client.ask({ type }).then((refusal) => refusal?.message));
  }

  #warnOf(refusal: Promise<string | undefined>): void {
    this.#scene.run(refusal.then((reason) => this.#ticker.warn(reason)));
  }

  #follow(): void {
    const race = this.#race;
    if (race.leg !== this.#shown?.leg) this.#showLeg();
    if (race.leg?.isPlayedOut) {
      const now = this.#scene.now();
      this.#resultSince ??= now;
      // The finish takes the place of a card that has been seen, but not of the one that caused it.
      if (race.isOver && !this.#wasOver && now - this.#resultSince >= SECOND_MS) {
        race.goOn();
        return;
      }
    }
    this.#wasOver = race.isOver;
    this.#shown?.catchUp();
    this.#ticker.update(!this.#playing || hasRoomForChat(this.#layout.side));
    this.#tick();
    this.#scene.redraw();
    if (!race.table) this.#close();
  }

  #showLeg(): void {
    const race = this.#race;
    const { leg } = race;
    const scene = withRoom(this.#scene, () => this.#layout.game);
    this.#shown?.close();
    this.#wantsPage = false;
    this.#pageSince = scene.now();
    this.#resultSince = undefined;
    this.#shown =
      leg &&
      new LegScreen(race, leg, {
        scene,
        showHelp: () => this.#showHelp(),
        quit: () => this.#obey(confirmEnd(this.#scene, race, "Leave the table")),
      });
  }

  /** Any timer redraws, and so moves the clock on. */
  #tick(): void {
    this.#cancelTick?.();
    this.#cancelTick = this.#scene.after(this.#race.msToNextSecond, () => this.#tick());
  }
}
