/** Text from users and agents, made safe for one line of a terminal, a notice or a prompt. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
}

/** At most `limit` UTF-16 units, ending in an ellipsis if anything was cut. */
export function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

type Part = string | false | undefined;

/** The parts that say something, a line each. */
export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

/** The parts that say something, with a blank line between them. */
export function paragraphs(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Undefined if the bytes are not UTF-8. A BOM is kept, so that writing the text back gives the same bytes. */
export function fromUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
