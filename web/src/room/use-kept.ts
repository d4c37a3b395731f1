import { useState } from "preact/hooks";

import { useRoom } from "./context";

type Setter<Value> = (change: (before: Value) => Value) => void;

/** State that outlasts its component, so that a look at another tab loses nothing. */
export function useKept<Value>(name: string, first: Value): [Value, Setter<Value>] {
  const { kept } = useRoom();
  const [, wake] = useState({});
  const read = () => (kept.has(name) ? (kept.get(name) as Value) : first);
  const update: Setter<Value> = (change) => {
    kept.set(name, change(read()));
    wake({});
  };
  return [read(), update];
}
