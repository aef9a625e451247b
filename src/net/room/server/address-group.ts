/** What limits are counted by: an IPv4 address, or an IPv6 /64, which one machine may have whole. */
export function addressGroup(address: string): string {
  const [, ipv6] = /^([\da-f:.]+)(?:%.*)?$/i.exec(address) ?? [];
  const link = `http://[${ipv6}]`;
  if (!ipv6 || !URL.canParse(link)) return address;
  // A URL spells the address one way: in lower-case hex, with at most one run of zeros left out.
  const [head = [], tail = []] = new URL(link).hostname
    .slice(1, -1)
    .split("::")
    .map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  const holdsIpv4 = groups.slice(0, 6).join(":") === "0:0:0:0:0:ffff";
  if (!holdsIpv4) return `${groups.slice(0, 4).join(":")}::/64`;
  return groups
    .slice(6)
    .map((group) => Number.parseInt(group, 16))
    .flatMap((pair) => [Math.floor(pair / 256), pair % 256])
    .join(".");
}
