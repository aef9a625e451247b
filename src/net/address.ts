import { MAX_PORT } from "./limits.ts";

export interface Address {
  readonly host: string;
  readonly port: number;
}

const FORMS = [
  /^([\w.-]+)(?::(\d+))?$/,
  /^\[([\da-f:.]+(?:%[\w.-]+)?)\](?::(\d+))?$/i,
  /^([\da-f.]*:[\da-f.]*:[\da-f:.]*(?:%[\w.-]+)?)$/i,
];

/** Reads `HOST`, `HOST:PORT`, a bare IPv6 address, or one in brackets with or without a port. */
export function parseAddress(text: string, defaultPort: number): Address | undefined {
  const [, host, digits] = FORMS.map((form) => form.exec(text.trim())).find(Boolean) ?? [];
  const port = digits === undefined ? defaultPort : Number(digits);
  return host && port >= 1 && port <= MAX_PORT ? { host, port } : undefined;
}

export function formatAddress({ host, port }: Address, defaultPort: number): string {
  if (port === defaultPort) return host;
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}
