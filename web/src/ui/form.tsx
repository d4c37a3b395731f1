import type { ComponentChildren } from "preact";

interface Props {
  class?: string;
  label?: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

/** A form that stays on its page. */
export function Form({ label, onSubmit, ...rest }: Props) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return <form {...rest} aria-label={label} onSubmit={submit} />;
}
