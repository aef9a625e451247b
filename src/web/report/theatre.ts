// Plays a record over the report, in a frame that holds the browser version of Parlor.

import type { ReplayList } from "../../engine/tournament/replay-list.ts";
import { element, RECORD_ID } from "../page.ts";

export function watch(title: string, record: string, site: ReplayList["site"]): void {
  const theatre = element("theatre", HTMLDialogElement);
  const frame = Object.assign(document.createElement("iframe"), {
    title,
    srcdoc: emptied(site.page),
  });
  frame.onload = () => {
    const page = frame.contentDocument;
    if (!page) return;
    // Set as text, so that nothing in them is read as HTML.
    const add = (tag: string, properties: object): void =>
      page.head.append(Object.assign(page.createElement(tag), properties));
    add("style", { textContent: site.style });
    add("script", { id: RECORD_ID, type: "application/json", textContent: record });
    add("script", { textContent: site.script });
    page.addEventListener("close", () => theatre.close());
    frame.focus();
  };
  element("showing", HTMLElement).textContent = title;
  theatre.querySelector("iframe")?.remove();
  theatre.append(frame);
  theatre.onclose = () => {
    if (!theatre.open) frame.remove();
  };
  theatre.showModal();
}

/** The site's page without its head, which asks for files that a report does not have. */
function emptied(page: string): string {
  const { body } = new DOMParser().parseFromString(page, "text/html");
  return `<!doctype html><html lang="en"><meta name="color-scheme" content="dark light">${body.outerHTML}`;
}
