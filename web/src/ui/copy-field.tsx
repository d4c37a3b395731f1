import { useEffect, useId, useRef, useState } from "preact/hooks";

const NOTICE_MS = 2000;

async function copy(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no other way.
    return document.execCommand("copy");
  }
}

export function CopyField({ label, hint, text }: { label: string; hint: string; text: string }) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row">
        <input
          id={id}
          ref={input}
          class="code grow"
          readOnly
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button
          type="button"
          onClick={() => {
            if (input.current) void copy(input.current).then(setCopied);
          }}
        >
          {copied ? "Copied" : "Copy"}
        </button>
      </div>
      <small>{hint}</small>
    </div>
  );
}
