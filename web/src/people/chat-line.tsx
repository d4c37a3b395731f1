import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Command } from "../room/connection";
import { useRoom } from "../room/context";
import { Form } from "../ui/form";
import { Icon } from "../ui/icon";
import { Menu } from "../ui/inputs";

/** Whoever has not touched a key for this long is no longer typing. */
const TYPING_MS = 5000;

interface Props {
  placeholder: string;
  disabled?: boolean;
  commandFor: (line: string) => Command;
  onTyping?: (typing: boolean) => void;
  /** What stands before the line. */
  children?: ComponentChildren;
}

export function ChatLine({ placeholder, disabled, commandFor, onTyping, children }: Props) {
  const { act } = useRoom();
  const [line, setLine] = useState("");
  useEffect(() => {
    if (!onTyping || line === "") return;
    onTyping(true);
    const timer = setTimeout(() => onTyping(false), TYPING_MS);
    return () => {
      clearTimeout(timer);
      onTyping(false);
    };
  }, [line, onTyping]);

  const submit = async () => {
    if (!line.trim()) return;
    setLine("");
    // What was refused comes back to be mended, unless the next line is under way.
    if (!(await act(commandFor(line.trim())))) setLine((next) => next || line);
  };
  return (
    <Form class="row input-line" onSubmit={() => void submit()}>
      {children}
      <input
        class="grow"
        aria-label="Message"
        placeholder={placeholder}
        disabled={disabled}
        autocomplete="off"
        enterkeyhint="send"
        value={line}
        onInput={(event) => setLine(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === "Escape") event.currentTarget.blur();
        }}
      />
      <button class="square" aria-label="Send" disabled={disabled}>
        <Icon name="send" />
      </button>
    </Form>
  );
}

function chatOrRoll(line: string, to: number[]): Command {
  const [, verb = "", formula] = /^\/(roll|r|hide|h)\s+(.*)/is.exec(line) ?? [];
  return formula
    ? { case: "roll", value: { formula, hidden: /^h/i.test(verb) } }
    : { case: "chat", value: { text: line, to } };
}

export function PlayersLine({ onTyping }: { onTyping: (typing: boolean) => void }) {
  const { snapshot, seat } = useRoom();
  const [listener, setListener] = useState("");
  // A listener who is removed stays picked, so that a whisper is refused rather than said aloud.
  const others = snapshot.seats.filter(
    (other) => other.id !== seat && (!other.removed || String(other.id) === listener),
  );
  return (
    <ChatLine
      placeholder={listener ? "Whisper" : "Chat, or /r 2d6"}
      commandFor={(line) => chatOrRoll(line, listener ? [Number(listener)] : [])}
      onTyping={listener ? undefined : onTyping}
    >
      {others.length > 0 && (
        <Menu
          label="To"
          options={[["", "All"], ...others.map(({ id, name }) => [String(id), name] as const)]}
          value={listener}
          onPick={setListener}
        />
      )}
    </ChatLine>
  );
}
