// Records a call that does more than look: how its checks went, what it changed, and which tests gave way.
import path from 'node:path';
import { oddWords } from '../../flows/odd/gate.ts';
import { oneLine } from '../common/text.ts';
import type { EventOf } from '../events.ts';
import { type Job, totalOf } from '../evidence/checks.ts';
import { isSameCheck } from '../evidence/ledger.ts';
import { folderAfter, pathFrom, pathWithin } from '../project/paths.ts';
import { gitRoot } from '../project/root.ts';
import { sortFiles } from '../project/sources.ts';
import type { CheckRecord, Feature, NewRecord } from '../records.ts';
import type { Classification } from '../shell/classify.ts';
import { storedCommand } from '../shell/stored.ts';
import { isTestOrCheckFile } from '../weakened/files.ts';
import { lookForChanges, noteEdits } from './changes.ts';
import { sourcesOf } from './session/features.ts';
import type { Session } from './session/session.ts';

const FILES_RECORDED = 500;
const FILES_NAMED = 50;

type Call = Extract<NewRecord, { type: 'call' }>;

interface Work {
  event: EventOf<'tool'>;
  call: Call;
  line: Classification | undefined;
  /** The job that this call reports on. */
  job: Job | undefined;
  features: Feature[];
}

/** Resolves to whether it changed a project file. */
export async function recordWork(session: Session, work: Work): Promise<boolean> {
  const run = await checkRunOf(session, work);
  const { base, ...changes } = await changedByWork(session, work);
  const isWatching = session.settings.odd.enabled && session.settings.odd.weakened !== 'off';
  const shrunk = isWatching ? (run.checks ?? []).flatMap((check) => shrunkSuite(session, check)) : [];
  session.record({ ...work.call, ...run, ...changes }, ...shrunk);
  if (base !== undefined) session.record({ type: 'base', commit: base });
  if (isWatching && changes.changed?.some(isTestOrCheckFile))
    await (await import('./weakened.ts')).compareTests(session);
  return changes.changed !== undefined;
}

/** The output is read here, once. Only results and counts are kept. */
async function checkRunOf(session: Session, { event, call, line, job }: Work): Promise<Partial<Call>> {
  if (!line) return { works: event.name === 'edit' ? undefined : true };
  const { exit, command = '', shell } = call;
  const isRunningJob = event.name !== 'bash' && exit === undefined;
  const facts = {
    works: line.checks.length > 0 || line.tries || undefined,
    hidesStatus:
      (line.checks.length > 0 && line.checks.every((check) => check.exit === 'hidden' && !check.negated)) || undefined,
    printed: (isRunningJob && Boolean(event.output?.trim())) || undefined,
    endless:
      (event.name === 'job_start' && (await import('../shell/endless.ts')).neverEnds(command, shell)) || undefined,
  };
  // A report tells of a job's checks once it has ended, and again only if it has their output.
  const saysNothing = job && (isRunningJob || (job.ended && !event.output?.trim()));
  if (line.checks.length === 0 || saysNothing) return facts;

  const { readRun } = await import('../runs/read.ts');
  const output = isRunningJob || (job?.printed && !event.output?.trim()) ? undefined : (event.output ?? undefined);
  const [cut, ended] = [event.cut ?? undefined, event.ended ?? undefined];
  const results = readRun({ checks: line.checks, exit, output, cut, ended });
  const checks = line.checks.map(({ kinds, text, folder, negated }, at): CheckRecord => {
    const { alsoRan = [], ...read } = results[at] ?? { result: 'unknown' };
    return {
      kinds: [...kinds, ...alsoRan],
      text: storedCommand(text, shell),
      folder: session.workspace.realPath(folderAfter(job?.cwd ?? call.cwd, folder ?? '', session.env)),
      ...read,
      negated: negated || undefined,
    };
  });
  const endedByOutput = (ended && checks.every(({ result }) => result !== 'unknown')) || undefined;
  return { ...facts, checks, endedByOutput };
}

/** `base` is the commit that git brought in, if it did. */
async function changedByWork(session: Session, work: Work): Promise<Partial<Call> & { base?: string | null }> {
  const { event, call, line, job, features } = work;
  if (event.name === 'edit') return sortedChanges(session, features, call.paths ?? [], 'edited');

  const writes = line?.writes !== 'none' || line.git.length > 0;
  const isOver = !job || (call.exit !== undefined && !job.ended);
  if (!isOver || (!writes && line.checks.length === 0)) return {};
  const { files, unseen, head, moved } = await lookForChanges(session, writes ? namedFiles(session, line) : []);
  // What a check itself writes is no change. It was looked at so that the next call is not blamed for it.
  if (!writes) return {};

  const { changed, otherChanged } = await sortedChanges(session, features, files, 'found');
  const common = { otherChanged, unseen: unseen || undefined };
  if (line && isGitsDoing(session, line)) return { ...common, brought: changed, base: moved ? head : undefined };
  return { ...common, changed, changedLast: (changed && line?.writes === 'after') || undefined };
}

/** Putting changes away is a chore too, unless they are this turn's own work. */
function isGitsDoing({ state: { turn } }: Session, { git, removes }: Classification): boolean {
  if (git.some((move) => move !== 'discards')) return true;
  return git.length > 0 && removes.length === 0 && !turn.changedProject && turn.closed.length === 0;
}

function namedFiles({ workspace, cwd, root }: Session, line: Classification | undefined): string[] {
  const words = (line?.touches ?? []).filter((word) => /^[^\s-].{0,200}\.\w+$/.test(word)).slice(0, FILES_NAMED);
  return words.map((word) => workspace.realPath(pathFrom(cwd, word))).filter((file) => pathWithin(root, file));
}

async function sortedChanges(session: Session, features: Feature[], files: string[], how: 'edited' | 'found') {
  const { workspace } = session;
  const sorted = await sortFiles(sourcesOf(session, features), files);
  if (how === 'edited') {
    noteEdits(
      session,
      sorted.map(({ file }) => file),
    );
    // What git found it tracks, and what the session wrote before was asked about then.
    for (const each of sorted) {
      const isKnown = !each.isProjectFile || session.state.written.includes(each.file);
      if (isKnown || !gitRoot(workspace, path.dirname(each.file))) continue;
      each.isProjectFile = !(await workspace.git()).isIgnored(each.file);
    }
  }
  const names = (wanted: boolean) => {
    const found = sorted.filter(({ isProjectFile }) => isProjectFile === wanted).map(({ name }) => name);
    return found.length > 0 ? found.slice(0, FILES_RECORDED) : undefined;
  };
  return { changed: names(true), otherChanged: names(false) };
}

/** A command that went from failing to passing with fewer tests, or more of them skipped. */
function shrunkSuite({ state, language }: Session, check: CheckRecord): NewRecord[] {
  const before = state.checks.failures.find((failure) => isSameCheck(failure, check))?.tests;
  const after = check.result === 'passed' ? check.tests : undefined;
  if (!before?.failed || !after) return [];
  const words = oddWords[language].weakened;
  const command = oneLine(check.text);
  const text =
    totalOf(after) < totalOf(before)
      ? words.fewer(command, totalOf(before), totalOf(after))
      : after.skipped > before.skipped && words.skipped(command, before.skipped, after.skipped);
  return text ? [{ type: 'weakened', ofCounts: true, findings: [{ key: text, text }] }] : [];
}
