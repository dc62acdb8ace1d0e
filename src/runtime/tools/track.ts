// `odd_track`: the agent's way to read and change a feature's tasks.
import { oddWords } from '../../../flows/odd/gate.ts';
import type { Language } from '../../common/language.ts';
import { lines, oneLine } from '../../common/text.ts';
import { describeProblem, describeRefusal } from '../../document/describe.ts';
import { editDocument, newDocument } from '../../document/edit.ts';
import type { Edit, Edited, Problem, Task } from '../../document/model.ts';
import { evidenceOf, judge } from '../../evidence/rules.ts';
import { amendmentsOf, taskRecord } from '../../odd/changes.ts';
import { listing } from '../../odd/messages.ts';
import { type Operation, operationSchema } from '../../odd/operations.ts';
import { fileNameOf, problemOf } from '../../odd/paragraphs.ts';
import { findFeature, nativeFeature } from '../../project/features.ts';
import type { DocumentFile } from '../../project/lists.ts';
import { countsOf, listOf, loadList, type TaskList } from '../../project/lists.ts';
import type { Feature, NewRecord, Proof } from '../../records.ts';
import { compareFiles } from '../documents/compare.ts';
import { type Revision, reviseDocument } from '../documents/revise.ts';
import { discoverFeatures, loadLists } from '../session/features.ts';
import type { Session } from '../session/session.ts';
import { evidenceContextOf, invalidInput, refusal, refusedEvidence, type ToolResult } from './result.ts';

const TASKS_OFFERED = 30;

type OperationOf<Op> = Operation & { op: Op };
type Outcome = Revision<ToolResult>;

export async function track(session: Session, input: unknown): Promise<ToolResult> {
  const { root, language } = session;
  const words = oddWords[language].track;
  const parsed = operationSchema.safeParse(input);
  if (!parsed.success) return invalidInput(parsed.error, words.usage, language);
  const operation = parsed.data;

  const features = await discoverFeatures(session);
  await compareFiles(session, features);
  session.record({ type: 'tracked' });
  if (!operation.feature) return { ok: true, text: await listFeatures(session, features) };

  const feature =
    operation.op === 'create' ? nativeFeature(root, operation.feature) : findFeature(features, root, operation.feature);
  if (!feature) {
    return refusal('no_document', words.no_document(oneLine(operation.feature)), await listFeatures(session, features));
  }
  if (operation.op === 'read') return read(session, feature);

  return reviseDocument(session, feature, async (file) =>
    operation.op === 'create' ? create(session, feature, file, operation) : change(session, feature, file, operation),
  );
}

async function listFeatures(session: Session, features: Feature[]): Promise<string> {
  const words = oddWords[session.language].track;
  const entries = (await loadLists(session, features))
    .filter(({ missing }) => !missing)
    .map((list) => {
      const { open, done, blocked } = countsOf([list]);
      return problemOf(list, session.root, session.language) ?? words.feature(list.feature.name, open, done, blocked);
    });
  return lines(...entries) || words.noFeatures;
}

async function read(session: Session, feature: Feature): Promise<ToolResult> {
  const list = await loadList(session, feature);
  if (list.missing || list.problem) return unavailable(feature, list.problem, session.language);
  session.record({ type: 'read', feature });
  return { ok: true, text: listing(list, session.language) };
}

function unavailable({ name }: Feature, problem: Problem | undefined, language: Language): ToolResult {
  const words = oddWords[language].track;
  if (!problem) return refusal('no_document', words.no_document(name));
  return refusal('unreadable', words.unreadable(`${name}: ${describeProblem(problem, language)}`));
}

function create(session: Session, feature: Feature, file: DocumentFile, operation: OperationOf<'create'>): Outcome {
  const { root, language } = session;
  const words = oddWords[language].track;
  if (file.kind !== 'missing') return { result: refusal('exists', words.exists(feature.name)) };
  const edited = newDocument({ ...operation, name: feature.name }, language);
  return saving(edited, language, (tasks) => ({
    text: lines(words.created(fileNameOf({ feature }, root)), listing({ feature, tasks }, language)),
  }));
}

async function change(
  session: Session,
  feature: Feature,
  file: DocumentFile,
  operation: Exclude<Operation, { op: 'create' | 'read' }>,
): Promise<Outcome> {
  const { language } = session;
  if (file.kind !== 'text')
    return { result: unavailable(feature, 'problem' in file ? file.problem : undefined, language) };
  const list = await listOf(session.store, feature, file.text);
  if (list.problem) return { result: unavailable(feature, list.problem, language) };
  if ('id' in operation) return changeTask(session, list, file.text, operation);

  return saving(editDocument(file.text, operation, language), language, (tasks) => {
    const added = tasks.filter(({ id }) => !list.tasks.some((task) => task.id === id));
    return { text: added.length > 0 ? listing({ feature, tasks: added }, language) : oddWords[language].track.logged };
  });
}

async function changeTask(
  session: Session,
  list: TaskList,
  text: string,
  operation: Extract<Operation, { id: string }>,
): Promise<Outcome> {
  const { language } = session;
  const words = oddWords[language].track;
  const wanted = operation.id.trim();
  const before = list.tasks.find(({ id }) => id === wanted);
  if (!before) return { result: unknownTask(list, wanted, language) };
  const { id } = before;

  const apply = (edit: Edit, proof?: Proof) =>
    saving(editDocument(text, edit, language), language, (tasks) => {
      const after = tasks.find((task) => task.id === id) ?? before;
      const amendments = amendmentsOf({ before, after }, list.feature.name);
      const { open, blocked } = countsOf([{ tasks }]);
      return {
        text: `${words.changed(id, after.state)} ${words.left(open, blocked)}`,
        records: [
          ...(after.state === before.state ? [] : [taskRecord(list.feature, after, 'agent', proof)]),
          ...amendments.map((amendment) => ({ type: 'amendment', amendment }) as const),
        ],
      };
    });
  if (operation.op !== 'done') return apply({ ...operation, id });

  if (before.state === 'done' || before.state === 'dropped') {
    return { result: refusal('invalid', words.notOpen(id, before.state)) };
  }
  const context = evidenceContextOf(session);
  const judgement = await judge(operation.evidence, before.check, context);
  if (!judgement.ok) return { result: { ...refusedEvidence(judgement, context, language), task: id } };
  return apply({ op: 'done', id, evidence: evidenceOf(operation.evidence.text ?? '', judgement) }, judgement.proof);
}

function unknownTask({ feature, tasks }: TaskList, handle: string, language: Language): ToolResult {
  const offered = tasks.filter(({ state }) => state !== 'done').slice(0, TASKS_OFFERED);
  const choices = offered.length > 0 ? listing({ feature, tasks: offered }, language) : '';
  return refusal('unknown_task', oddWords[language].track.unknown_task(oneLine(handle)), choices);
}

function saving(
  edited: Edited,
  language: Language,
  report: (tasks: Task[]) => { text: string; records?: NewRecord[] },
): Outcome {
  if (!edited.ok) return { result: refusal('invalid', describeRefusal(edited.refusal, language)) };
  const { text, records } = report(edited.document.tasks);
  return { result: { ok: true, text }, save: edited, records };
}
