import { useMemo, useState } from "preact/hooks";

import { useAnswer } from "../ui/use-answer";
import { History } from "./history";
import type { Draft } from "./rules/spot";
import { checkRuleset } from "./server";
import { leavesOf, readToml, writeLeaves } from "./toml/document";

export interface Editing {
  history: History;
  /** Absent while the text is no TOML. */
  draft?: Draft;
  /** Each says where it is. */
  faults: { message: string; warning: boolean }[];
  verdict: "checking" | "sound" | "faulty" | "unknown";
}

/** Faults are found by line if the author is looking at the text, and otherwise by field. */
export function useDraft(byLine: boolean): Editing {
  const [, redraw] = useState({});
  const [history] = useState(() => new History(() => redraw({})));
  const { text } = history;
  const tree = useMemo(() => readToml(text), [text]);
  const isToml = !Array.isArray(tree);

  const checked = useAnswer(isToml ? { text, byLine } : undefined, async () => {
    const leaves = byLine || !isToml ? undefined : leavesOf(tree);
    const { errors, warnings } = await checkRuleset(leaves ? writeLeaves(leaves) : text);
    const faults = [...errors, ...warnings].map(({ line, message, inFormula }, index) => {
      const path = leaves?.[line - 1]?.[0] ?? [];
      const place = leaves ? path.slice(0, 2).join(" › ") : line > 0 && `Line ${line}`;
      return { path, message, inFormula, place, warning: index >= errors.length };
    });
    return { faults, soundText: errors.length === 0 ? text : undefined };
  });
  const { faults = [], soundText } = checked.answer ?? {};

  const change = history.change.bind(history);
  const placed = isToml
    ? faults.map(({ place, message, warning }) => ({
        message: place ? `${place}: ${message}` : message,
        warning,
      }))
    : tree.map(({ line, message }) => ({ message: `Line ${line}: ${message}`, warning: false }));
  const verdict = !isToml
    ? "faulty"
    : checked.stale
      ? "checking"
      : checked.failure
        ? "unknown"
        : soundText === undefined
          ? "faulty"
          : "sound";

  return {
    history,
    draft: isToml ? { tree, faults, soundText, change } : undefined,
    faults: checked.failure ? [{ message: checked.failure, warning: true }] : placed,
    verdict,
  };
}
