import type { ComponentChildren } from "preact";

import { Labelled, Menu, type Options } from "../ui/inputs";
import { AmountField, Entries, FlagField, NumberField } from "./fields";
import { formulaValue, type Spot } from "./spot";

const MODIFIERS: Options = [
  ["", "The attribute itself"],
  ["floor((@value - 10) / 2)", "1 for every 2 points above 10"],
  ["floor(@value / 2)", "Half of the attribute"],
  ["floor(@value / 10)", "The attribute's tens"],
];
const EDGES: Options = [
  ["", "Neither"],
  ["1", "Advantage"],
  ["-1", "Disadvantage"],
];

function Part({
  title,
  about,
  children,
}: {
  title: string;
  about: string;
  children: ComponentChildren;
}) {
  return (
    <section class="card stack" aria-label={title}>
      <h2>
        {title} <small>{about}</small>
      </h2>
      {children}
    </section>
  );
}

function MenuField({ label, spot, options }: { label: string; spot: Spot; options: Options }) {
  return (
    <Labelled label={label}>
      <Menu
        label={label}
        options={options}
        value={spot.text}
        onPick={(text) => spot.set(formulaValue(text))}
      />
    </Labelled>
  );
}

function Attribute({ attribute }: { attribute: Spot }) {
  const isDie = attribute.at("die").value === true;
  return (
    <>
      {!isDie && <NumberField label="Lowest" spot={attribute.at("min")} placeholder="0" />}
      {!isDie && <NumberField label="Highest" spot={attribute.at("max")} placeholder="100" />}
      <NumberField label="At first" spot={attribute.at("start")} placeholder={isDie ? "6" : "0"} />
      <FlagField label="A die" spot={attribute.at("die")} />
    </>
  );
}

/** The parts of a sheet that most games have. Classes, gear and abilities are written as TOML. */
export function SheetEditor({ root }: { root: Spot }) {
  const bars = root.at("bars");
  return (
    <>
      <Part title="Attributes" about="Players pick one for each check.">
        <Entries noun="attribute" table={root.at("attributes")} fresh={{ max: 20, start: 1 }}>
          {(attribute) => <Attribute attribute={attribute} />}
        </Entries>
        <MenuField
          label="An attribute's modifier is"
          spot={root.at("modifier")}
          options={MODIFIERS}
        />
      </Part>
      <Part title="Bars" about="Health, stress, luck: what is lost, gained and spent.">
        <Entries noun="bar" table={bars} fresh={{ max: 6 }}>
          {(bar) => (
            <>
              <AmountField label="Maximum" spot={bar.at("max")} />
              <AmountField
                label="At first"
                spot={bar.at("start")}
                placeholder={bar.at("rising").value ? "0" : "full"}
              />
              <FlagField label="Costs fill it" spot={bar.at("rising")} />
            </>
          )}
        </Entries>
      </Part>
      <Part title="Conditions" about="Each check says under its twists whether they count.">
        <Entries noun="condition" table={root.at("conditions")} fresh={{}}>
          {(condition) => (
            <>
              <AmountField label="Adds" spot={condition.at("mod")} placeholder="0" />
              <MenuField label="Gives" spot={condition.at("edge")} options={EDGES} />
              <NumberField label="Times held" spot={condition.at("max")} placeholder="1" />
            </>
          )}
        </Entries>
      </Part>
      {bars.entries[0] && (
        <Part title="Spends" about="Each check says under its twists what they buy.">
          <Entries noun="spend" table={root.at("spends")} fresh={{ bar: bars.entries[0].id }}>
            {(spend) => (
              <>
                <AmountField label="Costs" spot={spend.at("cost")} placeholder="1" />
                <MenuField label="Of" spot={spend.at("bar")} options={bars.options} />
              </>
            )}
          </Entries>
        </Part>
      )}
    </>
  );
}
