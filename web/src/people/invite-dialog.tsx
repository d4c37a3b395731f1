import { useState } from "preact/hooks";
import { Role } from "proto/seat";

import { messageOf, renewLinks } from "../base/api";
import { useRoom } from "../room/context";
import { Links } from "../room/links";
import { confirm } from "../ui/confirm";
import { Dialog } from "../ui/dialog";

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const { connection, role } = useRoom();
  const [outcome, setOutcome] = useState({ text: "", tone: "" });
  const { room, token } = connection.pass;
  const isHost = role === Role.HOST;
  const tokens = isHost ? connection.tokens : { ...connection.tokens, hostToken: undefined };

  const renew = async () => {
    const question = "Renew the links? The old ones stop working, also for watchers and overlays.";
    if (!(await confirm(question, "Renew"))) return;
    try {
      connection.tokens = await renewLinks(room, token);
      setOutcome({ text: "These links are new. The old ones work no more.", tone: "good-news" });
    } catch (failure) {
      setOutcome({ text: messageOf(failure), tone: "problem" });
    }
  };

  return (
    <Dialog title="This room's links" onClose={onClose}>
      <Links room={room} tokens={tokens} />
      {isHost ? (
        <div class="row ruled">
          <small class="grow">
            {!tokens.playToken && "This browser was never given the play link, but can make one. "}
            New links shut out whoever has only the old ones, watchers too. Players keep their
            seats.
          </small>
          <button type="button" class="small" onClick={() => void renew()}>
            Renew the links
          </button>
        </div>
      ) : (
        <small>This browser knows only the link that you came by. The host has the others.</small>
      )}
      <p role="status" class={outcome.tone}>
        {outcome.text}
      </p>
    </Dialog>
  );
}
