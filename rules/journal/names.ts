/** `Session 3: The Drowned Bell` */
export function sessionName({ number, title }: { number: number; title?: string }): string {
  return `Session ${number}${title ? `: ${title}` : ""}`;
}

/** The day that a session was played: the one that the GM gave, or else by this machine's zone. */
export function playedOn({ date, startedAt }: { date?: string; startedAt: string }): string {
  const at = new Date(startedAt);
  const local = new Date(at.getTime() - at.getTimezoneOffset() * 60_000);
  return date ?? local.toISOString().slice(0, 10);
}
