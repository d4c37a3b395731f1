import type { Rolled } from "proto/roll";

import { placeOf } from "../proof/hashes";
import { useRoom } from "../room/context";
import { Icon } from "../ui/icon";

/** `seat` is that of the roller, as shown beside the roll. */
export function VerifiedMark({ roll }: { seat: number; roll: Rolled }) {
  if (!useRoom().proof.findings?.verified.has(placeOf(roll))) return null;
  return (
    <span class="good-news">
      <Icon name="seal" label="verified" />
    </span>
  );
}
