import { useEffect, useState } from "preact/hooks";
import { Role } from "proto/seat";

import { messageOf } from "../base/api";
import { download } from "../base/files";
import { counted } from "../base/numbers";
import type { Findings } from "../proof/verify";
import { useRoom } from "../room/context";
import { confirm } from "../ui/confirm";
import { FileButton } from "../ui/file-button";

const SHOW_HIDDEN_ROLLS =
  "Show all hidden rolls and secret targets so far to everybody, watchers too? " +
  "This cannot be undone.";

interface Report {
  text: string;
  tone: "good-news" | "fault" | "muted";
}

function reportOf({ fault, verified, uncontributed, unrevealed, sealed }: Findings): Report {
  if (fault) return { text: fault, tone: "fault" };
  const sentences = [
    `The log is unaltered, with ${counted(verified, "roll")} proved fair.`,
    uncontributed > 0 && `No player's chance went into ${uncontributed} of them.`,
    unrevealed > 0 && `Waiting for the host's reveal: ${counted(unrevealed, "roll")}.`,
    sealed > 0 && `Hidden from you: ${counted(sealed, "roll")}.`,
  ];
  return { text: sentences.filter(Boolean).join(" "), tone: "good-news" };
}

export function ProofPanel() {
  const { proof, snapshot, role, seat, act, connection } = useRoom();
  const [report, setReport] = useState<Report>();
  useEffect(() => setReport(proof.findings && reportOf(proof.findings)), [proof.findings]);
  const attempt = (work: () => Promise<Report | undefined>) => {
    setReport({ text: "Working…", tone: "muted" });
    work().then(setReport, (failure: unknown) =>
      setReport({ text: messageOf(failure), tone: "fault" }),
    );
  };
  const exportLog = async () => {
    download(`dice-log-${connection.pass.room}.json`, await proof.fetchLog());
    return undefined;
  };
  const verifyFile = async (file: File): Promise<Report> => {
    const { text, tone } = reportOf(await proof.verify(file));
    const caveat = tone === "fault" ? "" : " That shows only that the file agrees with itself.";
    return { text: `${file.name}: ${text}${caveat}`, tone };
  };
  const order = async (hidden: boolean) => {
    if (hidden && !(await confirm(SHOW_HIDDEN_ROLLS, "Show them"))) return;
    await act({ case: "reveal", value: { hidden } });
  };
  const reveal = (label: string, hidden: boolean) => (
    <button type="button" onClick={() => void order(hidden)}>
      {label}
    </button>
  );
  const { commitment, contributors = [], head } = snapshot.fairness ?? {};

  return (
    <div class="stack">
      <p>
        Every roll follows from a secret that the room fixed before the players added chance of
        their own. Once the host reveals it, a player's page rolls everything again, and marks what
        agrees.
      </p>
      <div class="row wrap">
        <button
          type="button"
          class="primary"
          onClick={() => attempt(async () => reportOf(await proof.verify()))}
        >
          Verify the rolls
        </button>
        {role === Role.HOST && reveal("Reveal the secret", false)}
        {role === Role.HOST && reveal("Show everybody the hidden rolls", true)}
      </div>
      <p role="status" class={report?.tone}>
        {report?.text}
      </p>
      {proof.kept().wasRestored && (
        <p class="muted">
          This room was restored from a copy. What you saw before that is not held against its log.
        </p>
      )}
      <details>
        <summary>Check it elsewhere</summary>
        <div class="stack">
          <dl class="hashes">
            <dt>Commitment</dt>
            <dd>{commitment}</dd>
            {contributors.includes(seat) && (
              <>
                <dt>Your contribution</dt>
                <dd>{proof.kept().contributions.at(-1) ?? "Made on another device"}</dd>
              </>
            )}
            <dt>Latest hash, for gasthaus verify --head</dt>
            <dd>{head?.hash}</dd>
          </dl>
          <div class="row wrap">
            <button type="button" onClick={() => attempt(exportLog)}>
              Export the log
            </button>
            <FileButton
              label="Verify a file"
              accept=".json"
              onFile={(file) => attempt(() => verifyFile(file))}
            />
          </div>
        </div>
      </details>
      <small>
        A mark says that the dice and the total were worked out again from the commitment, and that
        the outcome is the one in the log. Whoever can read the server's database could still
        foresee rolls.
      </small>
    </div>
  );
}
