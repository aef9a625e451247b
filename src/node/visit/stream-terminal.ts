// A pair of streams as a visit's terminal: full screen, or plain.

import type { StandIn } from "../../ui/ascii.ts";
import type { Lifetime } from "../../ui/lifetime.ts";
import { printableLines } from "../print.ts";
import { StreamLines } from "./stream-lines.ts";
import { type ScreenOptions, StreamScreen } from "./stream-screen.ts";
import type { Streams } from "./streams.ts";
import { plainVoice, type Surroundings, screenVoice, type Voice } from "./voice.ts";

export interface TerminalOptions {
  readonly streams: Streams;
  /** Without it, the visit is in plain mode. */
  readonly screen: ScreenOptions | undefined;
  /** Whether plain mode's lines are to be heard. */
  readonly spoken?: boolean;
  /** For lines of text, where not every glyph can be shown. */
  readonly standIn?: StandIn;
}

export interface StreamTerminal {
  readonly voice: Voice;
  readonly lines: StreamLines;
  /** Undefined in plain mode. */
  readonly full: { readonly screen: StreamScreen; readonly around: Surroundings } | undefined;
}

/** `lifetime` ends if the streams do. */
export function openTerminal(options: TerminalOptions, lifetime: Lifetime): StreamTerminal {
  const { streams, standIn } = options;
  const disconnected = (): void => lifetime.end({ why: "disconnected" });
  streams.output.on("error", disconnected).on("close", disconnected);
  // In plain mode a failed input is only the end of input, but a stream's error needs a listener.
  streams.input.on("error", () => {});
  const lines = new StreamLines(streams, lifetime, standIn);
  if (!options.screen) return { voice: plainVoice(lines, options.spoken), lines, full: undefined };

  streams.input.on("end", disconnected).on("close", disconnected);
  // It gives the terminal back first of all, so what is left for the end is printed there.
  const screen = new StreamScreen(streams, lifetime, options.screen);
  const kept = new Set<string>();
  const around: Surroundings = {
    copy: (text) => screen.copy(text),
    keepInSight(text) {
      if (kept.has(text)) return;
      kept.add(text);
      lifetime.atEnd(() => streams.output.write(printableLines(`${text}\n`, standIn)));
    },
    remarkAtEnd: (message) => lifetime.atEnd(() => lines.remark(message)),
  };
  return { voice: screenVoice(screen.stage, around), lines, full: { screen, around } };
}
