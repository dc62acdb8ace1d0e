import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oneLine } from '../../src/common/text.ts';
import { newDocument } from '../../src/document/edit.ts';
import { edited, parsed } from './helpers.ts';

const RUNS = { seed: 3, numRuns: 100 };
const oneOf = fc.constantFrom;

const UNMARKED = ['Go', 'Añadir `a - blocked: b`', 'Send ~~daily~~ mail', 'The ` key', 'Trim ~2h', '**Bold** move', ''];
const MARKED = [
  '~~Go far~~',
  '**~~Go far~~**',
  'Go — blocked: a',
  '**BLOCKED**: Go',
  'Go [bloqueada: a] on',
  'Go — evidence: a [call: c1]',
];

const taskOf = (boxes, words) =>
  fc
    .tuple(
      oneOf('', '> '),
      oneOf('- ', '* ', '1. ', '-\t', '+\u00a0'),
      oneOf(...boxes),
      oneOf('', '', '*'),
      oneOf('', ' T1', ' T2:', ' **T3**', ' 1.2 —'),
      oneOf(...words),
      oneOf('', ' — check: `make`'),
      oneOf('', '  ', ' <!-- note -->', ' ^id'),
      oneOf('', 'wrapped', '- a note'),
    )
    .map(([quote, bullet, box, star, id, text, check, tail, under]) => [
      `${quote}${bullet}${box}${star}${id} ${text}${check}${tail}`,
      ...(under ? [`${quote}    ${under}`] : []),
    ]);

const OTHER_BLOCKS = [
  ['## Notes'],
  ['', 'Prose.', ''],
  ['```', '- [ ] code', '```'],
  ['<!--', '- [ ] old', '-->'],
  [''],
];

const documentOf = (task, logs) =>
  fc
    .tuple(
      oneOf('', '\ufeff'),
      fc.array(fc.tuple(oneOf([], ...OTHER_BLOCKS), task), { minLength: 1, maxLength: 4 }),
      oneOf(...logs),
      oneOf(['\n'], ['\r\n'], ['\r'], ['\n', '\r\n']),
      fc.boolean(),
    )
    .map(([bom, blocks, log, ends, finalNewline]) => {
      const text = [...blocks.flat(2), ...log].map((line, index) => line + ends[index % ends.length]).join('');
      return bom + (finalNewline ? text : text.replace(/[\r\n]+$/, ''));
    });

const anyTask = taskOf(['[ ]', '[]', '[-]', '[x]', '[✔️]', '[!]', '[SKIP]'], [...UNMARKED, ...MARKED]);
const anyDocument = documentOf(anyTask, [[], ['## Log'], ['', '## Registro', '', '* began']]);

const PIECES = [
  ...['\n', '\r', ' ', ' ', '\u001b', '\\', '`', '``', '~~', '**', '<!--', '-->', '[', ']', '(', ')', ':', '|', '#'],
  ...['- [x] ', '[ ]', '1. ', ' — ', ' - ', 'blocked:', 'Evidencia:', 'dropped:', 'check: ', '`make`', '[call: c1]'],
  ...['T9', '^id', 'word', '😀'],
];
const agentText = fc
  .tuple(fc.array(oneOf(...PIECES)), fc.array(oneOf(...PIECES), { maxLength: 4 }))
  .map(([before, after]) => `${before.join('')}x${after.join('')}`);

const anyChange = fc.record({
  op: oneOf('done', 'block', 'reopen', 'drop'),
  reason: agentText,
  evidence: fc.record({ text: agentText, command: agentText, call: oneOf('c1'), exit: oneOf(0, null) }),
});
const STATE_AFTER = { done: 'done', block: 'blocked', reopen: 'open', drop: 'dropped' };

/** Each line with the line end before it. The space keeps an empty first line. */
const linesOf = (text) => ` ${text}`.split(/(?=\r\n|\r|(?<!\r)\n)/);
const pick = (text, index) => parsed(text).tasks.at(index % parsed(text).tasks.length);
const meaning = (tasks) => tasks.map(({ id, text, state, check, optional }) => ({ id, text, state, check, optional }));

test("a change of state touches its task's lines and the log, and no other task", () => {
  fc.assert(
    fc.property(anyDocument, fc.nat(), anyChange, (before, index, change) => {
      const { id, line } = pick(before, index);
      const after = edited(before, { ...change, id });
      const [old, now] = [linesOf(before), linesOf(after)];
      const isOwn = (at) => at === line - 1 || (at === line && old[at]?.includes('wrapped'));
      const logged = now.findIndex((each, at) => !isOwn(at) && each !== old[at]);
      expect(logged >= 0).toBe(/## (Log|Registro)/.test(before));
      const unlogged = logged < 0 ? now : now.toSpliced(logged, before.includes('## Log') ? 2 : 1);
      expect(unlogged.map((each, at) => (isOwn(at) ? old[at] : each))).toEqual(old);
      const intended = parsed(before).tasks.map((task) =>
        task.id === id ? { ...task, state: STATE_AFTER[change.op] } : task,
      );
      expect(meaning(parsed(after).tasks)).toEqual(meaning(intended));
    }),
    RUNS,
  );
});

test('block or drop, then reopen, gives the same bytes, with [ ] for any open box', () => {
  const open = documentOf(taskOf(['[ ]', '[/]'], UNMARKED), [[]]);
  fc.assert(
    fc.property(open, fc.nat(), oneOf('block', 'drop'), agentText, (before, index, op, reason) => {
      const { id, line } = pick(before, index);
      const lines = linesOf(before);
      const after = edited(edited(before, { op, id, reason }), { op: 'reopen', id, reason });
      expect(linesOf(after)).toEqual(lines.with(line - 1, lines[line - 1].replace('[/]', '[ ]')));
    }),
    RUNS,
  );
});

test('add and log only insert, and add makes exactly the task that was asked for', () => {
  fc.assert(
    fc.property(anyDocument, agentText, (before, words) => {
      const text = `Do ${words}`;
      const after = edited(edited(before, { op: 'add', tasks: [{ text }] }), { op: 'log', text: words });
      const { tasks, warnings } = parsed(after);
      expect(meaning(tasks.slice(0, -1))).toEqual(meaning(parsed(before).tasks));
      expect([tasks.at(-1).text, tasks.at(-1).state, tasks.at(-1).check]).toEqual([oneLine(text), 'open', undefined]);
      expect(warnings).toEqual([]);
      const missing = linesOf(after).reduce((rest, line) => (line === rest[0] ? rest.slice(1) : rest), linesOf(before));
      expect(missing).toEqual([]);
    }),
    RUNS,
  );
});

test("the agent's own tasks take any change, and keep their text", () => {
  fc.assert(
    fc.property(agentText, anyChange, (text, change) => {
      const created = newDocument({ name: 'a', objective: text, tasks: [{ text }] }, 'en');
      const { tasks, warnings } = parsed(edited(created.text, { ...change, id: 'T1' }));
      expect(meaning(tasks)).toEqual([{ ...meaning(created.document.tasks)[0], state: STATE_AFTER[change.op] }]);
      expect(warnings).toEqual([]);
    }),
    RUNS,
  );
});
