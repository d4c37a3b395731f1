interface RefusedProps {
  code?: string;
  reason: string;
  onRetry?: () => void;
}

/** A heading for some refusals, and what can be done about them. */
const DOORS: Partial<Record<string, { title: string; retry?: string }>> = {
  seat_moved: { title: "Your seat has moved", retry: "Take it back here" },
  locked: { title: "The room is locked", retry: "Knock again" },
  room_full: { title: "The room is full", retry: "Knock again" },
  seat_refused: { title: "The answer is no", retry: "Back to the door" },
  seat_in_use: { title: "That seat is in use", retry: "Back to the door" },
  room_deleted: { title: "The room is gone" },
  removed: { title: "You have left the room" },
};

export function Refused({ code = "", reason, onRetry }: RefusedProps) {
  const { title, retry } = DOORS[code] ?? { title: "The door is shut", retry: "Try again" };
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <p role="alert">{reason}</p>
      <div class="row wrap">
        {onRetry && retry && (
          <button type="button" class="primary" onClick={onRetry}>
            {retry}
          </button>
        )}
        <a class="button" href="/">
          To the front page
        </a>
      </div>
    </section>
  );
}

export function Knocking() {
  return (
    <p class="card" role="status">
      Knocking at the door…
    </p>
  );
}
