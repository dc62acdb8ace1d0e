import type { CommandNode, PipelineNode, Redirection, Script, SyntaxNode, Word } from 'unbash';
import { innerScript, invocationOf } from './invocation.ts';
import { masksFailure } from './masking.ts';
import { doesWork, isLookup } from './programs.ts';
import { isNegated, stepsOf } from './steps.ts';
import { MAX_SCRIPT_DEPTH, readLine, within } from './syntax.ts';

export type CheckMatch = 'exact' | 'piped' | 'different';

/** One pipeline of a line, and the operator that leads to it. */
interface Link {
  after: string;
  start: number;
  negated: boolean;
  background: boolean;
  stages: readonly CommandNode[];
}

/**
 * Whether a line ran a task's check: `exact` apart from trivial commands before it, added redirections, spacing and
 * quoting; `piped` if pipes were added after it as well.
 */
export function matchCheck(line: string, check: string): CheckMatch {
  if (line.trim() === check.trim()) return 'exact';
  const wanted = readLine(check.trim(), linksOf);
  return wanted?.length ? matchLine(line, wanted, 0) : 'different';
}

function matchLine(line: string, wanted: Link[], depth: number): CheckMatch {
  const match = readLine(line, (script) => {
    const links = linksOf(script);
    const direct = matchEnd(line, links.slice(-wanted.length), wanted);
    return direct === 'different' && depth < MAX_SCRIPT_DEPTH ? matchGroup(line, links.at(-1), wanted, depth) : direct;
  });
  return match ?? 'different';
}

function matchEnd(line: string, links: Link[], wanted: Link[]): CheckMatch {
  const last = wanted.length - 1;
  const matches = wanted.every((want, at) => {
    const link = links[at];
    if (!link || link.negated !== want.negated || link.background !== want.background) return false;
    if (at > 0 && link.after !== want.after) return false;
    if (at < last && link.stages.length > want.stages.length) return false;
    return want.stages.every((stage, i) => isSameStage(link.stages[i], stage));
  });
  if (!matches || !links[0] || !leadsTo(line, links[0])) return 'different';
  return links[last]?.stages.length === wanted[last]?.stages.length ? 'exact' : 'piped';
}

/** The check may be wrapped whole, as in `(cd app && CHECK) > log` or `bash -c 'CHECK'`. */
function matchGroup(line: string, link: Link | undefined, wanted: Link[], depth: number): CheckMatch {
  const inner = link?.stages[0] && groupedText(line, link.stages[0]);
  if (!inner || link.negated || link.background || !leadsTo(line, link)) return 'different';
  const match = matchLine(inner, wanted, depth + 1);
  return match === 'exact' && link.stages.length > 1 ? 'piped' : match;
}

function groupedText(line: string, stage: CommandNode): string | undefined {
  if (stage.type === 'Redirected') return groupedText(line, stage.command);
  if (stage.type === 'Subshell' || stage.type === 'BraceGroup') return line.slice(stage.pos + 1, stage.end - 1);
  if (stage.type !== 'Command' || stage.prefix.length > 0) return undefined;
  const invocation = invocationOf(stage);
  return invocation.wrappers.length === 0 ? innerScript(invocation, stage)?.text : undefined;
}

/** Whether all that comes before a link is trivial, and cannot make the line pass without it. */
function leadsTo(line: string, { start }: Link): boolean {
  const before = line.slice(0, start);
  // Alone, `cd app &&` is no line. A stand-in for the link completes it.
  return readLine(`${before} true`, onlyPrepares) === true && !masksFailure(`${before} work`);
}

/** It does no work, but for asking the way, as in `cd "$(git rev-parse --show-toplevel)"`. */
function onlyPrepares(script: Script): boolean {
  const asked = within(script, 'CommandExpansion').flatMap(stepsOf).filter(doesWork);
  return asked.every(isLookup) && stepsOf(script).filter(doesWork).length === asked.length;
}

function linksOf(script: Script): Link[] {
  return script.commands.flatMap(({ command, background = false }) => {
    const pipelines: readonly PipelineNode[] = command.type === 'AndOr' ? command.commands : [command];
    return pipelines.map((node, at) => ({
      after: (command.type === 'AndOr' && command.operators[at - 1]) || ';',
      start: node.pos,
      negated: node.type === 'Pipeline' && isNegated(node.prefixes),
      background,
      stages: node.type === 'Pipeline' ? node.commands : [node],
    }));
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
