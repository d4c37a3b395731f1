import { useState } from "preact/hooks";

interface Props {
  label: string;
  /** Takes the label's place after the first click. */
  question: string;
  onConfirm: () => void;
}

/** For what cannot be undone. It takes a second click, and forgets the first when it is left. */
export function ConfirmButton({ label, question, onConfirm }: Props) {
  const [asking, setAsking] = useState(false);
  const click = () => {
    if (asking) onConfirm();
    setAsking(!asking);
  };
  return (
    <button
      type="button"
      class={asking ? "small grave" : "small"}
      aria-live="polite"
      onClick={click}
      onBlur={() => setAsking(false)}
    >
      {asking ? question : label}
    </button>
  );
}
