// What the user may type after `goal:`.
import { isStopWord, withoutEndPunctuation } from '../intent/stop.ts';

export type GoalCommand =
  | { kind: (typeof WORDS)[number] }
  | { kind: 'budget'; amount: string }
  | { kind: 'edit'; objective: string }
  | { kind: 'start'; objective: string };

const WORDS = ['status', 'pause', 'resume', 'extend', 'clear'] as const;

/** A control word counts only as the whole message: `edit the README` is an objective. */
export function parseGoalCommand(text: string): GoalCommand {
  const control = withoutEndPunctuation(text).toLowerCase();
  const word = WORDS.find((each) => each === (control || 'status'));
  if (word) return { kind: word };
  if (isStopWord(text)) return { kind: 'pause' };

  const budget = /^budget(?::?\s+(\S+|[\d\s]+[km]?)(?:\s+tokens)?)?$/.exec(control);
  if (budget) return { kind: 'budget', amount: budget[1] ?? '' };
  const edit = /^edit\s*(?::([\s\S]*))?$/i.exec(text.trim());
  return edit ? { kind: 'edit', objective: edit[1]?.trim() ?? '' } : { kind: 'start', objective: text.trim() };
}

/** `500000`, `500,000`, `500k` or `1.5m`. Undefined for anything else, and for `1.500k`, which reads two ways. */
export function parseTokens(amount: string): number | undefined {
  const text = amount.trim().toLowerCase();
  const scaled = /^(\d+(?:[.,]\d{1,2})?) ?([km])$/.exec(text);
  const whole = /^(\d+|\d{1,3}([ ,._]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : undefined;
  const tokens = scaled ? Math.round(Number(scaled[1]?.replace(',', '.')) * (scaled[2] === 'k' ? 1e3 : 1e6)) : whole;
  return Number.isSafeInteger(tokens) ? tokens : undefined;
}
