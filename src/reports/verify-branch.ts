// What a branch did to the plan and to the tests.
import fs from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import type { Language } from '../common/language.ts';
import { MAX_REVIEW_PARSE_MS } from '../document/limits.ts';
import type { Task } from '../document/model.ts';
import { parseDocument } from '../document/parse.ts';
import { amendmentsOf, type Change, taskChanges } from '../odd/changes.ts';
import { describeAmendment, titleOf } from '../odd/paragraphs.ts';
import { isUnfinishedTask, loadList, type TaskList } from '../project/lists.ts';
import { pathWithin } from '../project/paths.ts';
import type { Amendment, Feature } from '../records.ts';
import { flowsOf, loadSettings } from '../settings/load.ts';
import { MAX_SETTINGS_KIB, SETTINGS_FILE, type Settings } from '../settings/schema.ts';
import type { Branch } from '../system/branch.ts';
import { disk } from '../system/disk.ts';
import { realPath, statsOf } from '../system/files.ts';
import { describeFinding } from '../weakened/describe.ts';
import { isSourceFile, isTestOrCheckFile } from '../weakened/files.ts';
import { findWeakened } from '../weakened/find.ts';

const NATIVE_LIST = /(?:^|\/)\.loomcoding\/odd\/([^./][^/]*)\.md$/i;
/** Well past the size at which a file is passed over, so that no more of a huge one is ever read. */
const MAX_READ_BYTES = 8 * 1024 * 1024;

/** Its files are named from the top of the repository. */
export interface BranchReview {
  amendments: { feature: string; text: string }[];
  /** How many lists were deleted with tasks unfinished. */
  deleted: number;
  weakened: { file: string; line: number; kind: string; text: string }[];
  skipped: { file: string; reason: string }[];
}

export const NOTHING_CHANGED: BranchReview = { amendments: [], deleted: 0, weakened: [], skipped: [] };

interface Project {
  root: string;
  settings: Settings;
  features: Feature[];
}

/** A list as the base had it, and as it is now, wherever it has moved. */
interface Versions {
  name: string;
  before: Task[];
  now?: TaskList;
}

/** `lists` are those that the branch changed. */
export async function reviewBranch(branch: Branch, project: Project, wanted: (name: string) => boolean) {
  const { root, settings } = project;
  const [settingsAtBase = ''] = branch.textsAtBase([path.join(root, SETTINGS_FILE)]);
  // A branch cannot hide a list from its review by taking it out of `files`.
  const globs = [settings.odd.files, settingsFrom(settingsAtBase, root).odd.files];
  const versions = (await listVersions(branch, project, globs)).filter(
    ({ name, now }) => wanted(name) || (now && wanted(now.feature.name)),
  );

  const amendments = [...versions.flatMap(amendmentsTo), ...settingsAmendment(branch, root, settingsAtBase)];
  const review: BranchReview = {
    amendments: amendments.map((each) => ({ feature: each.where, text: describeAmendment(each, settings.language) })),
    deleted: amendments.filter(({ kind }) => kind === 'deleted').length,
    ...(settings.odd.weakened === 'off' ? { weakened: [], skipped: [] } : weakenedTests(branch, settings.language)),
  };
  const remaining = versions.flatMap(({ now }) => (now && !now.missing ? now : []));
  return { lists: remaining, review };
}

async function listVersions(branch: Branch, { root, features }: Project, globs: string[][]): Promise<Versions[]> {
  const known = new Map(features.flatMap((each) => [each.path, realPath(each.path)].map((file) => [file, each])));
  const matchers = globs.map(listMatcher);
  const listAt = (file: string): Feature | undefined => {
    const name = pathWithin(root, file) ?? '';
    const deletedNative = !disk.workspace.exists(file) && NATIVE_LIST.exec(name)?.[1];
    if (deletedNative) return { name: deletedNative, path: file };
    return known.get(file) ?? (name && matchers.some((matches) => matches(name)) ? { name, path: file } : undefined);
  };
  const changed = [...new Set(branch.files.flatMap((file) => listAt(file) ?? []))];
  const texts = branch.textsAtBase(changed.map((feature) => realPath(feature.path)));
  const versions: Versions[] = [];
  for (const [index, feature] of changed.entries()) {
    versions.push({
      name: feature.name,
      before: tasksIn(texts[index]),
      now: await loadList(disk, feature, MAX_REVIEW_PARSE_MS),
    });
  }

  const gone = versions.filter(({ before, now }) => now?.missing && before.some(isUnfinishedTask));
  const arrivals = gone.length > 0 ? await addedLists(branch, root, known) : [];
  for (const version of gone) {
    const at = arrivals.findIndex(({ tasks }) => isSameList(version.before, tasks));
    const [moved] = at < 0 ? [] : arrivals.splice(at, 1);
    version.now = moved ?? finishedBeforeDeletion(branch, version);
  }
  const isArrival = (each: Versions) =>
    !gone.includes(each) && gone.some(({ now }) => now?.feature.path === each.now?.feature.path);
  return versions.filter((each) => !isArrival(each));
}

function listMatcher(globs: string[]): (name: string) => boolean {
  const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  return picomatch(
    globs.filter((glob) => glob && !glob.startsWith('!')),
    { ignore },
  );
}

/** Any new markdown file may be a list that was renamed or archived. */
async function addedLists(branch: Branch, root: string, known: Map<string, Feature>): Promise<TaskList[]> {
  const files = branch.files.filter((file) => /\.md$/i.test(file) && disk.workspace.exists(file));
  const texts = branch.textsAtBase(files);
  const added = files.filter((_, index) => texts[index] === undefined);
  const featureAt = (file: string) => known.get(file) ?? { name: pathWithin(root, file) ?? file, path: file };
  return Promise.all(added.map((file) => loadList(disk, featureAt(file), MAX_REVIEW_PARSE_MS)));
}

/** By their words alone, since every list has a T1. */
function isSameList(before: Task[], after: Task[]): boolean {
  const texts = new Set(after.map(({ text }) => text));
  return before.filter(({ text }) => texts.has(text)).length * 2 >= before.length;
}

/** A branch may finish a list in one commit and delete it in the next. */
function finishedBeforeDeletion(branch: Branch, { now }: Versions): TaskList | undefined {
  const tasks = tasksIn(now && branch.lastTextOf(now.feature.path));
  return now && tasks.length > 0 && !tasks.some(isUnfinishedTask) ? { ...now, tasks } : undefined;
}

function amendmentsTo({ name, before, now }: Versions): Amendment[] {
  if (!now) return [{ kind: 'deleted', where: name, detail: before.filter(isUnfinishedTask).map(titleOf).join(', ') }];
  // One that cannot be read fails the review as it is.
  if (now.problem || (now.missing && now.tasks.length === 0)) return [];
  return taskChanges(before, now.tasks).flatMap((change) =>
    change.before.state === 'done' ? alteredCheck(change, name) : amendmentsOf(change, name),
  );
}

/** A done task's check is still what `--run` runs. */
function alteredCheck({ before, after }: Change, where: string): Amendment[] {
  return amendmentsOf({ before: { ...before, state: 'open' }, after }, where).filter(({ kind }) => kind === 'check');
}

function settingsAmendment(branch: Branch, root: string, before: string): Amendment[] {
  const file = path.join(root, SETTINGS_FILE);
  if (!before || !branch.files.includes(file)) return [];
  const now = disk.workspace.read(file, MAX_SETTINGS_KIB * 1024);
  return flowsOf(before) === flowsOf(now.kind === 'text' ? now.text : '')
    ? []
    : [{ kind: 'settings', where: SETTINGS_FILE }];
}

function settingsFrom(text: string, root: string): Settings {
  const read: typeof disk.workspace.read = (file, maxBytes) =>
    file === path.join(root, SETTINGS_FILE) ? { kind: 'text', text } : disk.workspace.read(file, maxBytes);
  return loadSettings({ ...disk, workspace: { ...disk.workspace, read } }, root).settings;
}

function tasksIn(text: string | undefined): Task[] {
  const parsed = text === undefined ? undefined : parseDocument(text, MAX_REVIEW_PARSE_MS);
  return parsed?.ok ? parsed.document.tasks : [];
}

function weakenedTests(branch: Branch, language: Language): Pick<BranchReview, 'weakened' | 'skipped'> {
  const all = branch.files.map((file) => ({ file, name: pathWithin(branch.repository, file) ?? file }));
  if (!all.some(({ name }) => isTestOrCheckFile(name))) return { weakened: [], skipped: [] };
  const wanted = all.filter(({ name }) => isTestOrCheckFile(name) || isSourceFile(name));
  const texts = branch.textsAtBase(wanted.map(({ file }) => file));
  const { findings, skipped } = findWeakened(
    wanted.map(({ file, name }, index) => ({ path: name, before: texts[index], after: textNow(file) })),
  );
  const weakened = findings.map((each) => {
    return { file: each.file, line: each.line, kind: each.kind, text: describeFinding(each, language) };
  });
  return { weakened, skipped };
}

/** A link is not followed: as in git, its text is where it leads. */
function textNow(file: string): string | undefined {
  const stats = statsOf(file, fs.lstatSync);
  if (stats?.isSymbolicLink()) return fs.readlinkSync(file);
  if (!stats?.isFile()) return undefined;
  const bytes = Buffer.alloc(Math.min(stats.size, MAX_READ_BYTES));
  const descriptor = fs.openSync(file, 'r');
  try {
    return bytes.toString('utf8', 0, fs.readSync(descriptor, bytes));
  } finally {
    fs.closeSync(descriptor);
  }
}
