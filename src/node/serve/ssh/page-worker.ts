// The thread that runs one page of an SSH visitor's launcher, such as a game for one.

import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { openPage } from "../../../app/launcher/launcher.ts";
import { openPlainPage } from "../../../app/launcher/plain-launcher.ts";
import { openVisit, type Visit } from "../../../app/visit.ts";
import { Lifetime } from "../../../ui/lifetime.ts";
import { Stage } from "../../../ui/stage.ts";
import { nodeMachine, systemClock } from "../../machine.ts";
import { plainVoice, screenVoice, type Voice } from "../../visit/voice.ts";
import { giveWayToTicks } from "../thread-priority.ts";
import { MAX_STORED_BYTES } from "./limits.ts";
import { lookOf } from "./look.ts";
import type { FromPage, PageJob, ToPage } from "./page-messages.ts";
import { RationedStorage } from "./rationed-storage.ts";
import { RelayedLines } from "./relayed-lines.ts";

/** What a page leaves unused goes back to the menu, and so perhaps on to another page, and back. */
const MAX_TYPED_AHEAD = 200;

interface Face {
  readonly voice: Voice;
  hear(message: ToPage): void;
  /** Runs the page until the player leaves it. */
  open(visit: Visit): Promise<void>;
}

type Post = (message: FromPage) => void;

export function runPageInThread(): void {
  if (parentPort) runPage(parentPort, workerData);
}

function runPage(port: MessagePort, job: PageJob): void {
  giveWayToTicks("ssh-page");
  const post: Post = (message) => port.postMessage(message);
  const lifetime = new Lifetime(systemClock);
  const face = job.screen
    ? screenFace(job.page, job.screen, lifetime, post)
    : plainFace(job.page, post);
  const visit: Visit = openVisit({
    ...face.voice,
    machine: nodeMachine,
    lifetime,
    storage: new RationedStorage(job.folder, MAX_STORED_BYTES, (error) =>
      visit.data.failedToSave(error),
    ),
    piped: false,
    isRemote: true,
  });
  port.on("message", (message: ToPage) => {
    if (message.type !== "end") return lifetime.guard(() => face.hear(message));
    lifetime.end({ why: "left" });
    // The thread ends by itself once its files are flushed.
    port.close();
  });
  lifetime.watch(face.open(visit).then(() => post({ type: "closed", fault: undefined })));
  void lifetime.ended.then((ending) => {
    if (ending.why !== "fault") return;
    const { error } = ending;
    post({ type: "closed", fault: (error instanceof Error && error.stack) || String(error) });
  });
}

function screenFace(
  page: string,
  screen: NonNullable<PageJob["screen"]>,
  lifetime: Lifetime,
  post: Post,
): Face {
  let { size } = screen;
  const { colorDepth, standIn } = lookOf(screen.env);
  const stage = new Stage(
    {
      colorDepth,
      standIn,
      ascii: standIn !== undefined,
      isRemote: true,
      size: () => size,
      write: (text) => post({ type: "write", text }),
    },
    lifetime,
  );
  return {
    voice: screenVoice(stage, {
      copy: (text) => post({ type: "copy", text }),
      keepInSight: (text) => post({ type: "keepInSight", text }),
      remarkAtEnd: (text) => post({ type: "remarkAtEnd", text }),
    }),
    hear(message) {
      if (message.type === "input") stage.input(message.event);
      if (message.type !== "repaint") return;
      size = message.size;
      stage.repaint();
    },
    async open(visit) {
      await openPage(visit, stage, page);
      let count = 0;
      stage.lend({
        input: (event) => ++count <= MAX_TYPED_AHEAD && post({ type: "unused", event }),
        repaint() {},
      });
    },
  };
}

function plainFace(page: string, post: Post): Face {
  const lines = new RelayedLines(post);
  return {
    voice: plainVoice(lines, true),
    hear(message) {
      if (message.type === "answer") lines.answer(message.line, message.isLast);
    },
    open: (visit) => openPlainPage(visit, page),
  };
}
