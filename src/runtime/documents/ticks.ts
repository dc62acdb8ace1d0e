// Ticks that the agent made straight in a document: each gets its evidence, or is opened again.
import { oddWords } from '../../../flows/odd/gate.ts';
import { oneLine } from '../../common/text.ts';
import { describeRefusal } from '../../document/describe.ts';
import { settleTicks, type Tick } from '../../document/settle.ts';
import { describeEvidenceRefusal } from '../../evidence/describe.ts';
import { evidenceOf, judge, latestRunFor } from '../../evidence/rules.ts';
import { taskRecord } from '../../odd/changes.ts';
import { titleOf } from '../../odd/paragraphs.ts';
import type { Feature, NewRecord } from '../../records.ts';
import type { Session } from '../session/session.ts';
import { evidenceContextOf } from '../tools/result.ts';
import type { Revision } from './revise.ts';

const UNDONE_TICKS_TOLD = 10;

export function judgeTicks(
  session: Session,
  feature: Feature,
  texts: { now: string; earlier: string },
  ticks: Tick[],
): Revision<string[]> & { records: NewRecord[] } {
  const { language } = session;
  const words = oddWords[language];
  const text = words.agent.tickedInDocument;
  const context = evidenceContextOf(session, feature);
  const latestRuns = new Map<string | undefined, string | undefined>();
  const judged: Tick[] = [];
  const records: NewRecord[] = [];
  const told: string[] = [];

  for (const tick of ticks) {
    const { id, check } = tick.is;
    if (!latestRuns.has(check)) latestRuns.set(check, latestRunFor(check, context.ledger)?.number);
    const judgement = judge({ text, call_id: latestRuns.get(check) }, { ...tick.is, manual: tick.was.manual }, context);
    if (judgement.ok) {
      judged.push({ ...tick, evidence: evidenceOf(text, judgement) });
      records.push(taskRecord(feature, { before: tick.was, after: tick.is }, 'agent', judgement.proof));
      continue;
    }
    const { refusal, shown } = judgement;
    const why =
      refusal.code === 'no_evidence' ? words.agent.runFirst(check) : describeEvidenceRefusal(refusal, language);
    judged.push(tick);
    records.push({ type: 'refusal', code: refusal.code, task: id, command: shown });
    told.push(words.agent.tickUndone(oneLine(titleOf(tick.is)), refusal.code, why));
  }

  const save = settleTicks(texts.now, texts.earlier, judged, language);
  if (!save.ok) throw new Error(`${feature.name}: ${describeRefusal(save.refusal, language)}`);
  const rest = told.length > UNDONE_TICKS_TOLD ? [words.andMore(told.length - UNDONE_TICKS_TOLD)] : [];
  return { result: [...told.slice(0, UNDONE_TICKS_TOLD), ...rest], save, records };
}
