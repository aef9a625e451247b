// How people are told to come in.

import { formatAddress } from "../../net/address.ts";
import { DEFAULT_ROOM_PORT } from "../../net/room/limits.ts";
import type { Invitation } from "../../net/room/news.ts";
import { bareAddress, isLoopback, siteAt } from "./addresses.ts";

const USUAL_SSH_PORT = 22;

export interface Listening {
  /** The addresses at which it can be reached, best first. */
  readonly hosts: readonly [string, ...string[]];
  readonly port: number;
}

export interface Whereabouts {
  readonly web: Listening;
  readonly ssh: Listening & { readonly fingerprint: string };
  readonly publicUrl: URL | undefined;
  readonly code: string | undefined;
}

export function invitationTo(where: Whereabouts): Invitation {
  const ssh = isSshLeftOut(where) ? undefined : sshCommand(where);
  return { link: linkTo("room", where), ssh, code: where.code };
}

/** What people need comes last, where a short terminal still shows it. */
export function invitationLines(where: Whereabouts, drawQr: (link: string) => string[]): string[] {
  const { web, ssh, publicUrl, code } = where;
  const others = web.hosts.slice(publicUrl ? 0 : 1).map((host) => siteAt(host, web.port));
  const rows = (...pairs: [string, string][]): string[] =>
    pairs.map(([label, value]) => `  ${label.padEnd(11)}${value}`);
  return [
    "The room is open.",
    ...rows(...others.map((site): [string, string] => [publicUrl ? "Proxy to" : "Also at", site]), [
      "Host key",
      ssh.fingerprint,
    ]),
    ...drawQr(linkTo("room", where)).map((line) => `  ${line}`),
    ...rows(
      ["Browser", linkTo("room", where)],
      ["SSH", sshCommand(where) + (isSshLeftOut(where) ? "  (from this machine only)" : "")],
      ["Parlor", joinCommand(where)],
      ["Projector", linkTo("board", where)],
      ["Code", code ?? whoMayCome(where)],
    ),
  ];
}

function whoMayCome(where: Whereabouts): string {
  return isForThisMachine(where) && isLoopback(where.ssh.hosts[0])
    ? "none: only this machine can come. For others, add --bind 0.0.0.0"
    : "none: anyone who can reach this machine can come in";
}

function isForThisMachine({ web, publicUrl }: Whereabouts): boolean {
  return !publicUrl && isLoopback(web.hosts[0]);
}

/** Whether those who can follow the link cannot reach SSH. */
function isSshLeftOut(where: Whereabouts): boolean {
  return isLoopback(where.ssh.hosts[0]) && !isForThisMachine(where);
}

function linkTo(page: "room" | "board", { web, publicUrl, code }: Whereabouts): string {
  const site = publicUrl?.href ?? siteAt(web.hosts[0], web.port);
  if (code === undefined) return `${site}#${page}`;
  // The page drops punctuation from the end of a link, as a sentence's and not the code's.
  const escaped = (char: string): string => `%${char.charCodeAt(0).toString(16).toUpperCase()}`;
  return `${site}#${page}=${encodeURIComponent(code).replace(/[.!'()*]/g, escaped)}`;
}

function sshCommand({ ssh, publicUrl }: Whereabouts): string {
  const [own] = ssh.hosts;
  const host = publicUrl && !isLoopback(own) ? bareAddress(publicUrl.hostname) : own;
  return ssh.port === USUAL_SSH_PORT ? `ssh ${host}` : `ssh -p ${ssh.port} ${host}`;
}

function joinCommand({ web, publicUrl, code }: Whereabouts): string {
  const address =
    publicUrl?.href ?? formatAddress({ host: web.hosts[0], port: web.port }, DEFAULT_ROOM_PORT);
  const words = ["parlor", "join", address, ...(code === undefined ? [] : ["--code", code])];
  return words.map(forShell).join(" ");
}

function forShell(word: string): string {
  return /^[\p{L}\p{N}_.:/-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
