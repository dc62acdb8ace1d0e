// Package scripts, recipes and CI jobs, each as the lines that it runs.
import type { CheckFormat } from '../files.ts';
import { indexBy } from '../pairs.ts';
import type { Entry } from './outline.ts';

export interface Script {
  name: string;
  line: number;
  commands: Command[];
}

export interface Command {
  text: string;
  line: number;
  /** What makes its failure count for nothing, apart from its own text. */
  tolerated?: Switch;
  /** What keeps it from running. */
  off?: Switch;
  pipefail?: boolean;
}

export interface Switch {
  text: string;
  line: number;
}

export function scriptsOf(format: CheckFormat, path: string, source: string, entries: Entry[]): Script[] {
  if (format === 'make' || format === 'just') return recipesOf(source, format);
  if (format === 'workflow') return jobsOf(entries);
  if (format === 'shell') {
    const lines = source.split('\n').map((text, at) => ({ text: text.trim(), line: at + 1 }));
    return [
      { name: path.slice(path.lastIndexOf('/') + 1), line: 1, commands: shellLines(lines, /^#!.* -\w*e/.test(source)) },
    ];
  }
  const named = indexBy(entries, ({ path: keys }) => {
    if (/^(scripts|tasks)$/.test(keys.at(-2) ?? '') && (format === 'package' ? keys.length === 2 : keys[0] === 'tool'))
      return keys.slice(-1);
    return keys.at(-1) === 'commands' ? [keys.slice(0, -1).join(':')] : [];
  });
  return [...named].map(([name, lines]) => ({
    name,
    line: lines[0]?.line ?? 1,
    commands: withContinuations(
      lines.map(({ value, line }) => ({ text: value.replace(/\{posargs:?([^{}]*)\}/g, '$1'), line })),
    ).map(withPrefix),
  }));
}

/** A line that ends in a backslash goes on in the next. */
function withContinuations(lines: Command[]): Command[] {
  const commands: Command[] = [];
  let goesOn = false;
  for (const { text, line } of lines) {
    const last = commands.at(-1);
    const part = text.replace(/\\$/, '');
    if (last && goesOn) last.text += ` ${part}`;
    else commands.push({ text: part, line });
    goesOn = /(\\|&&|\|)$/.test(text);
  }
  return commands;
}

/** Make, just and tox ignore the failure of a line that starts with a dash. */
function withPrefix({ text, line }: Command): Command {
  const [prefix = ''] = /^[-@+ ]*/.exec(text) ?? [];
  return { text: text.slice(prefix.length), line, tolerated: prefix.includes('-') ? { text, line } : undefined };
}

/** The lines of one shell script, where `set -e`, `set +e` and `exit 0` bear on the others. */
function shellLines(lines: Command[], stopsAtFailure: boolean, hasPipefail = false): Command[] {
  const commands = withContinuations(lines.filter(({ text }) => text !== '' && !text.startsWith('#')));
  const keepsStatus = commands.some(({ text }) => /\$\?|PIPESTATUS|\bexit "?\$/.test(text));
  const last = commands.findLast(({ text }) => !/^(fi|done|esac|\}|;;)$/.test(text));
  let [stops, pipefail, depth] = [stopsAtFailure, hasPipefail, 0];
  let [lifted, off]: (Switch | undefined)[] = [];
  return commands.flatMap((command) => {
    const { text } = command;
    if (/^set (-\w*e|-o errexit)/.test(text)) stops = true;
    if (/^set \+\w*e/.test(text)) [stops, lifted] = [false, command];
    if (/^set -.*pipefail/.test(text)) pipefail = true;
    depth += Number(/^(if|case|for|while)\b|\{$/.test(text)) - Number(/(^|; )(fi|esac|done|\})$/.test(text));
    if (depth === 0 && /^exit( 0)?$/.test(text)) off = command;
    const isIgnored = !stops && !keepsStatus && command !== last && !text.includes('||');
    // What is done with a status that is kept is more than we follow.
    const own = keepsStatus ? text.replace(/(\|\||;|\| ).*/, '') : text;
    return { ...command, text: own, off, pipefail, tolerated: isIgnored ? (lifted ?? command) : undefined };
  });
}

function recipesOf(source: string, format: 'make' | 'just'): Script[] {
  const lines = withContinuations(source.split('\n').map((text, at) => ({ text: text.trimEnd(), line: at + 1 })));
  const variables = new Map([['MAKE', 'make']]);
  for (const { text } of lines) {
    const [, name, operator, value = ''] = /^(?:export )?(\w+) *([:?+]?)= *(.*)/.exec(text) ?? [];
    if (name)
      variables.set(
        name,
        `${operator === '+' ? (variables.get(name) ?? '') : ''} ${value.replace(/^"(.*)"$/, '$1')}`
          .trim()
          .slice(0, 300),
      );
  }
  const expand = (text: string) =>
    text.replace(/\$[({](\w+)[)}]|\{\{ ?(\w+) ?\}\}/g, (_, a, b) => variables.get(a ?? b) ?? `$${a ?? b}`);
  const ignoresAll = lines.find(({ text }) => /^\.IGNORE: *$/.test(text));
  const pipefail = /^(\.?SHELL|set shell).*pipefail/m.test(source);
  const recipes: Script[] = [];
  let recipe: Script | undefined;
  for (const { text, line } of lines) {
    const [, name, needs = ''] = /^@?([\w][\w./-]*)(?: [^:]*)?::?(?![=:])([^#]*)/.exec(text) ?? [];
    if (/^\s+[^\s#]/.test(text)) {
      const command = withPrefix({ text: expand(expand(text.trim())).replaceAll('$$', '$'), line });
      recipe?.commands.push({ ...command, pipefail, tolerated: command.tolerated ?? ignoresAll });
    } else if (name && !/^\w+ *[?+]?=/.test(text)) {
      const [targets = '', inline] = needs.split(';');
      const commands = expand(targets)
        .split(' ')
        .filter(Boolean)
        .map((target) => ({ text: `${format} ${target}`, line }));
      recipe = { name, line, commands: inline ? [...commands, withPrefix({ text: inline, line })] : commands };
      recipes.push(recipe);
    }
  }
  return recipes;
}

/** A condition under which no pull request runs it. */
const NEVER =
  /^(false|0)( &&.*)?$|&& false$|^github\.event_name == '(workflow_dispatch|schedule|never)'$|^github\.ref == '[^']*'$/;

function jobsOf(entries: Entry[]): Script[] {
  const triggers = entries.filter(({ path }) => path[0] === 'on');
  const isTriggered = triggers.some(({ path, value }) =>
    /\b(push|pull_request\w*|merge_group|workflow_call|workflow_run)\b/.test(path[1] ?? value),
  );
  const byHand =
    isTriggered || !triggers[0]
      ? undefined
      : {
          line: triggers[0].line,
          text: `on: ${triggers.map(({ path, value }) => path[1] ?? value).findLast(Boolean)}`,
        };
  const hasBash = entries.some(({ path, value }) => path.at(-1) === 'shell' && value === 'bash');
  const jobs = indexBy(entries, ({ path }) => (path[0] === 'jobs' ? path.slice(1, 2) : []));
  return [...jobs].map(([name, job]) => {
    const own = switchesOf(job, 2);
    const steps = indexBy(job, ({ path }) =>
      path[2] === 'steps' ? path.slice(3, 4) : path[2] === 'uses' ? ['uses'] : [],
    );
    const commands = [...steps.values()].flatMap((step) => {
      const { tolerated, off } = switchesOf(step, 4);
      const lines = step.flatMap(({ path, value, line }) => {
        if (path.at(-1) === 'uses') return commandOfAction(value).map((text) => ({ text, line }));
        return /^(run|command|script)$/.test(path.at(-1) ?? '')
          ? [{ text: value.replace(/\$\{\{[^{}]*\}\}/g, '$VALUE'), line }]
          : [];
      });
      return shellLines(lines, true, hasBash).map((command) => ({
        ...command,
        tolerated: own.tolerated ?? tolerated ?? command.tolerated,
        off: byHand ?? own.off ?? off ?? command.off,
      }));
    });
    return { name, line: job[0]?.line ?? 1, commands };
  });
}

function switchesOf(entries: Entry[], depth: number): Pick<Command, 'tolerated' | 'off'> {
  const find = (key: string, pattern: RegExp) => {
    const entry = entries.find(
      ({ path, value }) => path[depth] === key && pattern.test(value.replace(/^\$\{\{|\}\}$/g, '').trim()),
    );
    return entry && { text: `${key}: ${entry.value}`, line: entry.line };
  };
  return { tolerated: find('continue-on-error', /^true$/), off: find('if', NEVER) };
}

/** An action that is named for a check counts as one, and one of the repository's own may run any. */
function commandOfAction(action: string): string[] {
  if (action.startsWith('./')) return ['./check.sh'];
  const name = action.split('@')[0] ?? '';
  return /lint|ruff|clippy|pre-commit/.test(name) && !/commitlint/.test(name) ? ['./lint.sh'] : [];
}
