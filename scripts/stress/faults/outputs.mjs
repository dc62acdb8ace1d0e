// A piped check is reported with a generated output, and cited. An edit in between keeps the task open.
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { feed } from '../feed.mjs';

const RECORDINGS = path.join(import.meta.dirname, '../../../fixtures/runs');
const CHECKS = ['npm test', 'npm run lint', 'npx tsc', 'go test ./...', 'make check', 'pnpm build; pnpm test'];
const FILTERS = ['| tail -20', '| head -5', '| grep -E "pass|fail"', '|| true', '; echo "exit: $?"'];
const MEGABYTE = 1_000_000;
/** Reading a megabyte takes a small part of this. A pattern that is not linear would take minutes. */
const MOST_CPU_SECONDS = 2;

const recorded = fs.readdirSync(RECORDINGS).map((name) => fs.readFileSync(path.join(RECORDINGS, name), 'utf8'));
const line = fc.constantFrom(...new Set(recorded.join('').split('\n')));
const bytes = fc.uint8Array({ maxLength: 300 }).map((each) => Buffer.from(each).toString());
const piece = fc.oneof(line, bytes, fc.constantFrom('\x1b[', '\x1b[31m', '\x1b;#', '\r', '\r\n', ' ', '=', '1 ', 'a:'));
const joined = (most) =>
  fc
    .tuple(fc.array(piece, { minLength: 1, maxLength: most }), fc.constantFrom('\n', '\r\n', '\r', ''))
    .map(([pieces, between]) => pieces.join(between) + between);

/** A line that starts as a runner's does and then repeats a part of itself, which is what makes a pattern backtrack. */
const stutter = fc.tuple(line, fc.nat(40), fc.integer({ min: 1, max: 12 })).map(([text, at, length]) => {
  return `${text.slice(0, at)}${text.slice(at, at + length).repeat(400 / length)}\n`;
});

const input = fc.record({
  command: fc.tuple(fc.constantFrom(...CHECKS), fc.constantFrom(...FILTERS)).map((parts) => parts.join(' 2>&1 ')),
  text: fc.oneof(joined(40), joined(2), stutter),
  length: fc.constantFrom(0, 0, 0, 6000, 60_000, MEGABYTE),
});

export const play = (run) =>
  feed(run, { arbitrary: input }, async ({ agent }, { command, text, length }) => {
    const output = text.padEnd(length, text);
    const before = process.cpuUsage();
    const reported = await agent.send('tool', { name: 'bash', command, exit: 0, output });
    const seconds = process.cpuUsage(before).user / 1e6;
    run.promise('an output is read in linear time', seconds < MOST_CPU_SECONDS, [seconds, length, command, text]);
    run.count('of a megabyte', length === MEGABYTE);

    const edited = await agent.send('tool', { name: 'edit', path: 'main.c' });
    const cited = await agent.cite('T1', command);
    run.promise('stale evidence is refused', cited.ok === false, command);
    run.count('read as failed', cited.code === 'failed');
    return [reported, edited, cited];
  });
