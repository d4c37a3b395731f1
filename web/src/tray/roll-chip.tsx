import "./dice.css";

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { DiceGroup, Die, Rolled } from "proto/roll";

/** More dice than this are folded away until they are asked for. */
const DICE_AT_A_GLANCE = 24;
const FATES = ["dropped", "rerolled", "exploded", "success", "failure"] as const;

function Face({ die, sides }: { die: Die; sides: number }) {
  const fates = FATES.filter((fate) => die[fate]);
  const value = String(die.value ?? 0).replace("-", "−");
  return (
    <span class={`die d${sides} ${fates.join(" ")}`} title={fates.join(", ")}>
      {die.dropped || die.rerolled ? <s>{value}</s> : value}
      {fates.length > 0 && <span class="unseen"> ({fates.join(", ")})</span>}{" "}
    </span>
  );
}

function Group({
  group: { dice, sides, label, notation },
  named,
}: {
  group: DiceGroup;
  named: boolean;
}) {
  const [unfolded, setUnfolded] = useState(false);
  const shown = unfolded ? dice : dice.slice(0, DICE_AT_A_GLANCE);
  return (
    <span class="dice-group">
      {(label || named) && <span class="label">{label || notation} </span>}
      {shown.map((die, index) => (
        <Face key={index} die={die} sides={sides} />
      ))}
      {shown.length < dice.length && (
        <button type="button" class="small quiet" onClick={() => setUnfolded(true)}>
          {dice.length - shown.length} more
        </button>
      )}
    </span>
  );
}

export function Faces({ groups }: { groups: DiceGroup[] }) {
  return (
    <div class="faces">
      {groups.map((group, index) => (
        <Group key={index} group={group} named={groups.length > 1} />
      ))}
    </div>
  );
}

/** A roll as a line of the log. */
export function RollChip({ who, roll }: { who: ComponentChildren; roll: Rolled }) {
  return (
    <div class="roll">
      <div class="grow">
        <p>
          {who} {roll.reason} <code>{roll.formula}</code>{" "}
        </p>
        <Faces groups={roll.groups} />
      </div>
      <b class="total">{roll.total}</b>
    </div>
  );
}
