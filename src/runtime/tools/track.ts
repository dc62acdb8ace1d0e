// `odd_track`: the agent's way to read and change a feature's tasks.
import { oddWords } from '../../../flows/odd/gate.ts';
import type { Language } from '../../common/language.ts';
import { lines, oneLine } from '../../common/text.ts';
import { describeProblem, describeRefusal } from '../../document/describe.ts';
import { editDocument, newDocument } from '../../document/edit.ts';
import type { Edited, Problem, Task } from '../../document/model.ts';
import { evidenceOf, judge } from '../../evidence/rules.ts';
import type { Change } from '../../odd/changes.ts';
import { amendmentsOf, isKept, taskRecord } from '../../odd/changes.ts';
import { listing } from '../../odd/messages.ts';
import { type Operation, operationSchema } from '../../odd/operations.ts';
import { fileNameOf, problemOf, titleOf } from '../../odd/paragraphs.ts';
import { hasUsersWord } from '../../odd/turn.ts';
import { findFeature, nativeFeature } from '../../project/features.ts';
import type { DocumentFile } from '../../project/lists.ts';
import { countsOf, listOf, loadList, type TaskList } from '../../project/lists.ts';
import type { Amendment, Feature, NewRecord, Proof } from '../../records.ts';
import { hideCredentials } from '../../shell/secrets.ts';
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
  if (operation.op === 'read') return readTasks(session, feature);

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

async function readTasks(session: Session, feature: Feature): Promise<ToolResult> {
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
  if (file.kind === 'unreadable' && file.problem.kind === 'outside_link')
    return { result: unavailable(feature, file.problem, language) };
  if (file.kind !== 'missing') return { result: refusal('exists', words.exists(feature.name)) };
  const edited = newDocument({ ...operation, name: feature.name }, language);
  return saving(edited, language, (tasks) => ({
    text: lines(words.created(fileNameOf({ feature }, root)), listing({ feature, tasks }, language)),
    records: [{ ...addedRecord(feature, tasks), created: true }],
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
  if (operation.op === 'done') return closeTasks(session, list, file.text, operation);
  if ('id' in operation) return changeTask(session, list, file.text, operation);

  return saving(editDocument(file.text, operation, language), language, (tasks) => {
    const added = tasks.filter(({ id }) => !list.tasks.some((task) => task.id === id));
    if (added.length === 0) return { text: oddWords[language].track.logged };
    return { text: listing({ feature, tasks: added }, language), records: [addedRecord(feature, added)] };
  });
}

function addedRecord(feature: Feature, tasks: Task[]) {
  return { type: 'tracked', feature: feature.name, added: tasks.map(({ id }) => id) } as const;
}

function changeTask(
  session: Session,
  list: TaskList,
  text: string,
  operation: OperationOf<'block' | 'reopen' | 'drop' | 'amend'>,
): Outcome {
  const { language } = session;
  const words = oddWords[language].track;
  const before = list.tasks.find(({ id }) => id === operation.id.trim());
  if (!before) return { result: unknownTask(list, operation.id, language) };
  const { id } = before;

  return saving(editDocument(text, { ...operation, id }, language), language, (tasks) => {
    const after = tasks.find((task) => task.id === id) ?? before;
    const change = { before, after };
    const amendments =
      operation.op === 'amend'
        ? amendedOnPurpose(change, list, operation.reason)
        : amendmentsOf(change, list.feature.name);
    return {
      text: `${operation.op === 'amend' ? words.amended(id) : words.changed(id, after.state)} ${tasksLeft(tasks, language)}`,
      records: [
        ...(after.state === before.state ? [] : [taskRecord(list.feature, change, 'agent')]),
        ...(after.text === before.text && after.manual === before.manual ? [] : [addedRecord(list.feature, [after])]),
        ...amendments.map((amendment) => ({ type: 'amendment', amendment }) as const),
      ],
    };
  });
}

/** Under `amend`, even words that were only added are told. */
function amendedOnPurpose(change: Required<Change>, { feature }: TaskList, reason: string): Amendment[] {
  const { before, after } = change;
  const reworded = { kind: 'removed', where: feature.name, task: titleOf(before), now: after.text } as const;
  const amendments = [
    ...(after.text !== before.text && isKept(change) ? [reworded] : []),
    ...amendmentsOf(change, feature.name),
  ];
  return amendments.map((amendment) => ({ ...amendment, reason: hideCredentials(reason) }));
}

/** All of the tasks close, or none. */
function closeTasks(session: Session, list: TaskList, text: string, { id, evidence }: OperationOf<'done'>): Outcome {
  const { language } = session;
  const words = oddWords[language].track;
  const handles = [...new Set([id].flat().map((each) => each.trim()))];
  const unknown = handles.find((handle) => !list.tasks.some((task) => task.id === handle));
  if (unknown !== undefined) return { result: unknownTask(list, unknown, language) };

  const context = evidenceContextOf(session, list.feature);
  const onWord = evidence.by?.trim().toLowerCase() === 'user';
  const closed: { before: Task; proof?: Proof }[] = [];
  let edited: Edited = { ok: true, text, document: list };
  for (const before of list.tasks.filter((task) => handles.includes(task.id))) {
    const refuse = (result: ToolResult & { ok: false }) => {
      const text = handles.length > 1 ? `${words.noneClosed(before.id)} ${result.text}` : result.text;
      return { result: { ...result, text, task: before.id } };
    };
    if (before.state === 'done' || before.state === 'dropped')
      return refuse(refusal('invalid', words.notOpen(before.id, before.state)));
    const said = evidence.text?.trim() ?? '';
    if (onWord && !(said && hasUsersWord(session.state.turn, list.feature, before)))
      return refuse(refusal('no_evidence', words.noWord));
    const judgement = onWord ? undefined : judge(evidence, before, context);
    if (judgement && !judgement.ok) return refuse(refusedEvidence(judgement, context, language));

    session.timeLeft();
    const given = judgement ? evidenceOf(said, judgement) : ({ text: said, by: 'user' } as const);
    if (edited.ok) edited = editDocument(edited.text, { op: 'done', id: before.id, evidence: given }, language);
    closed.push({ before, proof: judgement?.proof });
  }

  return saving(edited, language, (tasks) => ({
    text: [...closed.map(({ before }) => words.changed(before.id, 'done')), tasksLeft(tasks, language)].join(' '),
    records: closed.map(({ before, proof }) => {
      const after = tasks.find((task) => task.id === before.id) ?? before;
      return taskRecord(list.feature, { before, after }, 'agent', proof);
    }),
  }));
}

function tasksLeft(tasks: Task[], language: Language): string {
  const { open, blocked } = countsOf([{ tasks }]);
  return oddWords[language].track.left(open, blocked);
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
