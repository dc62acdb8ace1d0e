// Can a line exit 0 although its work failed?

import type { Script, SyntaxNode } from 'unbash';
import { isChecking } from './checking.ts';
import { outcomesOf } from './outcomes.ts';
import { doesWork, isAssertion, isFilter, isLook, isTest, onlyShows } from './programs.ts';
import { NEW_SHELL } from './state.ts';
import { type Step, stepsOf } from './steps.ts';
import { inBash, readLine } from './syntax.ts';

/** Whether the line could exit 0 although its work failed, or never ran. One that we cannot read could. */
export function masksFailure(line: string, shell?: string): boolean {
  return readLine(inBash(line, shell), (script) => isMasked(script, stepsOf(script))) ?? true;
}

export function isMasked(script: Script, steps: Step[]): boolean {
  if (!steps.some(doesWork) || isLoneLook(steps)) return false;
  const lastRealWork = steps.findLastIndex((step) => doesWork(step) && !isLook(step));
  const work = steps.filter((step, at) => doesWork(step) && !onlyServes(step, at < lastRealWork));
  if (work.some((step) => step.inBranch)) return true;
  const outcomes = outcomesOf(script, { watched: new Set(work.map(decidingNode)) });
  return outcomes?.some(({ ok, worked, failed }) => ok && (failed || !worked)) ?? true;
}

/** The commonest line of all, which is not worth following. */
function isLoneLook([step, other]: Step[]): boolean {
  if (!step || other || step.negated || step.background || step.conditional) return false;
  return step.program !== 'find' && isLook(step);
}

/** Whether a task's check exits 0 however its work goes, even under `pipefail`. */
export function cannotFail(check: string): boolean {
  const outcomes = readLine(check, (script) => {
    const work = stepsOf(script).filter((step) => doesWork(step) && !(step.pipe?.fed && onlyShows(step)));
    return outcomesOf(
      script,
      { watched: new Set(work.map(decidingNode)), loopsOnce: true },
      { ...NEW_SHELL, pipefail: true },
    );
  });
  return outcomes?.every(({ ok, worked }) => ok || !worked) ?? false;
}

/** The command whose status is a step's verdict: its own, or the test's in `test -z "$(gofmt -l .)"`. */
export function decidingNode({ node, feeds }: Step): SyntaxNode {
  return feeds?.substituted && isTest(feeds) && feeds.args[0] === '-z' ? feeds.node : node;
}

/** Whether a step only feeds, guards or shows the work, so that its own failure hides nothing. */
function onlyServes(step: Step, beforeWork: boolean): boolean {
  const { feeds, pipe, guards, inBranch } = step;
  if ((pipe?.fed || feeds?.substituted) && onlyShows(step)) return true;
  if (feeds && (feeds.substituted ? isTest(feeds) : isAssertion(feeds)) && !isChecking(step)) return true;
  if (!isLook(step)) return false;
  if (feeds?.substituted || (guards && (inBranch || beforeWork))) return true;
  // A search fails if the look before it gave nothing; `head` does not.
  return feeds !== undefined && doesWork(feeds) && (!isFilter(feeds) || /grep|^rg$/.test(feeds.program));
}
