import { isIPv4 } from "node:net";

/** Without the brackets of a URL, or the prefix that an IPv6 socket gives to an IPv4 address. */
export function bareAddress(address: string): string {
  return address.replace(/^\[(.*)\]$/, "$1").replace(/^::ffff:(?=\d+\.)/i, "");
}

/** Whether only this machine can be at, or reach, this address or name. */
export function isLoopback(address: string): boolean {
  const bare = bareAddress(address).toLowerCase();
  return bare === "localhost" || bare === "::1" || (isIPv4(bare) && bare.startsWith("127."));
}

export function siteAt(host: string, port: number): string {
  const bracketed = host.includes(":") ? `[${host}]` : host;
  return `http://${bracketed}${port === 80 ? "" : `:${port}`}/`;
}
