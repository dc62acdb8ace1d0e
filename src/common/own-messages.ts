const MARK = '[odd]';

export const MAX_MESSAGE_LENGTH = 2000;

/** A message that sends the agent back. Some hosts report it as a prompt, so it carries a mark. */
export function ownMessage(paragraphs: (string | undefined)[]): string {
  return `${MARK} ${paragraphs.filter(Boolean).join('\n\n')}`;
}

export function isOwnMessage(text: string): boolean {
  return text.trimStart().startsWith(MARK);
}
