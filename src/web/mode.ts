// Whether the page is a screen or in text mode. The address says so too, for where storage is blocked.

/** Outside the data folder's keys, since it belongs to this browser and not in a backup. */
const KEY = "parlor-text-mode";
export const TEXT_MODE_FIELD = "text";

export function isTextMode(): boolean {
  if (new URLSearchParams(location.search).has(TEXT_MODE_FIELD)) return true;
  try {
    return localStorage.getItem(KEY) !== null;
  } catch {
    return false;
  }
}

/** Loads the page again in that mode, at the link whose `hash` is given, if any. */
export function switchMode(toText: boolean, hash: string): void {
  try {
    if (toText) localStorage.setItem(KEY, "on");
    else localStorage.removeItem(KEY);
  } catch {
    // Then only the address remembers it.
  }
  history.replaceState(null, "", location.pathname + (toText ? `?${TEXT_MODE_FIELD}` : "") + hash);
  location.reload();
}
