import { useState } from "preact/hooks";
import type { Attempt } from "proto/roll";
import type { Character, CheckOffer, CheckRequest } from "proto/tray";

import { AttemptFields, fitted, NO_ATTEMPT } from "../odds/attempt-fields";
import { OddsView } from "../odds/odds-view";
import { useRoom } from "../room/context";
import { Form } from "../ui/form";
import { actInTray, opponentsOf, useOdds } from "./tray";

/** "Check: Stealth, difficulty 15". */
export function requestText(
  request: CheckRequest,
  offer: CheckOffer | undefined,
  characters: Character[],
): string {
  const { check, attribute, difficulty, opponent, choices } = request.attempt ?? NO_ATTEMPT;
  const chosen = offer?.choices.map(
    ({ name, options }) => options.find(({ id }) => id === choices[name?.id ?? ""])?.title,
  );
  const target = characters.find(({ id }) => id === opponent);
  const parts = [
    offer?.attributes.find(({ id }) => id === attribute)?.title,
    ...(chosen ?? []),
    target && `against ${target.name}`,
    request.hiddenDifficulty ? "secret difficulty" : difficulty && `difficulty ${difficulty}`,
    request.hidden && "hidden",
  ].filter(Boolean);
  return `${offer?.name?.title ?? check}${parts.length > 0 ? ": " : ""}${parts.join(", ")}`;
}

function RequestCard({ request, offer }: { request: CheckRequest; offer: CheckOffer }) {
  const room = useRoom();
  const fixed = request.attempt ?? NO_ATTEMPT;
  const [settled, settle] = useState<Attempt>(fixed);
  const opponents = opponentsOf(room, room.seat);
  const roll = { attempt: fitted(settled, offer, opponents), request: request.id };
  const odds = useOdds(request.hiddenDifficulty || request.waiting ? undefined : roll);

  return (
    <Form
      class="card stack request"
      label="A check for you"
      onSubmit={() => void room.act({ case: "roll", value: roll })}
    >
      <h2>
        <small>{request.waiting ? "Waiting for the host" : "The host asks you for"}</small>{" "}
        {requestText(request, offer, opponents)}
      </h2>
      {request.note && <p class="note">{request.note}</p>}
      {!request.waiting && (
        <AttemptFields
          offer={offer}
          attempt={roll.attempt}
          onChange={settle}
          opponents={opponents}
          fixed={request.hiddenDifficulty ? { ...fixed, difficulty: "secret" } : fixed}
        />
      )}
      <div class="row roll-buttons">
        <button
          type="button"
          class="quiet"
          onClick={() => void actInTray(room, { case: "dismissRequest", value: request.id })}
        >
          Decline
        </button>
        <button class="primary" disabled={request.waiting}>
          Roll it
        </button>
      </div>
      {/* Last, since they come late and would move the buttons from under a finger. */}
      <OddsView odds={odds} />
    </Form>
  );
}

/** The checks that this player has been asked for. */
export function Requests() {
  const { snapshot, seat } = useRoom();
  const checks = snapshot.tray?.sheets.find(({ id }) => id === seat)?.checks ?? [];
  const own = snapshot.tray?.requests.filter((request) => request.seat === seat) ?? [];
  return (
    <>
      {own.map((request) => {
        const offer = checks.find(({ name }) => name?.id === request.attempt?.check) ?? checks[0];
        return (
          offer && (
            <RequestCard
              key={`${request.id} ${String(request.waiting)}`}
              request={request}
              offer={offer}
            />
          )
        );
      })}
    </>
  );
}
