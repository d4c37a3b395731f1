import { useEffect, useMemo, useState } from "preact/hooks";

import { Memory } from "../base/memory";
import { useAnswer } from "../ui/use-answer";
import { leavesOf, readToml, type Table, writeLeaves, writeToml } from "./document";
import { checkRuleset } from "./server";
import type { Draft } from "./spot";

export const FIRST_TEXT = `title = "House rules"

[attributes]
strength = { max = 5, start = 2 }
agility = { max = 5, start = 1 }
wits = { max = 5, start = 1 }

[bars]
health = { max = 10 }

[checks.check]
roll = "d20 + @stat.mod"
difficulty = 12
`;

const MOST_UNDONE = 100;
/** Changes that follow each other faster than this are undone together. */
const BURST_MS = 800;

const saved = new Memory("ruleset", FIRST_TEXT);

export interface Editing {
  /** The one truth. Until a form changes it, it keeps its author's comments and layout. */
  text: string;
  /** Absent while the text is no TOML. */
  draft?: Draft;
  /** Each says where it is. */
  faults: { message: string; warning: boolean }[];
  verdict: "checking" | "sound" | "faulty" | "unknown";
  /** Rises when the text is replaced as a whole, so that forms start afresh. */
  edition: number;
  type: (text: string) => void;
  replace: (text: string) => void;
  undo?: () => void;
}

function useHistory() {
  const [state, setState] = useState(() => ({
    text: saved.read(),
    past: [] as string[],
    changedMs: 0,
    edition: 0,
  }));
  useEffect(() => saved.write(state.text), [state.text]);
  const rewrite = (next: (text: string) => string, isWhole = false) => {
    const nowMs = Date.now();
    setState(({ text, past, changedMs, edition }) => ({
      text: next(text),
      past: isWhole || nowMs - changedMs > BURST_MS ? [...past, text].slice(-MOST_UNDONE) : past,
      changedMs: isWhole ? 0 : nowMs,
      edition: edition + Number(isWhole),
    }));
  };
  const text = state.past.at(-1);
  const undo =
    text === undefined
      ? undefined
      : () =>
          setState({
            text,
            past: state.past.slice(0, -1),
            changedMs: 0,
            edition: state.edition + 1,
          });
  return { ...state, rewrite, undo };
}

/** Faults are found by line if the author is looking at the text, and otherwise by field. */
export function useDraft(byLine: boolean): Editing {
  const { text, edition, rewrite, undo } = useHistory();
  const tree = useMemo(() => readToml(text), [text]);
  const isToml = !Array.isArray(tree);

  const checked = useAnswer(isToml ? { text, byLine } : undefined, async () => {
    const leaves = byLine || !isToml ? undefined : leavesOf(tree);
    const { errors, warnings } = await checkRuleset(leaves ? writeLeaves(leaves) : text);
    const faults = [...errors, ...warnings].map(({ line, message }, index) => {
      const path = leaves?.[line - 1]?.[0] ?? [];
      const place = leaves ? path.slice(0, 2).join(" › ") : line > 0 && `Line ${line}`;
      return { path, message, place, warning: index >= errors.length };
    });
    return { faults, soundText: errors.length === 0 ? text : undefined };
  });
  const { faults = [], soundText } = checked.answer ?? {};

  const change = (edit: (tree: Table) => Table) =>
    rewrite((old) => {
      const before = readToml(old);
      return Array.isArray(before) ? old : writeToml(edit(before));
    });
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
    text,
    draft: isToml ? { tree, faults, soundText, change } : undefined,
    faults: checked.failure ? [{ message: checked.failure, warning: true }] : placed,
    verdict,
    edition,
    type: (next) => rewrite(() => next),
    replace: (next) => rewrite(() => next, true),
    undo,
  };
}
