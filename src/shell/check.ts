// Did this line run that task's check?

import type { CommandNode, Redirection, SyntaxNode, Word } from 'unbash';
import { type Folder, joinFolders } from './folders.ts';
import { groupedText, type Link, linksOf, onlyPrepares } from './links.ts';
import { isMasked } from './masking.ts';
import { stepsOf } from './steps.ts';
import { inBash, MAX_SCRIPT_DEPTH, readLine, within } from './syntax.ts';

export type CheckMatch = 'exact' | 'piped' | 'different';

interface Match {
  piped: boolean;
  folder: Folder;
}

/**
 * Whether a line ran a task's check: `exact` apart from trivial commands before it, added redirections, spacing and
 * quoting; `piped` if pipes were added after it as well.
 */
export function matchCheck(line: string, check: string, shell?: string): CheckMatch {
  const match = findCheck(line, check, shell);
  if (!match) return 'different';
  return match.piped ? 'piped' : 'exact';
}

/** Where the commands before a task's check had taken the line. */
export function folderOfCheck(line: string, check: string, shell?: string): Folder {
  return findCheck(line, check, shell)?.folder ?? null;
}

function findCheck(line: string, check: string, shell: string | undefined): Match | undefined {
  if (line.trim() === check.trim()) return { piped: false, folder: '' };
  const wanted = readLine(inBash(check.trim(), shell), linksOf);
  return wanted?.length ? matchLine(inBash(line, shell), wanted, 0) : undefined;
}

function matchLine(line: string, wanted: Link[], depth: number): Match | undefined {
  return readLine(line, (script) => {
    const links = linksOf(script);
    const direct = matchEnd(line, links.slice(-wanted.length), wanted);
    return direct ?? (depth < MAX_SCRIPT_DEPTH ? matchGroup(line, links.at(-1), wanted, depth) : undefined);
  });
}

function matchEnd(line: string, links: Link[], wanted: Link[]): Match | undefined {
  const last = wanted.length - 1;
  const matches = wanted.every((want, at) => {
    const link = links[at];
    if (!link || link.negated !== want.negated || link.background !== want.background) return false;
    if (at > 0 && link.after !== want.after) return false;
    if (at < last && link.stages.length > want.stages.length) return false;
    return want.stages.every((stage, i) => isSameStage(link.stages[i], stage));
  });
  const folder = matches && links[0] ? folderBefore(line, links[0]) : undefined;
  return folder === undefined
    ? undefined
    : { piped: links[last]?.stages.length !== wanted[last]?.stages.length, folder };
}

/** The check may be wrapped whole, as in `(cd app && CHECK) > log` or `bash -c 'CHECK'`. */
function matchGroup(line: string, link: Link | undefined, wanted: Link[], depth: number): Match | undefined {
  const inner = link?.stages[0] && groupedText(line, link.stages[0]);
  if (!inner || link.negated || link.background) return undefined;
  const folder = folderBefore(line, link);
  const match = matchLine(inner, wanted, depth + 1);
  if (folder === undefined || !match) return undefined;
  return { piped: match.piped || link.stages.length > 1, folder: joinFolders(folder, match.folder) };
}

/** Where a link starts, if all that comes before it only prepares, and cannot make the line pass without it. */
function folderBefore(line: string, { start }: Link): Folder | undefined {
  // Alone, `cd app &&` is no line. A stand-in for the link completes it.
  return readLine(`${line.slice(0, start)} work`, (script) => {
    const steps = stepsOf(script);
    return steps.slice(0, -1).every(onlyPrepares) && !isMasked(script, steps) ? steps.at(-1)?.folder : undefined;
  });
}

function isSameStage(stage: CommandNode | undefined, wanted: CommandNode): boolean {
  if (!stage) return false;
  const [ran, want] = [split(stage), split(wanted)];
  const redirects = new Set(ran.redirects.map(meaning));
  return meaning(ran.command) === meaning(want.command) && want.redirects.every((each) => redirects.has(meaning(each)));
}

function split(stage: CommandNode): { command: unknown; redirects: readonly Redirection[] } {
  if (stage.type === 'Redirected') return stage;
  if (stage.type !== 'Command') return { command: stage, redirects: [] };
  const assignments = stage.prefix.filter(({ type }) => type === 'Assignment');
  return { command: [assignments, stage.name, stage.args], redirects: stage.redirects };
}

/** A tree without its positions or its quoting. */
function meaning(tree: unknown): string {
  return JSON.stringify(tree, function (this: Record<string, SyntaxNode | undefined>, key, value) {
    const node = this[key];
    if (node?.type === 'Word') return wordMeaning(node);
    if (node?.type === 'Assignment') return [node.text.slice(0, node.text.indexOf('=')), node.value];
    return /^(pos|end)$|(Pos|End)$/.test(key) ? undefined : value;
  });
}

/** `"$A"` is `$A`, but `'$A'` is neither. */
function wordMeaning(word: Word): [string, number] {
  return [word.value, within(word, 'SimpleExpansion', 'ParameterExpansion', 'CommandExpansion').length];
}
