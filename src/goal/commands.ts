// What the user may type after `goal:`.
import { CONTROL_WORDS } from '../../flows/goal/goal.ts';
import { isStopWord, withoutEndPunctuation } from '../intent/stop.ts';

export type GoalCommand =
  | { kind: 'status' | 'pause' | 'extend' | 'clear' }
  | { kind: 'resume'; answer?: string }
  | { kind: 'budget'; amount: string }
  | { kind: 'edit'; objective: string }
  | { kind: 'start'; objective: string };

type Control = keyof typeof CONTROL_WORDS;

/** A control word counts only as the whole message, or before a colon: `edit the README` is an objective. */
export function parseGoalCommand(typed: string): GoalCommand {
  const text = typed.trim();
  const bare = withoutEndPunctuation(text).replace(/^[¡¿]+/, '');
  const whole = bare === '' ? 'status' : controlNamed(bare);
  if (whole === 'budget') return { kind: whole, amount: '' };
  if (whole === 'edit') return { kind: whole, objective: '' };
  if (whole) return { kind: whole };
  if (isStopWord(text)) return { kind: 'pause' };

  const [, word = '', rest = ''] = /^(\p{L}+)\s*:\s*([\s\S]*)$/u.exec(text) ?? [];
  if (controlNamed(word) === 'edit') return { kind: 'edit', objective: rest };
  if (controlNamed(word) === 'resume') return { kind: 'resume', answer: rest };

  const [, first = '', amount = ''] = /^(\p{L}+)[:\s]+([-+$]?\d\S*|\d[\d\s]*[km]?)(?:\s+tokens)?$/iu.exec(bare) ?? [];
  return controlNamed(first) === 'budget'
    ? { kind: 'budget', amount: amount.toLowerCase() }
    : { kind: 'start', objective: text };
}

function controlNamed(word: string): Control | undefined {
  return (Object.keys(CONTROL_WORDS) as Control[]).find((name) => CONTROL_WORDS[name].includes(word.toLowerCase()));
}

/** `500000`, `500,000`, `500k` or `1.5m`. Undefined for anything else, and for `1.500k`, which reads two ways. */
export function parseTokens(amount: string): number | undefined {
  const text = amount.trim().toLowerCase();
  const scaled = /^(\d+(?:[.,]\d{1,2})?) ?([km])$/.exec(text);
  const whole = /^(\d+|\d{1,3}([ ,._]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : undefined;
  const tokens = scaled ? Math.round(Number(scaled[1]?.replace(',', '.')) * (scaled[2] === 'k' ? 1e3 : 1e6)) : whole;
  return Number.isSafeInteger(tokens) ? tokens : undefined;
}
