// What passes between a visit and the thread that runs one of its launcher's pages.

import type { Size } from "../../../ui/geometry.ts";
import type { InputEvent } from "../../../ui/input.ts";
import type { Environment } from "../../visit/capabilities.ts";
import type { Surroundings } from "../../visit/voice.ts";

export interface PageJob {
  readonly page: string;
  readonly folder: string;
  /** Undefined in plain mode. */
  readonly screen: { readonly size: Size; readonly env: Environment } | undefined;
}

export type ToPage =
  | { readonly type: "input"; readonly event: InputEvent }
  | { readonly type: "repaint"; readonly size: Size }
  | { readonly type: "answer"; readonly line: string | undefined; readonly isLast: boolean }
  | { readonly type: "end" };

export type FromPage =
  | { readonly type: "write" | "remark" | "ask" | keyof Surroundings; readonly text: string }
  /** It came too late for the page, and so is for the menu. */
  | { readonly type: "unused"; readonly event: InputEvent }
  | { readonly type: "closed"; readonly fault: string | undefined };
