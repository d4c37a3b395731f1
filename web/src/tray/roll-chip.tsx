import "./dice.css";

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CheckResult, DiceGroup, Die, Rolled, SheetChange } from "proto/roll";

import { VerifiedMark } from "./verified-mark";

/** More dice than this are folded away until they are asked for. */
const DICE_AT_A_GLANCE = 24;
const FORMULA_AT_A_GLANCE = 16;
const FATES = ["dropped", "rerolled", "exploded", "success", "failure"] as const;

export function fatesOf(die: Die): string[] {
  return FATES.filter((fate) => die[fate]);
}

export function faceOf(value: bigint | number): string {
  return String(value).replace("-", "−");
}

function Face({ die }: { die: Die }) {
  const fates = fatesOf(die);
  const value = faceOf(die.value ?? 0);
  return (
    <span class={`die ${fates.join(" ")}`} title={fates.join(", ")}>
      {die.dropped || die.rerolled ? <s>{value}</s> : value}
      {fates.length > 0 && <span class="unseen"> ({fates.join(", ")})</span>}{" "}
    </span>
  );
}

function Group({ group: { dice, label, notation }, named }: { group: DiceGroup; named: boolean }) {
  const [unfolded, setUnfolded] = useState(false);
  const shown = unfolded ? dice : dice.slice(0, DICE_AT_A_GLANCE);
  return (
    <span class="dice-group">
      {(label || named) && <span class="label">{label || notation} </span>}
      {shown.map((die, index) => (
        <Face key={index} die={die} />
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

function changeText({ title, before, after }: SheetChange): string {
  return `${title} ${before} → ${after}`;
}

function conditionText({ title, before, after }: SheetChange): string {
  if (after === 0) return `no longer ${title}`;
  return before === 0 && after === 1 ? `now ${title}` : `${title} ${after}`;
}

/** What a ruleset made of a roll. */
export function Outcome({ check }: { check?: CheckResult }) {
  if (!check) return null;
  const { target, words, bars, conditions } = check;
  const notes = [...words, ...bars.map(changeText), ...conditions.map(conditionText)];
  if (target !== undefined) notes.unshift(`against ${target}`);
  return (
    <p class="outcome">
      <b class={check.success ? "good-news" : "problem"}>{check.bandTitle}</b>{" "}
      <small>{notes.join(" · ")}</small>{" "}
    </p>
  );
}

/** The number that counts: a check may read its dice in another way than by their sum. */
export function resultOf(roll: Rolled): string {
  return faceOf(roll.check?.measure ?? roll.total ?? 0);
}

interface Props {
  who: ComponentChildren;
  seat: number;
  roll: Rolled;
  hidden: boolean;
}

/** A roll as a line of the log. A formula that nobody typed is folded away. */
export function RollChip({ who, seat, roll, hidden }: Props) {
  const [unfolded, setUnfolded] = useState(false);
  const { reason, formula, variables } = roll;
  const isFolded = reason !== "" && (variables.length > 0 || formula.length > FORMULA_AT_A_GLANCE);
  return (
    <div class={hidden ? "roll hidden" : "roll"}>
      <div class="grow told">
        <p>
          {who} {hidden && <i>in secret </i>}
          {reason} {(!isFolded || unfolded) && <code>{formula} </code>}
          {unfolded && <code>{variables.map(({ name, value }) => `· @${name} = ${value} `)}</code>}
        </p>
        <Faces groups={roll.groups} />
        <Outcome check={roll.check} />
      </div>
      <VerifiedMark seat={seat} roll={roll} />
      {isFolded || variables.length > 0 ? (
        <button
          type="button"
          class="total quiet"
          title="Show how it was worked out"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {resultOf(roll)}
        </button>
      ) : (
        <b class="total">{resultOf(roll)}</b>
      )}
    </div>
  );
}
