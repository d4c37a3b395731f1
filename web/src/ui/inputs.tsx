// Small controls. Each has a `label` that is read out; whoever wants it seen puts it in a Labelled.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="field">
      <small>{label}</small>
      {children}
    </label>
  );
}

export type Options<Id extends string = string> = readonly (readonly [id: Id, text: string])[];

interface MenuProps<Id extends string> {
  label: string;
  options: Options<Id>;
  value: Id;
  onPick: (id: Id) => void;
}

/** A value that is not among the options is shown all the same, never silently replaced. */
export function Menu<Id extends string>({ label, options, value, onPick }: MenuProps<Id>) {
  const all = options.some(([id]) => id === value)
    ? options
    : [[value, value] as const, ...options];
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onPick(event.currentTarget.value as Id)}
    >
      {all.map(([id, text]) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface TextProps {
  label: string;
  value: string;
  placeholder?: string;
  class?: string;
  type?: "text" | "number";
  min?: number;
  max?: number;
  onInput: (text: string) => void;
}

/** While it has the focus it keeps what was typed, even if `value` comes back in another spelling. */
export function TextInput({ label, value, onInput, type, ...rest }: TextProps) {
  const input = useRef<HTMLInputElement>(null);
  const show = () => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  };
  useEffect(show);
  return (
    <input
      {...rest}
      {...(type === "number" && { type, step: "any" })}
      ref={input}
      aria-label={label}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={(event) => onInput(event.currentTarget.value)}
      onBlur={show}
    />
  );
}

interface NumberProps extends Omit<TextProps, "value" | "onInput" | "type"> {
  value?: number;
  /** Without a number once the field is emptied. */
  onInput: (value?: number) => void;
}

export function NumberInput({ value, onInput, ...rest }: NumberProps) {
  return (
    <TextInput
      {...rest}
      class="number"
      type="number"
      value={String(value ?? "")}
      onInput={(text) => onInput(text === "" ? undefined : Number(text))}
    />
  );
}

interface TickProps {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Tick({ checked, disabled, onChange, children }: TickProps) {
  return (
    <label class="row tick">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

export function IconButton(props: {
  label: string;
  sign: string;
  disabled?: boolean;
  /** Every tap of a quick series counts. */
  repeats?: boolean;
  onClick: () => void;
}) {
  const { label, sign, repeats, ...rest } = props;
  return (
    <button
      type="button"
      class="quiet square sign"
      aria-label={label}
      title={label}
      data-repeats={repeats}
      {...rest}
    >
      {sign}
    </button>
  );
}
