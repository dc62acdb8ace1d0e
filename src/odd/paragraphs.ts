// The parts that notices are made of. Each is empty when it has nothing to say.
import { oddWords } from '../../flows/odd/gate.ts';
import type { Language } from '../common/language.ts';
import { oneLine, shorten } from '../common/text.ts';
import { describeProblem, describeWarning } from '../document/describe.ts';
import type { Task } from '../document/model.ts';
import type { Doubt, Shortfall } from '../evidence/doubts.ts';
import { countsOf, holdsTurn, isBlocked, type TaskList } from '../project/lists.ts';
import { pathWithin } from '../project/paths.ts';
import type { Amendment, RecordOf, StoredFinding } from '../records.ts';

const MAX_TEXT_LENGTH = 300;
const OPEN_TASKS_LISTED = 10;
const ITEMS_LISTED = 50;
const DOUBTS_LISTED = 4;
const FILES_NAMED = 3;
const MAX_COMMAND_LENGTH = 120;

const brief = (text = '') => shorten(oneLine(text), MAX_TEXT_LENGTH);

export function section(heading: string, items: string[]): string {
  return items.length > 0 ? [heading, ...items].join('\n') : '';
}

function bullets(items: string[], language: Language, most = ITEMS_LISTED): string[] {
  const rest = items.length > most ? [oddWords[language].andMore(items.length - most)] : [];
  return [...items.slice(0, most).map((item) => `- ${item}`), ...rest];
}

/** The feature is named only where there is more than one. */
function pooled(lists: TaskList[], matches: (task: Task) => boolean): { name: string; task: Task }[] {
  return lists.flatMap(({ feature, tasks }) =>
    tasks.filter(matches).map((task) => ({
      task,
      name: brief(`${lists.length > 1 ? `${feature.name}: ` : ''}${titleOf(task)}`),
    })),
  );
}

export function titleOf({ id, text }: Pick<Task, 'id' | 'text'>): string {
  return `${id} ${text}`;
}

export function openTasks(lists: TaskList[], language: Language): string[] {
  const names = pooled(lists, holdsTurn).map(({ name }) => name);
  return bullets(names, language, OPEN_TASKS_LISTED);
}

export function blockedTasks(lists: TaskList[], language: Language): string[] {
  const words = oddWords[language];
  const items = pooled(lists, isBlocked).map(
    ({ name, task }) =>
      `${name} ${words.blocked(task.state === 'open' ? words.manual : oneLine(task.reason || words.noReason))}`,
  );
  return bullets(items, language);
}

/** The turn's ticks, by how much they prove. `missingFiles` has, by a task's text, a file that it failed to create. */
export function closedTasks(
  closed: RecordOf<'task'>[],
  missingFiles: Map<string, string>,
  language: Language,
): string[] {
  const words = oddWords[language].notice;
  const strength = ({ text, proof, hasCheck, onWord }: RecordOf<'task'>) => {
    if (missingFiles.has(text)) return 'fileMissing';
    if (!proof) return onWord ? 'onWord' : 'byHand';
    return hasCheck || proof.checking ? 'proven' : 'weaklyProven';
  };
  const describeClosed = (task: RecordOf<'task'>) => {
    const counts = task.proof?.checks?.find(({ tests }) => tests)?.tests;
    const missing = missingFiles.get(task.text);
    const details = [
      task.proof && `\`${task.proof.shown}\``,
      counts && words.tests(counts),
      missing && words.notThere(brief(missing)),
    ];
    const detail = details.filter(Boolean).join(', ');
    return `${brief(titleOf(task))}${detail && ` (${detail})`}`;
  };
  return (['proven', 'weaklyProven', 'fileMissing', 'onWord', 'byHand'] as const).map((kind) =>
    section(words[kind], bullets(closed.filter((task) => strength(task) === kind).map(describeClosed), language)),
  );
}

export function describeAmendment(
  { kind, where, task, detail = '', now = '', reason }: Amendment,
  language: Language,
): string {
  const change = { where: brief(where), task: brief(task), detail: oneLine(detail), now: oneLine(now) };
  const why = reason ? ` (${oneLine(reason)})` : '';
  return oddWords[language].amendment[kind](change) + why;
}

export function describeAmendments(amendments: Amendment[], language: Language): string {
  const items = amendments.map((amendment) => describeAmendment(amendment, language));
  return section(oddWords[language].notice.amendments, bullets(items, language));
}

/** What the record shows, as a clause. */
export function describeShortfall(shortfall: Shortfall, language: Language): string {
  const words = oddWords[language].shortfall;
  if (shortfall.kind === 'never_ran') return words.never_ran[shortfall.check];
  if (shortfall.kind === 'unchecked') {
    const { files } = shortfall;
    return words.unchecked(files.slice(-FILES_NAMED).map(brief).join(', '), Math.max(0, files.length - FILES_NAMED));
  }
  const command = shorten(oneLine(shortfall.command.text), MAX_COMMAND_LENGTH);
  if (shortfall.kind !== 'stale') return words[shortfall.kind](command);
  return shortfall.file === undefined ? words.unseen(command) : words.stale(command, brief(shortfall.file));
}

/** The reply's own words are left out, since a notice is stored. */
export function describeDoubts(doubts: Doubt[], language: Language): string {
  const words = oddWords[language].doubt;
  const describeDoubt = ({ shortfall, claim, weight }: Doubt) => {
    const shown = describeShortfall(shortfall, language);
    if (claim) return words.claimed(words.claim[claim.about], shown);
    return weight === 'tell' ? words.remark(shown) : words.doubted(shown);
  };
  return doubts.slice(0, DOUBTS_LISTED).map(describeDoubt).join('\n');
}

export function describeFindings(findings: StoredFinding[], language: Language): string {
  return section(
    oddWords[language].notice.weakened,
    bullets(
      findings.map(({ text }) => text),
      language,
    ),
  );
}

export function fileNameOf({ feature }: Pick<TaskList, 'feature'>, root: string): string {
  return oneLine(pathWithin(root, feature.path) ?? feature.path);
}

export function problemOf(list: TaskList, root: string, language: Language): string | undefined {
  return list.problem && `${fileNameOf(list, root)}: ${describeProblem(list.problem, language)}`;
}

export function warningsOf(list: TaskList, root: string, language: Language): string[] {
  return list.warnings.map((each) => `${fileNameOf(list, root)}:${each.line}: ${describeWarning(each, language)}`);
}

export function describeWarnings(lists: TaskList[], root: string, language: Language): string {
  const warnings = lists.flatMap((list) => warningsOf(list, root, language));
  return section(oddWords[language].notice.warnings, bullets(warnings, language, OPEN_TASKS_LISTED));
}

/** Features that the session has not taken on, and that someone should know of. */
export function describeOthers(others: TaskList[], strays: string[], root: string, language: Language): string {
  const words = oddWords[language].notice;
  const items = others.flatMap((list) => {
    const open = list.tasks.filter(holdsTurn).length;
    return problemOf(list, root, language) ?? (open > 0 ? words.other(brief(list.feature.name), open) : []);
  });
  return section(
    words.others,
    bullets([...items, ...strays.map(oddWords[language].stray)], language, OPEN_TASKS_LISTED),
  );
}

const BOXES = { open: '[ ]', done: '[x]', blocked: '[!]', dropped: '[-]' };

/** A whole list, as `/flow odd` shows it. */
export function describeTasks(list: TaskList, root: string, language: Language): string {
  const words = oddWords[language];
  if (list.missing) return '';
  if (list.tasks.length === 0) return problemOf(list, root, language) ?? words.noTasks(fileNameOf(list, root));
  // A list too long to show whole keeps what is still to do.
  const shown = list.tasks.length > ITEMS_LISTED ? list.tasks.filter((task) => task.state !== 'done') : list.tasks;
  const items = shown.map((task) => {
    const { state, reason } = task;
    const remark =
      state === 'blocked' || state === 'dropped' ? ` ${words[state](brief(reason || words.noReason))}` : '';
    return `${BOXES[state]}${task.optional ? '*' : ''} ${brief(titleOf(task))}${remark}`;
  });
  const { done, dropped } = countsOf([list]);
  const heading = `${brief(list.feature.name)} (${done}/${list.tasks.length - dropped})`;
  return [heading, ...bullets(items, language), ...warningsOf(list, root, language)].join('\n');
}
