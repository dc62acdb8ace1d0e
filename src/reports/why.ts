// The last decision, and the latest turn in plain words. Its shape is public: `odd why --json` prints it.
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
import { historyOf, meaningOfRefusal, type PastTurn, turnsOf } from './history.ts';
import { turnSoFar } from './status.ts';
import type { SessionView } from './views.ts';

export type Why = ReturnType<typeof whyOf>;

type Told = { text: string } & (
  | { kind: 'message' | 'restart' | 'feature' | 'cancel' | 'amendment' | 'goal' | 'wait' | 'weakened' }
  | { kind: 'return' | 'close'; code: Outcome }
  | { kind: 'task'; code: TaskState }
  | { kind: 'refusal' | 'doubt'; code: string }
);
export type StoryLine = Told & { at: number };

export function whyOf(view: SessionView) {
  const { id, language, ports, activity } = view;
  const turns = id === undefined ? [] : turnsOf(historyOf(ports.store, id));
  const turn = turns.at(-1);
  return {
    decision: turns.map((each) => decisionOf(each, language)).findLast(Boolean) ?? null,
    running: turn !== undefined && turn.ending === undefined && activity.ending === undefined,
    turn: turnSoFar(view),
    story: storyOf(turn?.records ?? [], language),
  };
}

/** Many hosts report no turn's end after a cancel or an error, so that record itself is the decision. */
function decisionOf({ records, ending }: PastTurn, language: Language) {
  const decision = records.findLast((record) => record.type === 'decision');
  const cancel = ending === 'cancelled' ? records.find((record) => record.type === 'cancel') : undefined;
  if (cancel) {
    const closed = { action: 'close', outcome: 'cancelled' } as const;
    const { at, cause, detail = '' } = cancel;
    return { at, ...closed, cause, notice: detail, doubts: [], ...explain(closed, cause, language) };
  }
  if (!decision) return undefined;
  const { at, action, outcome, waiting, notice, doubts = [] } = decision;
  return {
    ...{ at, action, outcome, cause: waiting ?? null, notice: notice.join('\n') },
    doubts: doubts.map(({ kind, about = null, text }) => ({ kind, claim: about, text })),
    ...explain(decision, waiting, language),
  };
}

/** Some outcomes have several causes, each with a rule of its own. */
function explain(
  { action, outcome }: Pick<RecordOf<'decision'>, 'action' | 'outcome'>,
  cause: string | undefined,
  language: Language,
) {
  const words = historyWords[language];
  const byCause: Partial<Record<string, typeof words.outcome.idle>> = words.cause;
  const { title, rule, next } = byCause[cause ?? ''] ?? words.outcome[outcome];
  return { title: `${words.action[action]}: ${title}`, rule, next };
}

function storyOf(records: SessionRecord[], language: Language): StoryLine[] {
  const said = new Set<string>();
  // Every write to a document takes it on again, and every look at the tests finds what stands again.
  const isNews = (key: string) => !said.has(key) && Boolean(said.add(key));
  return records.flatMap((record) => {
    if (record.type === 'take' && !isNews(record.feature.path)) return [];
    const news =
      record.type === 'weakened' ? { ...record, findings: record.findings.filter(({ key }) => isNews(key)) } : record;
    return [tellRecord(news, language) ?? []]
      .flat()
      .map((told) => ({ at: record.at, ...told, text: oneLine(told.text) }));
  });
}

function tellRecord(record: SessionRecord, language: Language): Told | Told[] | undefined {
  const words = historyWords[language].story;
  const goal = goalWords[language];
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
    case 'wait':
      return (
        record.kind && { kind: 'wait', text: [words.asked[record.kind], record.reason].filter(Boolean).join(': ') }
      );
    case 'refusal': {
      const { code, task, command } = record;
      return { kind: 'refusal', code, text: words.refused(task, command, meaningOfRefusal(code, language), code) };
    }
    case 'task': {
      const { state, by, proof, onWord } = record;
      const how = proof ? `\`${proof.shown}\`` : onWord ? words.onWord : by === 'user' ? words.byHand : '';
      return { kind: 'task', code: state, text: `${words.task[state]} ${titleOf(record)}${how && ` (${how})`}` };
    }
    case 'amendment':
      return record.amendment.undone
        ? undefined
        : { kind: 'amendment', text: describeAmendment(record.amendment, language) };
    case 'weakened':
      return record.findings.map(({ text }) => ({ kind: 'weakened', text: words.weakened(text) }));
    case 'goal_start':
      return { kind: 'goal', text: record.byAgent ? words.goalByAgent : words.goalStarted };
    case 'goal_pause':
      return { kind: 'goal', text: goal.headline(goal.state.paused, describeReason(record.reason, language)) };
    case 'goal_resume':
      return { kind: 'goal', text: goal.control.resumed };
    case 'goal_claim':
      return { kind: 'goal', text: words.completed(record.summary) };
    case 'goal_block':
      return { kind: 'goal', text: words.declared(record.reason) };
    case 'goal_wrap_up':
      return { kind: 'goal', text: words.wrapUp };
    default:
      return undefined;
  }
}

function tellDecision(decision: RecordOf<'decision'>, language: Language): Told[] {
  const { action, outcome, waiting, attempt, audit, doubts = [] } = decision;
  const words = historyWords[language].story;
  const note = audit?.note ? `. ${goalWords[language].note(audit.note)}` : '';
  const text = `${explain(decision, waiting, language).title}${attempt ? ` (${attempt}/${MAX_RETURNS})` : ''}${note}`;
  return [
    ...doubts.map(
      ({ kind, about, text }): Told => ({
        kind: 'doubt',
        code: kind,
        text: about ? words.contradicted(text) : words.doubted(text),
      }),
    ),
    { kind: action === 'continue' ? 'return' : 'close', code: outcome, text },
  ];
}
