export const LINK_PORT = { lowest: 1024, highest: 65_535, step: 1, usual: 47_700 } as const;

/** `HOST` or `HOST:PORT`. Null if it is neither. */
export function parseAddress(
  text: string,
  usualPort: number,
): { host: string; port: number } | null {
  const [, host, digits] = /^([\w.-]+)(?::(\d{1,5}))?$/.exec(text.trim()) ?? [];
  const port = digits === undefined ? usualPort : Number(digits);
  return host !== undefined && port >= 1 && port <= LINK_PORT.highest ? { host, port } : null;
}
