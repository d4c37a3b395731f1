import { create } from "@bufbuild/protobuf";
import { useState } from "preact/hooks";
import { type FormulaNote, FormulaNoteSchema } from "proto/tray";

import { runs } from "../base/lists";
import { Note } from "../odds/odds-view";
import type { Path } from "./document";
import { formulasOf } from "./formulas";
import { formulaValue, type Spot, titleOfId } from "./spot";

/** What is rolled comes first. */
const FIRST_SECTIONS = ["cards", "checks"];

/** A fault names its key and its character in words. Below the field, a mark says it better. */
function noteOf(fault: string, formula: string): FormulaNote {
  const [, message = fault, character] =
    /^In '.*?': (.*) \(at character (\d+)\)$/s.exec(fault) ?? [];
  if (!character) return create(FormulaNoteSchema, { message });
  const before = Array.from(formula)
    .slice(0, Number(character) - 1)
    .join("");
  const word = /^\([^\s()]+\)|^[@\p{L}\d_.]+|^\S?/u.exec(formula.slice(before.length))?.[0] ?? "";
  const bytes = (text: string) => new TextEncoder().encode(text).length;
  return create(FormulaNoteSchema, {
    message,
    formula,
    begin: bytes(before),
    end: bytes(before + word),
  });
}

function FormulaField({ spot, onFocus }: { spot: Spot; onFocus: () => void }) {
  const [text, setText] = useState(spot.text);
  const { path, faults } = spot;
  const label = (path.length > 1 ? path.slice(1) : path).map(titleOfId).join(" › ");
  return (
    <div class="formula-field">
      <label class="field">
        <small>{label}</small>
        <textarea
          class="code"
          rows={text.split("\n").length}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={faults.some(({ warning }) => !warning)}
          value={text}
          onFocus={onFocus}
          onInput={({ currentTarget: { value } }) => {
            setText(value);
            // An emptied formula stays in the list, as a fault.
            spot.set(formulaValue(value) ?? "");
          }}
        />
      </label>
      {faults.map(({ message, warning }, index) => (
        <Note key={index} note={noteOf(message, text)} warning={warning} />
      ))}
    </div>
  );
}

/** Every formula of the ruleset. */
export function Advanced({ root, onFocus }: { root: Spot; onFocus: (path: Path) => void }) {
  const rank = (path: Path) => FIRST_SECTIONS.indexOf(path[0] ?? "");
  const paths = formulasOf(root)
    .map(({ path }) => path)
    .sort((a, b) => rank(b) - rank(a));
  return (
    <>
      {runs(paths, (path) => path[0] ?? "").map(([section, formulas]) => (
        <section key={section} class="card stack" aria-label={titleOfId(section)}>
          <h2>{titleOfId(section)}</h2>
          {formulas.map((path) => (
            <FormulaField
              key={path.join("/")}
              spot={root.at(...path)}
              onFocus={() => onFocus(path)}
            />
          ))}
        </section>
      ))}
    </>
  );
}
