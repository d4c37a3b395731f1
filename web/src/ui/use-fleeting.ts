import { useEffect, useState } from "preact/hooks";

/** A value that goes away by itself once it has been there for `lifeMs`. */
export function useFleeting<Value extends object>(
  lifeMs: (value: Value) => number,
): [Value | undefined, (value?: Value) => void] {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    if (!value) return;
    const timer = setTimeout(() => setValue(undefined), lifeMs(value));
    return () => clearTimeout(timer);
  }, [value]);
  return [value, setValue];
}
