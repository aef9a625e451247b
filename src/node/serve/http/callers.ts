// Which pages may open the room's WebSocket, and whose address a connection counts against.

import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { bareAddress, isLoopback } from "../addresses.ts";

export interface Policy {
  readonly publicUrl: URL | undefined;
  /** `machine` is a room without a code, which counts on only this machine being able to reach it. */
  readonly guard: "code" | "machine" | "open";
  /** This machine's own, in lower case. */
  readonly ownNames: readonly string[];
}

/** No stranger can register a name of one word, or one that ends like this. */
const LOCAL_NAME = /^[\w-]+$|\.(?:localhost|local)$/;
const PROXY_HEADERS = ["x-forwarded-for", "x-real-ip", "forwarded"];
const WAY_OUT = "Start the room with --public-url and the address that visitors use.";

/**
 * Why the site is not served, if it is not. A stranger can point a name of their own at this
 * machine, and their page then has the same origin as ours. Only a code would keep it out.
 */
export function siteRefusal(headers: IncomingHttpHeaders, policy: Policy): string | undefined {
  // A proxy may give any host, so behind one only the page's origin counts.
  if (policy.publicUrl || policy.guard === "code") return undefined;
  if (policy.guard === "machine" && PROXY_HEADERS.some((name) => name in headers)) {
    return `This room is for its own machine, but was reached through a proxy. ${WAY_OUT}`;
  }
  const name = urlOf(`http://${headers.host ?? ""}`)?.hostname ?? "";
  if (isOwnName(name, policy)) return undefined;
  return `This room does not answer to the name "${name.slice(0, 80)}". ${WAY_OUT}`;
}

/** Why a WebSocket is not opened, if it is not. Only a browser names an origin, and it cannot lie. */
export function socketRefusal(headers: IncomingHttpHeaders, policy: Policy): string | undefined {
  const { origin, host = "" } = headers;
  const refusal = siteRefusal(headers, policy);
  if (refusal || origin === undefined || origin === policy.publicUrl?.origin) return refusal;
  const page = urlOf(origin);
  const isOurPage =
    page !== undefined &&
    page.host !== "" &&
    page.host === urlOf(`${page.protocol}//${host}`)?.host;
  if (isOurPage && (!policy.publicUrl || isOwnName(page.hostname, policy))) return undefined;
  const wayOut = policy.publicUrl ? `Its address is ${policy.publicUrl.href}` : WAY_OUT;
  return `A page at ${origin.slice(0, 80)} may not enter this room. ${wayOut}`;
}

interface Ends {
  readonly remoteAddress?: string;
  readonly localAddress?: string;
}

/** Only a proxy on this machine is believed about who is behind it. */
export function isProxy({ remoteAddress = "", localAddress }: Ends, policy: Policy): boolean {
  const isHere = isLoopback(remoteAddress) || remoteAddress === localAddress;
  return isHere && policy.publicUrl !== undefined;
}

export function callerAddress(ends: Ends, headers: IncomingHttpHeaders, policy: Policy): string {
  // The proxy adds the last entry. Any before it are the visitor's own words.
  const last = String(headers["x-forwarded-for"]).split(",").at(-1)?.trim() ?? "";
  return bareAddress(isProxy(ends, policy) && isIP(last) ? last : (ends.remoteAddress ?? ""));
}

function isOwnName(hostname: string, { ownNames }: Policy): boolean {
  const name = hostname.replace(/\.$/, "");
  return isIP(bareAddress(name)) !== 0 || LOCAL_NAME.test(name) || ownNames.includes(name);
}

function urlOf(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}
