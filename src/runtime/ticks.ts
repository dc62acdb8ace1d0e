// Ticks that the agent made straight in a document: each gets its evidence, or is opened again.
import { oddWords } from '../../flows/odd/index.ts';
import { describeRefusal } from '../document/describe.ts';
import { editDocument } from '../document/edit.ts';
import type { Edit, ParsedDocument, Task } from '../document/model.ts';
import { describeEvidenceRefusal } from '../evidence/describe.ts';
import { judge, latestRunFor } from '../evidence/rules.ts';
import { taskFact } from '../odd/changes.ts';
import { titleOf } from '../odd/paragraphs.ts';
import type { Fact, Feature } from '../records.ts';
import { oneLine } from '../text.ts';
import type { Revision } from './documents.ts';
import { groundsOf } from './grounds.ts';
import type { Session } from './session.ts';

const UNDONE_TICKS_TOLD = 10;

export async function judgeTicks(
  session: Session,
  feature: Feature,
  found: { text: string; document: ParsedDocument },
  ticks: { was: Task; is: Task }[],
): Promise<Required<Revision<string[]>>> {
  const { language } = session;
  const words = oddWords[language];
  const grounds = groundsOf(session);
  const facts: Fact[] = [];
  const told: string[] = [];
  let save = found;
  const apply = (edit: Edit) => {
    const edited = editDocument(save.text, edit, language);
    if (!edited.ok) throw new Error(`${feature.name}: ${describeRefusal(edited.refusal, language)}`);
    save = edited;
  };

  for (const { was, is } of ticks) {
    const text = words.agent.tickedInDocument;
    const judgement = await judge({ text, call_id: latestRunFor(is.check, grounds.ledger)?.number }, is.check, grounds);
    if (judgement.ok) {
      const { proof, exit = null } = judgement;
      apply({ op: 'done', id: is.id, evidence: { text, command: proof.shown, call: proof.call, exit } });
      facts.push(taskFact(feature, is, 'agent', proof));
      continue;
    }
    const { refusal, shown } = judgement;
    apply(undoing(was, is.id, words.agent.tickUndoneLog(refusal.code)));
    facts.push({ type: 'refusal', code: refusal.code, task: is.id, command: shown });
    const why =
      refusal.code === 'no_evidence' ? words.agent.runFirst(is.check) : describeEvidenceRefusal(refusal, language);
    told.push(words.agent.tickUndone(oneLine(titleOf(is)), refusal.code, why));
  }
  const rest = told.length > UNDONE_TICKS_TOLD ? [words.andMore(told.length - UNDONE_TICKS_TOLD)] : [];
  return { result: [...told.slice(0, UNDONE_TICKS_TOLD), ...rest], save, facts };
}

function undoing({ state, reason: reasonBefore }: Task, id: string, reason: string): Edit {
  if (state === 'dropped') return { op: 'drop', id, reason: reasonBefore || reason };
  return { op: 'untick', id, reason, restore: { state: state === 'blocked' ? state : 'open', reason: reasonBefore } };
}
