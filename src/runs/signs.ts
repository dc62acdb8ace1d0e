// Matches every row against an output.
import type { Check } from '../shell/checks.ts';
import { countsIn, type TestCounts } from './counts.ts';
import type { Runner } from './runner.ts';
import { JAVASCRIPT } from './runners/javascript.ts';
import { HOME_MADE, LAUNCHERS } from './runners/launchers.ts';
import { MANAGED } from './runners/managed.ts';
import { NATIVE } from './runners/native.ts';
import { PYTHON } from './runners/python.ts';
import { SCRIPTING } from './runners/scripting.ts';
import { SCRIPT_BANNER } from './text.ts';

export const RUNNERS = [...JAVASCRIPT, ...PYTHON, ...NATIVE, ...MANAGED, ...SCRIPTING, ...LAUNCHERS, HOME_MADE];

const COLUMNS = ['summary', 'failure', 'errors', 'noTests', 'ranElsewhere'] as const;

/** One match of a row. A `summary` is a clean one: one that counts a failure, or no test, says that instead. */
export interface Sign {
  runner: Runner;
  says: (typeof COLUMNS)[number];
  /** The checks of the line that it is about: none, if it is of a kind that none has. */
  about: Check[];
  start: number;
  end: number;
  tests?: TestCounts;
}

const PATTERNS = RUNNERS.flatMap((runner) =>
  COLUMNS.flatMap((column) => (runner[column] ?? []).map(({ source }) => ({ runner, column, source }))),
);
const CUES = cuesOf(PATTERNS.map(({ source }) => source));

/** For each pattern, the longest text that all its matches hold. To look for that is far cheaper than to compile it. */
function cuesOf(sources: string[]): string[] {
  // Escapes, classes, and what is optional or repeated become dots; then groups do, from the inside out.
  // The bundler writes what is not ASCII as `\u2713` or `\xE9`.
  let text = sources
    .join('\n')
    .replace(/\\[ux]\{?[\da-fA-F]+\}?|\\.|\[(?:\\.|[^\]])*\]|[^()](?=[?*{])|\{[\d,]*\}|[$^?*+]/g, '.');
  while (text.includes('(')) text = text.replace(/\([^()]*\)/g, '.');
  return text.split('\n').map((line) => line.split(/\.+/).reduce((a, b) => (b.length > a.length ? b : a)));
}

/** In the order of the text. */
export function signsIn(text: string, checks: Check[]): Sign[] {
  const signs = PATTERNS.filter((_, at) => text.includes(CUES[at] ?? '')).flatMap(({ runner, column, source }) => {
    const ofItsKind = checksAbout(runner, checks);
    return Array.from(text.matchAll(new RegExp(source, 'gm')), ({ 0: lines, 1: counts, index }): Sign => {
      const tests = counts === undefined ? undefined : countsIn(counts);
      const isLaunchers = runner.kinds.length === 0 && column === 'failure' && checks.length > 1;
      const about = isLaunchers ? checksBlamed(text, index, checks) : ofItsKind;
      return { runner, says: tests ? sayingOf(tests) : column, about, start: index, end: index + lines.length, tests };
    });
  });
  return withoutOverruled(signs.sort((a, b) => a.start - b.start));
}

/** Those that name the runner, else those of its likeliest kind on the line. A launcher may have started any. */
function checksAbout({ name, kinds }: Runner, checks: Check[]): Check[] {
  if (kinds.length === 0) return checks;
  const byKind = kinds.map((kind) => checks.filter((check) => check.kinds.includes(kind)));
  const named = checks.filter((check) => check.program === name && byKind.some((some) => some.includes(check)));
  return [named, ...byKind].find((some) => some.length > 0) ?? [];
}

/** A launcher's failure line is about the script that it names; else about none that ended before the last banner. */
function checksBlamed(text: string, at: number, checks: Check[]): Check[] {
  const running = (script?: string) => checks.filter(({ args }) => script !== undefined && args.includes(script));
  const named = running(/^.*?(?:["`]|\[\S+ )([\w:.-]+)["`\]]/.exec(text.slice(at, at + 200))?.[1]);
  if (named.length > 0) return named;
  const banner = text.lastIndexOf('\n> ', text.lastIndexOf('\n> ', at) - 1) + 1;
  const [latest] = running(SCRIPT_BANNER.exec(text.slice(banner, Math.min(at, banner + 400)))?.[1]);
  return latest ? checks.slice(checks.indexOf(latest)) : checks;
}

/** Drops a home-made summary before a known runner's, and an error that only says that there are no tests. */
function withoutOverruled(signs: Sign[]): Sign[] {
  const isKnownSummary = ({ runner, says, tests }: Sign) =>
    runner !== HOME_MADE && runner.kinds.includes('tests') && (says === 'summary' || tests !== undefined);
  const lastKnown = signs.findLast(isKnownSummary)?.start ?? -1;
  const noTestsAt = new Set(signs.filter(({ says }) => says === 'noTests').map(({ start }) => start));
  return signs.filter(({ runner, says, start }) =>
    runner === HOME_MADE ? start > lastKnown : !(says === 'errors' && noTestsAt.has(start)),
  );
}

function sayingOf({ passed, failed }: TestCounts): Sign['says'] {
  if (failed > 0) return 'failure';
  return passed > 0 ? 'summary' : 'noTests';
}
