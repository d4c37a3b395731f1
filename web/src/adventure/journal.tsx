import { useState } from "preact/hooks";
import type { JournalEntry } from "proto/adventure";

import { runs } from "../base/lists";
import { Dialog } from "../ui/dialog";
import { clockText } from "./clock";

/** All that the party has read or heard, the latest place first. */
export function Journal({ entries }: { entries: JournalEntry[] }) {
  const [shown, setShown] = useState(false);
  const stays = shown ? runs(entries, (entry) => entry.location).reverse() : [];
  return (
    <>
      <button type="button" onClick={() => setShown(true)}>
        Journal
      </button>
      {shown && (
        <Dialog title="The story so far" onClose={() => setShown(false)}>
          <div class="journal" tabIndex={0}>
            {stays.length === 0 && <p>Nothing has happened yet.</p>}
            {stays.map(([location, lines], index) => (
              <section key={stays.length - index}>
                <h3>
                  {location} · {clockText(lines[0]?.minutes ?? 0n)}
                </h3>
                {lines.map(({ speaker, text }, line) => (
                  <p key={line}>
                    {speaker && <b>{speaker}: </b>}
                    {text}
                  </p>
                ))}
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
