import { useEffect, useState } from "preact/hooks";

import { fetchServerInfo } from "../base/api";
import { addressOf, type Link } from "./link";

/** Makes links for other people: at the server's public address, if its operator has named one. */
export function useSharedAddress(): (link: Link) => string {
  const [origin, setOrigin] = useState<string>();
  useEffect(() => {
    fetchServerInfo().then(
      ({ publicUrl }) => setOrigin(publicUrl),
      () => undefined,
    );
  }, []);
  return (link) => addressOf(link, origin);
}
