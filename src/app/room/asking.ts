// Questions that are put the same way on a screen and in plain mode.

import type { Terminal } from "../../kit/terminal.ts";
import { MAX_CODE_LENGTH, MAX_NAME_LENGTH } from "../../net/limits.ts";
import type { RoomClient } from "../../net/room/client/room-client.ts";
import { capitalised } from "../../ui/text.ts";
import { prompt } from "../../ui/widgets/dialogs.ts";
import { askLine } from "../launcher/plain-menu.ts";
import { showWhile } from "./show-while.ts";

export interface Question {
  readonly title: string;
  readonly message: string;
  readonly maxLength: number;
  readonly isName?: boolean;
  readonly isNumber?: boolean;
}

export const NAME_QUESTION: Question = {
  title: "Your name",
  message: "What shall the others call you?",
  maxLength: MAX_NAME_LENGTH,
  isName: true,
};

export const CODE_QUESTION: Question = {
  title: "The room's code",
  message: "Type the code. Whoever runs the room has it.",
  maxLength: MAX_CODE_LENGTH,
};

/** `complaint` says what was wrong with the last answer. Undefined if the player backs out or is put out. */
export async function askFor(
  terminal: Terminal,
  client: RoomClient,
  question: Question,
  { initial, complaint }: { initial?: string; complaint?: string },
): Promise<string | undefined> {
  const { title, message, maxLength } = question;
  if (terminal.kind === "screen") {
    const answer = await showWhile<string>(
      terminal.stage,
      client,
      prompt({
        ...question,
        ...(complaint && { message: complaint, color: "warning" }),
        initial,
        // A name that is taken is added to, but a wrong code is typed afresh.
        isSelected: !question.isName,
        check: (text) => (text.trim() === "" ? "Type something first." : undefined),
      }),
    );
    // A touch screen's keyboard has no capitals.
    const wantsCapitals = question.isName && terminal.stage.isTouch;
    return wantsCapitals ? answer?.trim().split(" ").map(capitalised).join(" ") : answer?.trim();
  }
  const { lines } = terminal;
  const usual = complaint ? undefined : initial;
  lines.say(complaint ?? message);
  for (;;) {
    const answer = await askLine(
      lines,
      `${title}, or nothing ${usual ? `for ${usual}` : "to go back"}: `,
    );
    if (!answer) return answer === undefined ? undefined : usual;
    if ([...answer].length <= maxLength) return answer;
    lines.say(`That is too long. The most is ${maxLength} characters.`);
  }
}
