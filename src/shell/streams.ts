// Where a command's output goes, and what is left of it on the way.

import type { Redirection } from 'unbash';
import { operands } from './arguments.ts';
import type { Invocation } from './invocation.ts';

export interface Stream {
  /** `lossy` may drop or change any line. */
  filter: 'none' | 'tail' | 'head' | 'lossy' | 'discarded';
  /** How many lines a `tail` or a `head` keeps, if it says. */
  lines?: number;
  /** For a lone `grep`: it keeps every line that holds one of these words. */
  grep?: { words: string[]; ignoresCase: boolean };
  /** The file or `$variable` in which it ends, instead of reaching the agent. */
  keptIn?: string;
}

/** The two are one object when stderr was merged into stdout. */
export interface Streams {
  stdout: Stream;
  stderr: Stream;
}

export const LOSSY: Stream = { filter: 'lossy' };
export const DISCARDED: Stream = { filter: 'discarded' };
export const TO_AGENT: Streams = { stdout: { filter: 'none' }, stderr: { filter: 'none' } };

export function reachesAgent({ filter, keptIn }: Stream): boolean {
  return filter !== 'discarded' && keptIn === undefined;
}

export function redirected(outer: Streams, redirects: readonly Redirection[]): Streams {
  let { stdout, stderr } = outer;
  for (const redirect of redirects) {
    if (redirect.type !== 'Redirect' || !redirect.operator.includes('>')) continue;
    const { operator, descriptor, target } = redirect;
    const name = target?.value ?? '';
    const copied = operator === '>&' && /^[\d-]+$/.test(name) ? name : /^\/dev\/(stdout|stderr)$/.exec(name)?.[1];
    let stream: Stream = { filter: 'none', keptIn: name };
    if (copied === '1' || copied === 'stdout') stream = stdout;
    else if (copied === '2' || copied === 'stderr') stream = stderr;
    // A file that is appended to also holds what earlier runs wrote.
    else if (copied || name.startsWith('/dev/') || operator.endsWith('>>')) stream = DISCARDED;

    const from = descriptor?.type === 'FileDescriptor' ? descriptor.value : 1;
    const both = operator.startsWith('&') || (operator === '>&' && !copied);
    if (both || from === 1) stdout = stream;
    if (both || from === 2) stderr = stream;
  }
  return { stdout, stderr };
}

/** What a program lets through of the text that it is given. */
export function filterOf({ program, args }: Invocation): Stream {
  if (/^(cat|tee|less|more)$/.test(program))
    return { filter: program === 'cat' && args.includes('-n') ? 'lossy' : 'none' };
  if (/^(e?grep|rg)$/.test(program)) return grepOf(program, args);
  if (program !== 'head' && program !== 'tail') return LOSSY;
  const files = new Set(operands(args, '-n -c --lines --bytes'));
  const options = args.filter((word) => !files.has(word)).join(' ');
  const count = options === '' ? '10' : /^(?:-n ?|--lines[= ]|-)(\d+)$/.exec(options)?.[1];
  if (count === undefined) return program === 'tail' ? { filter: 'tail' } : LOSSY;
  return Number(count) === 0 ? DISCARDED : { filter: program, lines: Number(count) };
}

/** Only the plainest use is followed: alternatives, and options that drop no line that matches. */
function grepOf(program: string, args: string[]): Stream {
  const options = args.filter((word) => word.startsWith('-'));
  const [pattern] = operands(args, '-A -B -C');
  if (!pattern || !options.every((option) => /^-[Eia]+$|^-[ABC]\d*$/.test(option))) return LOSSY;
  const isExtended = program !== 'grep' || options.some((option) => option.includes('E'));
  const alternatives = pattern.replace(/^\((.*)\)$/, isExtended ? '$1' : '$&');
  if (/[()[]/.test(alternatives)) return LOSSY;
  const words = alternatives.split(isExtended ? '|' : '\\|').filter((word) => /^[\w ]+$/.test(word));
  return { ...LOSSY, grep: { words, ignoresCase: options.some((option) => option.includes('i')) } };
}

/** One filter after another. */
export function chained(first: Stream, next: Stream): Stream {
  if (first.filter === 'discarded' || next.filter === 'discarded') return { ...DISCARDED };
  const { keptIn } = next;
  if (first.filter === 'none') return { ...next };
  if (next.filter === 'none') return { ...first, keptIn };
  const counts = [first.lines, next.lines].filter((lines) => lines !== undefined);
  if (first.filter !== next.filter || counts.length < 2) return { ...LOSSY, keptIn };
  return { filter: first.filter, lines: Math.min(...counts), keptIn };
}
