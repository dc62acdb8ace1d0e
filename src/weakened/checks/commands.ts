// The checks that a file's scripts run, before and after.
import { isChecking } from '../../shell/checking.ts';
import { masksFailure } from '../../shell/masking.ts';
import { doesWork } from '../../shell/programs.ts';
import { type Step, stepsOf } from '../../shell/steps.ts';
import { parseLine, readLine } from '../../shell/syntax.ts';
import type { Weakening } from '../finding.ts';
import { weakeningOf } from './options.ts';
import type { Command, Script, Switch } from './scripts.ts';

/** One program that a script runs, itself or through other scripts of its file. */
export interface Run {
  /** `jest`, `cargo clippy`, `npm test:unit`. */
  tool: string;
  program: string;
  args: string[];
  /** `unknown` does work that may be any check; `other` is none. */
  purpose: 'tests' | 'types' | 'lint' | 'build' | 'any' | 'unknown' | 'other';
  command: Command;
  tolerated?: Switch;
  off?: Switch;
}

export type ScriptRuns = Map<string, { script: Script; runs: Run[] }>;

const PURPOSES: [Run['purpose'], RegExp][] = [
  ['tests', /test|spec|jest|mocha|\bava\b|\btap\b|e2e|\bcov|tox|nox|playwright|cypress|karma|jasmine|ginkgo/],
  ['types', /tsc|tsgo|type|mypy|pyright|svelte-check/],
  [
    'lint',
    /lint|clippy|\bvet\b|ruff|flake8|biome|fmt|format|prettier|black|isort|knip|staticcheck|shellcheck|pre-commit/,
  ],
  ['build', /build|compile|assemble|pack\b|rollup|rolldown|tsup|tsdown|^(gcc|g\+\+|cc|c\+\+|clang|javac|rustc)/],
];
const HAS_SUBCOMMANDS = /^(npm|pnpm|yarn|bun|deno|make|just|cargo|go|dotnet|turbo|nx|ruff|node|python|bash|sh|tsx)$/;
const CALLS_SCRIPTS = /^(npm|pnpm|yarn|bun|deno|make|just|run-[sp]|npm-run-all|concurrently|poe)$/;
const CHORES = /^(rm|mkdir|cp|mv|cat|ls|touch|git|curl|rimraf|tee|tail|head|grep|sed|find|chmod|pip3?|test|\[+)$/;
/** Scripts that are not there to check. */
const NO_CHECK =
  /(^|[^a-z])(dev|start|serve|watch|fix|release|publish|deploy|docs?|update|debug|clean|bench\w*|prepare|install|ui)([^a-z]|$)|^(format|fmt)$/i;
const MAX_RUNS = 100;
const MAX_LINE = 4000;
const MAX_CALL_DEPTH = 5;

export function runsOf(scripts: Script[], caller: RegExp): ScriptRuns {
  const byName = new Map(scripts.map((script) => [script.name, script]));
  const known: ScriptRuns = new Map();

  function runsOfScript(script: Script, depth: number): Run[] {
    const entry = known.get(script.name) ?? { script, runs: [] };
    if (known.has(script.name) || depth > MAX_CALL_DEPTH) return entry.runs;
    known.set(script.name, entry);
    entry.runs = script.commands.flatMap((command) => runsOfCommand(command, depth)).slice(0, MAX_RUNS);
    return entry.runs;
  }

  function runsOfCommand(command: Command, depth: number): Run[] {
    const steps = command.text.length > MAX_LINE ? [] : (readLine(command.text, stepsOf) ?? []);
    let from = 0;
    return steps
      .filter(doesWork)
      .slice(0, MAX_RUNS)
      .flatMap((step) => {
        from = Math.max(command.text.indexOf(step.path, from), from);
        const calls = CALLS_SCRIPTS.test(step.program) && caller.test(step.program);
        const callees = calls
          ? step.args.slice(0, 20).flatMap((word) => byName.get(word.replace(/^npm:/, '')) ?? [])
          : [];
        const own = runOf(step, command);
        const tolerated =
          command.tolerated ?? ((callees.length > 0 || isCheck(own)) && isMasked(command, from) ? command : undefined);
        const extra = step.args.includes('--') ? step.args.slice(step.args.indexOf('--') + 1) : [];
        const runs =
          callees.length > 0
            ? callees
                .flatMap((callee) => runsOfScript(callee, depth + 1))
                .map((run) => ({ ...run, args: [...run.args, ...extra] }))
            : [own];
        from += step.path.length;
        return runs.map((run) => ({ ...run, tolerated: run.tolerated ?? tolerated, off: run.off ?? command.off }));
      });
  }

  for (const script of scripts) runsOfScript(script, 0);
  return known;
}

function runOf(step: Step, command: Command): Run {
  const { program, args } = step;
  const verb = HAS_SUBCOMMANDS.test(program)
    ? args.find((word) => word === '--test' || !/^([-+]|(run|task)$)/.test(word))
    : undefined;
  const tool = verb ? `${program} ${verb}` : program;
  const isInline = args.some((word) => /^(-[ec]|--eval|install|ci|sync|download)$/.test(word));
  const named = PURPOSES.find(([, pattern]) => pattern.test(/^(mvn|gradle)/.test(program) ? 'test' : tool))?.[0];
  const purpose = isChecking(step)
    ? (named ?? 'any')
    : CHORES.test(program) || isInline || named === 'lint'
      ? 'other'
      : 'unknown';
  return { tool, program, args: args.filter((word) => word !== verb), purpose, command };
}

function isCheck({ purpose }: Run): boolean {
  return purpose !== 'other' && purpose !== 'unknown';
}

/** Whether the line hides the failure of the command at `from`. What comes before it matters only if it skips it. */
function isMasked({ text, pipefail }: Command, from: number): boolean {
  const masks = (line: string) => masksFailure(pipefail ? `set -o pipefail; ${line}` : line);
  if (/\$\?|\bexit [1-9]/.test(text) || !masks(text)) return false;
  const rest = text.slice(from);
  if (/\b(exit 0\b|true *\|\|)|(^|[;&] *)! /.test(text.slice(0, from))) return true;
  return parseLine(rest) ? masks(rest) : /\|\| *(true|:|echo|exit 0)/.test(rest);
}

const identityOf = ({ tool, args }: Run) => [tool, ...args].join(' ');
const isLive = ({ tolerated, off }: Run) => !tolerated && !off;

/** The runs that a script has gained. */
export function gainedRuns(before: Run[] = [], after: Run[] = []): Run[] {
  const old = new Set(before.map(identityOf));
  return after.filter((run) => isLive(run) && !old.has(identityOf(run)));
}

/** `gained` are the runs that any script of the change has gained, and `kept` those that this file still has. */
export function compareScripts(
  before: ScriptRuns,
  after: ScriptRuns,
  gained: Run[],
  isHarmless: (pattern: string) => boolean,
): Weakening[] {
  const kept = new Set([...after.values()].flatMap(({ runs }) => runs.filter(isLive).map(({ tool }) => tool)));
  return [...before].flatMap(([name, { script, runs }]) => {
    if (NO_CHECK.test(name)) return [];
    const now = after.get(name);
    const own = gainedRuns(runs, now?.runs);
    return runs
      .filter((run) => isCheck(run) && isLive(run))
      .flatMap((was): Weakening[] => {
        const tell = (cause: Weakening['cause'], at: Switch | undefined): Weakening[] => [
          {
            kind: 'check',
            cause,
            name,
            line: at?.line ?? now?.script.line ?? script.line,
            was: was.command.text,
            now: at?.text,
          },
        ];
        const same = now?.runs.filter((run) => identityOf(run) === identityOf(was)) ?? [];
        if (same.some(isLive)) return [];
        const successors =
          same.length > 0
            ? same
            : (now?.runs.filter(
                (run) => run.tool === was.tool && !runs.some((old) => identityOf(old) === identityOf(run)),
              ) ?? []);
        const [next] = successors;
        const others = gained.filter((run) => !own.includes(run) && run.command !== next?.command);
        if (next && !successors.some(isLive)) {
          if (others.some((run) => identityOf(run) === identityOf(was))) return [];
          return next.off ? tell('switched_off', next.off) : tell('cannot_fail', next.tolerated);
        }
        if (next) {
          const cause = weakeningOf(was.program, was.args, next.args, isHarmless);
          // One run that became two, each with a part of the tests.
          const isSplit =
            successors.length > 1 || others.some((run) => run.tool === was.tool && identityOf(run) !== identityOf(was));
          return cause && !(cause === 'narrowed' && isSplit) ? tell(cause, next.command) : [];
        }
        if (
          was.purpose === 'build' ||
          (!now && kept.has(was.tool)) ||
          was.args.concat(was.tool.split(' ')).some((word) => /[./]/.test(word) && isHarmless(word))
        )
          return [];
        const heirs = [
          ...own.filter((run) => replaces(run, was)),
          ...others.filter(
            (run) =>
              run.tool === was.tool ||
              (run.purpose === was.purpose && !own[0] && now?.runs.length !== 0) ||
              (!now && isCheck(run) && replaces(run, was)),
          ),
        ];
        const [heir] = heirs;
        if (
          heir &&
          heirs.length === 1 &&
          heir.tool.startsWith(`${was.tool}:`) &&
          !/:(ci|all|cov\w*|run)$/.test(heir.tool)
        )
          return tell('narrowed', heir.command);
        if (heir) return [];
        const replacement = now?.script.commands.find(({ text }) => !script.commands.some((old) => old.text === text));
        const unarmed = now?.runs.find((run) => !isLive(run) && run.purpose === was.purpose);
        return unarmed ? tell('cannot_fail', unarmed.tolerated ?? unarmed.off) : tell('dropped', replacement);
      });
  });
}

function replaces({ purpose }: Run, was: Run): boolean {
  if (purpose === 'other') return false;
  return (
    purpose === was.purpose ||
    purpose === 'any' ||
    purpose === 'unknown' ||
    was.purpose === 'any' ||
    (purpose === 'build' && was.purpose === 'types')
  );
}
