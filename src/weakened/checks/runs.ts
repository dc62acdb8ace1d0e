// The programs that a script runs, itself or through other scripts of its file.
import { checkKinds } from '../../shell/checking.ts';
import { masksFailure } from '../../shell/masking.ts';
import { doesWork } from '../../shell/programs.ts';
import { type Step, stepsOf } from '../../shell/steps.ts';
import { parseLine, readLine } from '../../shell/syntax.ts';
import type { Command, Script, Switch } from './scripts.ts';

export interface ToolRun {
  /** `jest`, `cargo clippy`, `npm test:unit`. */
  tool: string;
  program: string;
  args: string[];
  /** The tool with its arguments. */
  identity: string;
  /** Empty if it is no check that we know. */
  kinds: ReturnType<typeof checkKinds>;
  /** It is no check that we know, but may run any. */
  unknown: boolean;
  command: Command;
  tolerated?: Switch;
  off?: Switch;
}

export type ScriptRuns = Map<string, { script: Script; runs: ToolRun[] }>;

const HAS_SUBCOMMANDS = /^(npm|pnpm|yarn|bun|deno|make|just|cargo|go|dotnet|turbo|nx|ruff|node|python|bash|sh|tsx)$/;
const CHORE = /^(rm|mkdir|cp|mv|cat|ls|touch|git|curl|rimraf|tee|tail|head|grep|sed|find|chmod|pip3?|test|\[+)$/;
/** Inline code, installing and rewriting files check nothing. */
const CHORE_ARGUMENT = /^(-[ec]|--eval|install|ci|sync|download|restore|fmt|format|--write|--version|--help)$/;
const MAX_RUNS = 100;
const MAX_LINE = 4000;
const MAX_CALL_DEPTH = 5;

/** `caller` matches the programs by which one of these scripts calls another. */
export function runsOfScripts(scripts: Script[], caller: RegExp | undefined): ScriptRuns {
  const byName = new Map(scripts.map((script) => [script.name, script]));
  const known: ScriptRuns = new Map();

  function runsOfScript(script: Script, depth: number): ToolRun[] {
    const entry = known.get(script.name) ?? { script, runs: [] };
    if (known.has(script.name) || depth > MAX_CALL_DEPTH) return entry.runs;
    known.set(script.name, entry);
    entry.runs = script.commands.flatMap((command) => runsOfCommand(command, depth)).slice(0, MAX_RUNS);
    return entry.runs;
  }

  function runsOfCommand(command: Command, depth: number): ToolRun[] {
    const steps = command.text.length > MAX_LINE ? [] : (readLine(command.text, stepsOf) ?? []);
    let searched = 0;
    return steps
      .filter(doesWork)
      .slice(0, MAX_RUNS)
      .flatMap((step) => {
        const start = Math.max(command.text.indexOf(step.path, searched), searched);
        searched = start + step.path.length;
        const runs = runsOfStep(step, command, depth);
        const isHidden = runs.some(({ kinds }) => kinds.length > 0) && hidesFailureAt(command, start);
        const tolerated = command.tolerated ?? (isHidden ? command : undefined);
        return runs.map((run) => ({ ...run, tolerated: run.tolerated ?? tolerated, off: run.off ?? command.off }));
      });
  }

  function runsOfStep(step: Step, command: Command, depth: number): ToolRun[] {
    const dashes = step.args.includes('--') ? step.args.indexOf('--') : step.args.length;
    const names = caller?.test(step.program) ? step.args.slice(0, Math.min(dashes, 20)) : [];
    const callees = names.flatMap((name) => byName.get(name.replace(/^npm:/, '')) ?? []);
    if (callees.length === 0) return [toolRunOf(step, command)];
    const passed = step.args.slice(dashes + 1);
    return callees
      .flatMap((callee) => runsOfScript(callee, depth + 1))
      .map((run) => ({ ...run, args: [...run.args, ...passed], identity: [run.identity, ...passed].join(' ') }));
  }

  for (const script of scripts) runsOfScript(script, 0);
  return known;
}

function toolRunOf(step: Step, command: Command): ToolRun {
  const { program } = step;
  const isVerb = (word: string) => word === '--test' || !/^([-+]|(run|task)$)/.test(word);
  const verb = HAS_SUBCOMMANDS.test(program) ? step.args.findIndex(isVerb) : -1;
  const tool = verb === -1 ? program : `${program} ${step.args[verb]}`;
  const args = step.args.filter((_, at) => at !== verb);
  const kinds = checkKinds(step);
  const unknown = kinds.length === 0 && !CHORE.test(program) && !step.args.some((word) => CHORE_ARGUMENT.test(word));
  return { tool, program, args, identity: [tool, ...args].join(' '), kinds, unknown, command };
}

/** Whether the line hides the failure of the command at `start`. What comes before it matters only if it skips it. */
function hidesFailureAt({ text, pipefail }: Command, start: number): boolean {
  const masks = (line: string) => masksFailure(pipefail ? `set -o pipefail; ${line}` : line);
  if (/\$\?|\bexit [1-9]/.test(text) || !masks(text)) return false;
  if (/\b(exit 0\b|true *\|\|)|(^|[;&] *)! /.test(text.slice(0, start))) return true;
  const rest = text.slice(start);
  // `pytest || pytest --lf` tries again, and can still fail.
  const [first, retry, more] = rest.split('||').map((part) => part.trim().split(' ')[0]);
  if (first === retry && more === undefined) return false;
  return parseLine(rest) ? masks(rest) : /\|\| *(true|:|echo|exit 0)/.test(rest);
}

export function isLive({ tolerated, off }: ToolRun): boolean {
  return !tolerated && !off;
}

/** The runs that count now, and that did not. */
export function gainedRuns(before: ToolRun[] = [], after: ToolRun[] = []): ToolRun[] {
  const old = new Set(before.map(({ identity }) => identity));
  return after.filter((run) => isLive(run) && !old.has(run.identity));
}
