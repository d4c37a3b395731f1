// The server's HTTP routes.

/** The server's reason for saying no, or ours for not having reached it. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}

/** Gets a route's JSON, or posts `body` to it. Rejects with a Refusal. */
export async function ask<Answer>(path: string, body?: object): Promise<Answer> {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, post).catch(() => {
    throw new Refusal("unreachable", "The server cannot be reached. Is it running?");
  });
  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer as Answer;

  const error = (answer as { error?: { code: string; message: string } } | undefined)?.error;
  throw new Refusal(
    error?.code ?? "no_answer",
    error?.message ?? `The server answered with status ${response.status}.`,
  );
}

export interface Titled {
  id: string;
  title: string;
}

/** What a room can be opened with, the defaults first. */
export interface Catalog {
  adventures: Titled[];
  rulesets: Titled[];
}

export function fetchCatalog(): Promise<Catalog> {
  return ask("/api/catalog");
}

export interface OpenedRoom {
  room: string;
  hostToken: string;
  playToken: string;
  watchToken: string;
}

export function openRoom(wish: {
  name: string;
  adventure?: string;
  ruleset?: string;
}): Promise<OpenedRoom> {
  return ask("/api/rooms", wish);
}
