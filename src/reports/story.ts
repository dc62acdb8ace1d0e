// A turn's records in plain words.

import { historyWords } from '../../flows/cli/history.ts';
import { goalWords } from '../../flows/goal/goal.ts';
import type { Language } from '../common/language.ts';
import { oneLine } from '../common/text.ts';
import type { TaskState } from '../document/model.ts';
import type { Outcome } from '../events.ts';
import { describeReason } from '../goal/describe.ts';
import { MAX_RETURNS } from '../odd/gate.ts';
import { describeAmendment, titleOf } from '../odd/paragraphs.ts';
import type { RecordOf, SessionRecord } from '../records.ts';

type Told = { text: string } & (
  | { kind: 'message' | 'restart' | 'feature' | 'cancel' | 'amendment' | 'goal' }
  | { kind: 'return' | 'close'; code: Outcome }
  | { kind: 'task'; code: TaskState }
  | { kind: 'refusal'; code: string }
);
export type StoryLine = Told & { at: number };

export function storyOf(records: SessionRecord[], language: Language): StoryLine[] {
  return records.filter(isNews).flatMap((record) => {
    const told = tell(record, language);
    return told ? { at: record.at, ...told, text: oneLine(told.text) } : [];
  });
}

/** A later release may have recorded a code that this one does not know. */
export function meaningOfRefusal(code: string, language: Language): string {
  const meanings: Record<string, string> = historyWords[language].refusal;
  return meanings[code] ?? '';
}

export function explain({ action, outcome }: Pick<RecordOf<'decision'>, 'action' | 'outcome'>, language: Language) {
  const words = historyWords[language];
  const { title, rule, next } = words.outcome[outcome];
  return { title: `${words.action[action]}: ${title}`, rule, next };
}

/** Every write to a document takes it on again. */
function isNews(record: SessionRecord, _: number, records: SessionRecord[]): boolean {
  if (record.type !== 'take') return true;
  return record === records.find((each) => each.type === 'take' && each.feature.path === record.feature.path);
}

function tell(record: SessionRecord, language: Language): Told | undefined {
  const words = historyWords[language].story;
  switch (record.type) {
    case 'prompt':
      return { kind: 'message', text: words.message };
    case 'start':
      return record.source === 'compact' ? undefined : { kind: 'restart', text: words.restarted };
    case 'take':
      return { kind: 'feature', text: words.took[record.how](record.feature.name) };
    case 'decision':
      return tellDecision(record, language);
    case 'cancel':
      return { kind: 'cancel', text: [words.cancelled[record.cause], record.detail].filter(Boolean).join(': ') };
    case 'refusal': {
      const { code, task, command } = record;
      const text = words.refused(task, command, meaningOfRefusal(code, language), code);
      return { kind: 'refusal', code, text };
    }
    case 'task': {
      const { state, by, proof } = record;
      const how = proof ? `\`${proof.shown}\`` : by === 'user' ? words.byHand : '';
      return { kind: 'task', code: state, text: `${words.task[state]} ${titleOf(record)}${how && ` (${how})`}` };
    }
    case 'amendment':
      return { kind: 'amendment', text: describeAmendment(record.amendment, language) };
    case 'goal_start':
      return { kind: 'goal', text: words.goalStarted };
    case 'goal_pause': {
      const { headline, state } = goalWords[language];
      return { kind: 'goal', text: headline(state.paused, describeReason(record.reason, language)) };
    }
    case 'goal_resume':
      return { kind: 'goal', text: goalWords[language].control.resumed };
    case 'goal_claim':
      return { kind: 'goal', text: words.claimed(record.summary) };
    case 'goal_block':
      return { kind: 'goal', text: words.declared(record.reason) };
    default:
      return undefined;
  }
}

function tellDecision({ action, outcome, attempt, audit }: RecordOf<'decision'>, language: Language): Told {
  const { title } = explain({ action, outcome }, language);
  const note = audit?.note ? `. ${goalWords[language].note(audit.note)}` : '';
  const text = `${title}${attempt ? ` (${attempt}/${MAX_RETURNS})` : ''}${note}`;
  return { kind: action === 'continue' ? 'return' : 'close', code: outcome, text };
}
