// A line without what only shapes its output, or hides its status.

import type { CommandNode } from 'unbash';
import { isChecking } from './checking.ts';
import { classify } from './classify.ts';
import { invocationOf } from './invocation.ts';
import { groupedText, type Link, linksOf, onlyPrepares } from './links.ts';
import { masksFailure } from './masking.ts';
import { asPowerShell } from './powershell.ts';
import { doesWork, isFilter, isLook, isTest } from './programs.ts';
import { withoutMarks } from './secrets.ts';
import { type Step, stepsOf } from './steps.ts';
import { commandText, inBash, MAX_SCRIPT_DEPTH, readLine } from './syntax.ts';

/** What two lines share if they are the same command: spacing, output redirections and filters are left out. */
export function commandKey(line: string, shell?: string): string {
  const text = inBash(line, shell);
  const key = readLine(text, (script) =>
    linksOf(script).map((link, at, links) => {
      const joint =
        links[at - 1]?.background && link.after === ';' ? ' & ' : `${link.after === ';' ? '' : ' '}${link.after} `;
      const end = link.background && at === links.length - 1 ? ' &' : '';
      return `${at > 0 ? joint : ''}${link.negated ? '! ' : ''}${unfiltered(text, link)}${end}`;
    }),
  );
  return key?.join('') || line.trim().replace(/\s+/g, ' ');
}

/**
 * A line that does the work of a masked one and shows its exit status; nothing if we can make none. It leaves out
 * the commands around the work, which may not be safe to run twice.
 */
export function unmaskedLine(line: string, shell?: string): string | undefined {
  const text = inBash(line, shell);
  const commands = [workOf(text, 0), checksAlone(text)].find(
    (each) => each?.length && !masksFailure(each.join(' && ')),
  );
  // A stored line has lost what it fed to a command.
  if (!commands || commands.some((each) => each.includes('<<<'))) return undefined;
  return withoutMarks(shell && shell !== 'cmd' ? asPowerShell(commands) : commands.join(' && '));
}

function unfiltered(line: string, { stages }: Link): string {
  const last = stages.findLastIndex(
    (stage, at) => at === 0 || stage.type !== 'Command' || !isFilter(invocationOf(stage)),
  );
  return stages
    .slice(0, last + 1)
    .map((stage) => stageText(line, stage))
    .join(' | ');
}

function stageText(line: string, stage: CommandNode): string {
  if (stage.type === 'Redirected') return stageText(line, stage.command);
  return stage.type === 'Command' ? commandText(stage) : line.slice(stage.pos, stage.end);
}

/** The line's checks, or else its last piece of work, and the commands that prepare for them. */
function workOf(line: string, depth: number): string[] | undefined {
  const links = readLine(line, (script) =>
    linksOf(script).map((link) => ({ link, steps: link.stages.flatMap(stepsOf) })),
  );
  if (!links || depth > MAX_SCRIPT_DEPTH) return undefined;
  const having = (test: (step: Step) => boolean) => links.filter(({ steps }) => steps.some(test));
  const checks = having(isChecking);
  const others = [having((step) => doesWork(step) && !isLook(step)), having(doesWork)].find((each) => each.length > 0);
  const work = new Set(checks.length > 0 ? checks : others?.slice(-1));
  const end = links.findLastIndex((each) => work.has(each));
  return links.slice(0, end + 1).flatMap((each, at) => {
    const { link, steps } = each;
    if (work.has(each)) return workText(line, link, depth);
    if (link.after === '||' || !steps.every(onlyPrepares) || !steps.some(setsUp)) return [];
    const guard = link.after === '&&' ? links[at - 1] : undefined;
    const text = unfiltered(line, link);
    return guard?.steps.every(isTest) ? `if ${unfiltered(line, guard.link)}; then ${text}; fi` : text;
  });
}

function workText(line: string, link: Link, depth: number): string[] {
  // Whatever follows a check in its pipeline is a filter, known to us or not.
  const check = link.stages.findIndex((stage) => stepsOf(stage).some(isChecking));
  const stages = check < 0 ? link.stages : link.stages.slice(0, check + 1);
  const text = unfiltered(line, { ...link, stages });
  const inner = stages[0] && masksFailure(text) ? groupedText(line, stages[0]) : undefined;
  const commands = inner === undefined ? undefined : workOf(inner, depth + 1);
  if (!commands) return [masksFailure(text) && text.includes(' | ') ? `(set -o pipefail; ${text})` : text];
  return commands.length > 1 ? [`(${commands.join(' && ')})`] : commands;
}

/** Whether the commands after a step may depend on it. */
function setsUp({ program, values, args }: Step): boolean {
  if (program === '') return values.some((value) => !/^\$[?!]$/.test(value));
  return /^(cd|pushd|popd|export|unset|activate|source|\.)$/.test(program) || /^(use|activate)$/.test(args[0] ?? '');
}

/** For checks inside a branch or a substitution, where they need nothing from the line around them. */
function checksAlone(line: string): string[] | undefined {
  const { checks } = classify(line);
  if (checks.some(({ text, folder }) => folder !== '' || /[$`{]/.test(text))) return undefined;
  return [...new Set(checks.map(({ text }) => text))];
}
