/** http://HOST/r/ROOM#TOKEN, taken apart. */
export interface Link {
  room: string;
  /** Empty if the address was cut off before it. */
  token: string;
}

export function parseLink(address: string): Link | undefined {
  const match = /\/r\/([\w-]+)\/?(?:\?[^#]*)?(?:#(.*))?$/.exec(address.trim());
  return match?.[1] ? { room: match[1], token: match[2] ?? "" } : undefined;
}

export function addressOf(link: Link, origin = location.origin): string {
  return `${origin}/r/${link.room}#${link.token}`;
}
