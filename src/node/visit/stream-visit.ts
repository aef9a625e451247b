// A visit over any pair of streams. A process can hold any number of them.

import { openVisit, type Visit, type VisitOptions } from "../../app/visit.ts";
import type { Network } from "../../net/connection.ts";
import type { StandIn } from "../../ui/ascii.ts";
import { Lifetime } from "../../ui/lifetime.ts";
import { FileStorage } from "../file-storage.ts";
import { nodeMachine, systemClock } from "../machine.ts";
import { printableLines } from "../print.ts";
import { StreamLines } from "./stream-lines.ts";
import { type ScreenOptions, StreamScreen } from "./stream-screen.ts";
import type { Streams } from "./streams.ts";

export interface StreamVisitOptions
  extends Pick<VisitOptions, "piped" | "files" | "openBot" | "door"> {
  readonly streams: Streams;
  readonly dataFolder: string;
  /** Without it, the visit is in plain mode. */
  readonly screen: ScreenOptions | undefined;
  /** Whether plain mode's lines are to be heard. */
  readonly spoken?: boolean;
  /** For lines of text, where not every glyph can be shown. */
  readonly standIn?: StandIn;
  /** Whether its games may listen on ports and call other machines. */
  readonly hasNetwork?: boolean;
}

/** Run something under its `lifetime`, which then says how the visit ended. */
export function streamVisit(options: StreamVisitOptions): Visit {
  const { streams, piped, files, openBot, door } = options;
  const lifetime = new Lifetime(systemClock);
  const disconnected = (): void => lifetime.end({ why: "disconnected" });
  streams.output.on("error", disconnected).on("close", disconnected);
  // In plain mode a failed input is only the end of input, but a stream's error needs a listener.
  streams.input.on("error", () => {});
  if (options.screen) streams.input.on("end", disconnected).on("close", disconnected);

  const loadNetwork = async (): Promise<Network> =>
    (await import("../network.ts")).networkFor(lifetime);
  const visit: Visit = openVisit({
    ...voiceOf(options, lifetime),
    machine: nodeMachine,
    lifetime,
    storage: new FileStorage(options.dataFolder, (error) => visit.data.failedToSave(error)),
    piped,
    files,
    openBot,
    door,
    loadNetwork: options.hasNetwork ? loadNetwork : undefined,
  });
  return visit;
}

function voiceOf(
  { streams, standIn, spoken, screen: screenOptions }: StreamVisitOptions,
  lifetime: Lifetime,
): Pick<VisitOptions, "terminal" | "notify" | "share" | "copy" | "keepInSight"> {
  const lines = new StreamLines(streams, lifetime, standIn);
  if (!screenOptions) {
    return {
      terminal: { kind: "plain", lines, spoken },
      notify: (message) => lines.remark(message),
      share(text) {
        lines.say(text);
        return "";
      },
    };
  }
  // It gives the terminal back first of all, so what is left for the end is printed there.
  const screen = new StreamScreen(streams, lifetime, screenOptions);
  const kept = new Set<string>();
  const keepInSight = (text: string): void => {
    if (kept.has(text)) return;
    kept.add(text);
    lifetime.atEnd(() => streams.output.write(printableLines(`${text}\n`, standIn)));
  };
  return {
    terminal: { kind: "screen", stage: screen.stage },
    notify(message) {
      screen.stage.notify(message);
      lifetime.atEnd(() => lines.remark(message));
    },
    keepInSight,
    share(text) {
      keepInSight(text);
      return "This is printed again when you quit, ready to copy.";
    },
    copy(text) {
      screen.copy(text);
      // A terminal does not answer, and not all of them obey.
      return "Copied, if this terminal allows it. It is printed when you quit, too.";
    },
  };
}
