// Who was at a table, to its journal and back.

import { type Attendee, type Company, newcomer } from "./company.ts";
import type { StoredAttendee, StoredCompany } from "./journal-format.ts";

export function storedCompany({ sitters, host }: Company): StoredCompany {
  return { type: "company", sitters: sitters.map(stored), host: host && stored(host) };
}

/** Every member is away, until they come back. */
export function restoreCompany(company: Company, { sitters, host }: StoredCompany): void {
  company.sitters = sitters.map(restored);
  for (const attendee of [...company.seated, ...(host ? [restored(host)] : [])]) {
    const { member } = attendee;
    if (member !== undefined && !company.members.has(member)) company.members.set(member, attendee);
  }
  company.host = company.members.get(host?.member ?? "");
  if (company.host && !company.isSeated(company.host)) company.opener = company.host.member;
}

function stored({ member, bot, kind, name, presence, wins }: Attendee): StoredAttendee {
  return { member, bot, kind, name, hasLeft: presence === "left", wins };
}

function restored({ hasLeft, wins, ...who }: StoredAttendee): Attendee {
  const presence = who.kind === "bot" ? "here" : "away";
  return { ...newcomer(who), wins, presence: hasLeft ? "left" : presence };
}
