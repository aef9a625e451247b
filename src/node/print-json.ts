/** `JSON.stringify` leaves some control characters as they are, and a terminal would obey them. */
export function printJson(value: unknown, indent?: number): void {
  const escaped = (char: string): string => `\\u00${char.charCodeAt(0).toString(16)}`;
  process.stdout.write(`${JSON.stringify(value, null, indent).replace(/[\x7f-\x9f]/g, escaped)}\n`);
}
