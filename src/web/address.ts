// The page's address, and its two entries in the history: the main menu's, and one for all the rest.

const INSIDE = "inside";

export function isOnInnerEntry(): boolean {
  return history.state === INSIDE;
}

/** Any link moves up to the new entry, so that the main menu's never leads into a room. */
export function addInnerEntry(): void {
  // A report's frame has no link, and may not be given any address.
  const link = location.hash === "" ? undefined : location.href;
  if (link) showLink("");
  history.pushState(INSIDE, "", link);
}

/** Sets what a reload will follow. */
export function showLink(hash: string): void {
  history.replaceState(history.state, "", location.pathname + location.search + hash);
}

/** After a move in the history: whether it was to a link pasted over the address. */
export function isAtNewLink(): boolean {
  return location.hash !== "" && !isOnInnerEntry();
}
