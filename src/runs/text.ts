import { stripVTControlCharacters } from 'node:util';

/** No summary is longer. The cut bounds what any pattern can spend on a line. */
const LINE_LENGTH = 400;

/** What launchers put before each line of a task. */
const PREFIX = new RegExp(
  `^(?:${[
    // turbo: `web:test:`
    /[@\w./-]+:[a-z][\w:.-]*:/,
    // pnpm and bun: `packages/web test:`. Its `Done` would mean nothing alone.
    /[@a-z.][\w./-]* (?=[\w:.-]*(?:test|spec|e2e|lint|check|type|tsc|build|compile|verify))[\w:.-]+:(?! Done$)/,
    // mise, concurrently and yarn: `[test]`, but not a log level or a count of progress
    /\[(?!(?:info|warn|error|success|\d+\/\d+)\])[@a-z\d/][\w:./ -]*\]:?/,
    // docker compose: `web-1  |`
    /[a-z][\w.-]*[-_]\d+ +\|/,
    // docker build: `#12 3.45`
    /#\d+ \d+\.\d+/,
  ]
    .map(({ source }) => source)
    .join('|')})(?:\\s+|$)`,
);

/** How much of an output's end is read line by line. Runners sum up at the end. */
export const END_LENGTH = 32_000;
/** The lines that are worth reading before that: they may count or announce a failure. */
const EARLY_FAILURE =
  /[1-9]\d{0,4} (?:tests? )?(?:fail|error)|[fF]ail(?:ed|ures)?[:= ] *[1-9]|FAIL|error TS|npm error|with code [1-9]/g;
const MOST_EARLY_LINES = 200;

/** The end of a long output, after those of its earlier lines that may tell of a failure. */
export function abridged(output: string): string {
  if (output.length <= END_LENGTH) return output;
  const kept: string[] = [];
  for (const { index } of output.slice(0, -END_LENGTH).matchAll(EARLY_FAILURE)) {
    if (kept.push(twoLinesAt(output, index)) === MOST_EARLY_LINES) break;
  }
  return [...new Set(kept), output.slice(-END_LENGTH)].join('\n');
}

/** Some failures take two lines to tell. */
function twoLinesAt(output: string, index: number): string {
  const before = output.slice(Math.max(0, index - LINE_LENGTH), index);
  const after = output.slice(index, index + LINE_LENGTH).split('\n', 2);
  return before.slice(before.lastIndexOf('\n') + 1) + after.join('\n');
}

/** What npm and pnpm print before a script's command: `> shop@1.0.0 lint` */
export const SCRIPT_BANNER = /^> \S+@\S* (\S+)/m;

export interface PlainText {
  text: string;
  /** Most lines had a prefix, so a summary may be that of one task among several. */
  prefixed: boolean;
}

/** The output as rows expect it: short trimmed lines, none blank, with no colour and no launcher's prefix. */
export function plainText(output: string): PlainText {
  const lines: string[] = [];
  let prefixes = 0;
  // A progress bar writes over itself with a bare carriage return.
  for (const written of output.split(/[\r\n]+/)) {
    const start = written.slice(0, LINE_LENGTH);
    const shown = (start.includes('\x1b') ? stripVTControlCharacters(start) : start).trim();
    const line = shown.replace(PREFIX, '');
    if (line !== '') lines.push(line);
    if (line !== '' && line !== shown) prefixes++;
  }
  return { text: lines.join('\n'), prefixed: prefixes > lines.length / 2 };
}
