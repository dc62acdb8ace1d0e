// A finished tool call: it goes into the ledger with its result and its changes, and the task lists are looked at.
import path from 'node:path';
import { oddWords } from '../../flows/odd/gate.ts';
import { lines } from '../common/text.ts';
import type { EventOf, Reply } from '../events.ts';
import { isShellCall } from '../evidence/ledger.ts';
import { findingsOf } from '../odd/weakened.ts';
import { mentions, namesFile, pathFrom } from '../project/paths.ts';
import { OUR_FOLDER } from '../project/root.ts';
import type { Feature } from '../records.ts';
import { SETTINGS_FILE } from '../settings/schema.ts';
import { type Classification, classify } from '../shell/classify.ts';
import { commandKey } from '../shell/rewrite.ts';
import { storedCommand } from '../shell/stored.ts';
import { compareFiles } from './documents/compare.ts';
import type { Author } from './documents/revise.ts';
import { discoverFeatures, knownFeatures, takeOn } from './session/features.ts';
import type { Session } from './session/session.ts';

const FINDINGS_TOLD = 10;

export async function onTool(session: Session, event: EventOf<'tool'>): Promise<Reply> {
  const { workspace, settings, state } = session;
  if (!settings.odd.enabled && !settings.goal.enabled) return {};

  const realPath = (file: string) => workspace.realPath(pathFrom(session.cwd, file));
  const paths = [event.path ?? []].flat().map(realPath);
  // A job's report is of the line that started it.
  const job = event.name === 'job_output' ? state.checks.jobs.find(({ id }) => id === event.job) : undefined;
  const command = isShellCall(event) ? (job?.command ?? event.command?.trim()) : undefined;
  const shell = job?.shell ?? event.shell ?? undefined;
  const line = command === undefined ? undefined : classify(command, shell);
  // Most of what a line reads is no list, and many of those words are no file at all.
  const mayNameList = (word: string) =>
    /\.md$/i.test(word) || Object.keys(state.documents).some((file) => path.basename(file) === path.basename(word));
  const edited = event.name === 'edit' ? paths : [];
  const read = event.name === 'read' ? paths : (line?.reads.filter(mayNameList).map(realPath) ?? []);

  // Globbing is slow, so it waits for a call that may concern a list which we have not met.
  const named = [...edited, ...read, ...(line?.touches ?? [])];
  const mayBeNewList = named.some((file) => /\.md$/i.test(file) && !state.documents[file]);
  const features = mayBeNewList ? await discoverFeatures(session) : await knownFeatures(session);

  const call = {
    ...callRecord(session, event, command, shell),
    kind: line?.kind,
    paths: paths.length > 0 ? paths : undefined,
  };
  const onlyLooks = line
    ? line.writes === 'none' && line.checks.length === 0 && !line.tries
    : /^(read|ask|job_output)$/.test(event.name);
  let changedProject = false;
  if (onlyLooks && event.name !== 'job_start') session.record(call);
  else changedProject = await (await import('./work.ts')).recordWork(session, { event, call, line, job, features });

  const documentsRead = among(session, features, read);
  if (settings.odd.enabled) {
    // A subagent reads widely to explore, which says little of what the session is working on.
    if (!event.agent) session.record(...documentsRead.map((feature) => ({ type: 'read', feature }) as const));
    if (changedProject) takeOn(session, session.state.activeLists.read, 'read');
    takeOn(session, among(session, features, edited), 'wrote');
    if (line?.flowCommands.some((words) => words.includes('odd use '))) {
      session.record({ type: 'amendment', amendment: { kind: 'released', where: 'odd flow odd use' } });
    }
  }

  // Comparing a document as it is read keeps a hand tick from being blamed on the edit that follows.
  const compared = event.name === 'read' ? documentsRead : features;
  const authorOf = (file: string) => (line ? authorInShell(session, file, line) : authorByTool(session, file, edited));
  const undone = await compareFiles(session, compared, { authorOf });

  const words = oddWords[session.language].agent;
  const found = findingsOf(session.state.weakened).filter(({ key }) => !state.weakened.toldAgent.includes(key));
  const weakened =
    found.length > 0 ? [words.weakened, ...found.slice(0, FINDINGS_TOLD).map(({ text }) => `- ${text}`)] : [];
  const wrapUp =
    state.goal?.state === 'active' && (await import('./goal-steering.ts')).wrapUpRequest(session, Boolean(event.agent));
  return { context: lines(...undone, ...weakened, wrapUp) };
}

function callRecord({ cwd }: Session, event: EventOf<'tool'>, line: string | undefined, shell: string | undefined) {
  const command = line === undefined ? undefined : storedCommand(line, shell);
  const key = command === undefined ? undefined : commandKey(command, shell);
  return {
    type: 'call',
    name: event.name,
    id: event.id ?? undefined,
    agent: event.agent ?? undefined,
    ...{ cwd, shell, command, key: key === command ? undefined : key },
    exit: event.exit ?? undefined,
    job: event.job ?? undefined,
    digest: event.digest ?? undefined,
  } as const;
}

function among({ workspace }: Session, features: Feature[], files: string[]): Feature[] {
  if (files.length === 0) return [];
  return features.filter((feature) => files.includes(feature.path) || files.includes(workspace.realPath(feature.path)));
}

function authorByTool({ workspace }: Session, file: string, edited: string[]): Author {
  return edited.length > 0 && edited.includes(workspace.realPath(file)) ? 'agent' : 'user';
}

function authorInShell({ workspace }: Session, file: string, line: Classification): Author {
  if (line.flowCommands.length > 0 && path.basename(file) === SETTINGS_FILE) return 'agent';
  if (line.touches.length > 0) {
    const [isOurs, real] = [file.includes(OUR_FOLDER), workspace.realPath(file)];
    const names = (word: string) =>
      (isOurs && mentions(word, OUR_FOLDER)) || namesFile(word, file) || namesFile(word, real);
    if (line.touches.some(names)) return 'agent';
  }
  if (line.git.includes('switches')) return 'user';
  if (line.git.length > 0) return line.git.includes('discards') ? 'git_discarding' : 'git';
  // A folder or a wildcard takes a list away without naming it.
  return line.removes.length > 0 && !workspace.exists(file) ? 'agent' : 'user';
}
