import { BlockList, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';

/** Proxies such as Clash give each name on the internet an address from here. */
const PROXY_RANGE = ipaddr.IPv4.parseCIDR('198.18.0.0/15');
/** The byte at which NAT64 and 6to4 hold the IPv4 address that they lead to. */
const INNER_AT: Readonly<Record<string, number>> = { rfc6052: 12, '6to4': 2 };

/** Whether an IP address is of this machine or its network, and not of the internet. */
export function isLocalAddress(address: string, interfaces = networkInterfaces()): boolean {
  const plain = plainAddressOf(address);
  if (plain instanceof ipaddr.IPv4 && plain.match(PROXY_RANGE)) return false;
  if (plain.range() !== 'unicast') return true;

  // With IPv6, a home network has public addresses.
  const own = new BlockList();
  for (const each of Object.values(interfaces).flat()) {
    if (each?.cidr)
      own.addSubnet(each.address, Number(each.cidr.split('/')[1]), familyOf(each.address));
  }
  return own.check(plain.toString(), familyOf(plain.toString()));
}

function plainAddressOf(address: string): ipaddr.IPv4 | ipaddr.IPv6 {
  const outer = ipaddr.process(address);
  const at = INNER_AT[outer.range()];
  return at === undefined ? outer : ipaddr.fromByteArray(outer.toByteArray().slice(at, at + 4));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}
