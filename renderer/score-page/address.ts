// What follows the # of the page's address says what it shows.

type Key =
  | 'chart'
  | 'event'
  | 'player'
  | 'rival'
  | 'score'
  | 'versus'
  | 'rules'
  | 'view'
  | 'search'
  | 'kind'
  | 'after'
  | 'before';

export type Address = Readonly<Partial<Record<Key, string>>>;

/** What may follow an event's name. Any other `&` is part of it, since organisers type it as it is. */
const AFTER_EVENT = /&(?=(?:rules|view|search|after)=)/;

export function parseAddress(hash: string): Address {
  const [, before = hash.replace(/^#/, ''), rest] = /^#?(|.*?&)event=(.*)$/s.exec(hash) ?? [];
  const [event, ...after] = rest?.split(AFTER_EVENT) ?? [];
  const others = Object.fromEntries(new URLSearchParams([before, ...after].join('&')));
  return event === undefined ? others : { ...others, event: decoded(event) };
}

/** Beside a real space a `+` is itself, as in `C++ CUP`. A `%` that begins no code is itself too. */
function decoded(name: string): string {
  const kept = /%20| /.test(name) ? /[&+]/g : /&/g;
  return new URLSearchParams(`name=${name.replace(kept, encodeURIComponent)}`).get('name') ?? '';
}

/** It leaves out what is empty. */
export function queryOf(values: Readonly<Record<string, string | undefined>>): string {
  return Object.entries(values)
    .flatMap(([key, value]) => (value ? `${key}=${encodeURIComponent(value)}` : []))
    .join('&');
}

export function hrefOf(address: Address): string {
  return `#${queryOf(address)}`;
}
