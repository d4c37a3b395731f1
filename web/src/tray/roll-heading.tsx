import type { Audience } from "proto/audience";
import type { Rolled } from "proto/roll";

import { colourOf, nameOf, useRoom } from "../room/context";
import { Names } from "../room/names";

function Secrecy({ audience, seat }: { audience: Audience; seat: number }) {
  const listeners = audience.hosts ? [] : audience.seats.filter((other) => other !== seat);
  if (listeners.length === 0) return <i>in secret </i>;
  return (
    <i>
      in secret to <Names of={listeners} />:{" "}
    </i>
  );
}

export interface Provenance {
  /** Who rolled. */
  seat: number;
  roll: Rolled;
  /** Present for a hidden roll. */
  audience?: Audience;
  /** It was hidden, until a host showed it. */
  unsealed?: boolean;
}

/** "Ada for Ben in secret Athletics against Ogre". */
export function RollHeading({ seat, roll, audience, unsealed }: Provenance) {
  const { seats } = useRoom().snapshot;
  const { subject, reason, against } = roll;
  const roller = nameOf(seats, seat);
  const isOwn = subject === "" || subject === roller;
  const namesRoller = isOwn || roll.byProxy;
  return (
    <>
      {namesRoller && (
        <>
          <bdi class={`who ${colourOf(seat)}`}>{roller}</bdi> {!isOwn && "for "}
        </>
      )}
      {!isOwn && (
        <>
          <bdi class={`who ${colourOf(0)}`}>{subject}</bdi>{" "}
        </>
      )}
      {audience && <Secrecy audience={audience} seat={seat} />}
      {unsealed && <i>earlier, in secret </i>}
      {reason && (
        <>
          <bdi>{reason}</bdi>{" "}
        </>
      )}
      {against && (
        <>
          against <bdi>{against}</bdi>{" "}
        </>
      )}
    </>
  );
}
