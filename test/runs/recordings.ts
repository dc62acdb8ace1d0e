import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRun } from '../../src/runs/read.ts';
import { classify } from '../../src/shell/classify.ts';

const FOLDER = join(import.meta.dirname, '../../fixtures/runs');
const HEADING = /^(\w+)(?: (\d+)\/(\d+)\/(\d+))?, exit (\d+): (.*)\r?\n/;

/** What the runners really printed. docs/runners.md describes the files. */
export const RECORDINGS = readdirSync(FOLDER).flatMap((file) =>
  readFileSync(join(FOLDER, file), 'utf8')
    .split(/^#### /m)
    .slice(1)
    .map((section, at) => {
      const [heading = '', result = '', passed, failed, skipped, exit, command = ''] = HEADING.exec(section) ?? [];
      const tests = passed && { passed: Number(passed), failed: Number(failed), skipped: Number(skipped) };
      return {
        id: `${file} ${at + 1}`,
        result,
        tests,
        exit: Number(exit),
        command,
        output: section.slice(heading.length),
      };
    }),
);

export function readAll(line: string, output: string | undefined, exit = 0, cut = false) {
  return readRun({ checks: classify(line).checks, exit, output, cut });
}

/** The results of the line's checks, with spaces between them. */
export function results(line: string, output: string | undefined, exit = 0, cut = false) {
  return readAll(line, output, exit, cut)
    .map(({ result }) => result)
    .join(' ');
}
