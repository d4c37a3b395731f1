import { Fragment } from "preact";

import { nameOf, useRoom } from "./context";

/** Seats' names for a sentence. Each is isolated, so that no script turns the sentence round. */
export function Names({ of }: { of: number[] }) {
  const { seats } = useRoom().snapshot;
  return (
    <>
      {of.map((id, index) => (
        <Fragment key={id}>
          {index > 0 && ", "}
          <bdi>{nameOf(seats, id)}</bdi>
        </Fragment>
      ))}
    </>
  );
}
