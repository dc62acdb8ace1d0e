import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseDocument } from '../../src/document/parse.ts';
import { FIXTURES, fixture, parsed } from './helpers.ts';

const task = (line) => parsed(`- ${line}\n`).tasks[0];
const texts = (text) => parsed(text).tasks.map((each) => each.text);

test('our own form gives every field, and no other', () => {
  const common = (number, line) => ({ id: `T${number}`, label: `T${number}`, line, optional: false, manual: false });
  const proof = { evidence: '6 pruebas pasan (`npm test -- luz`) [call: c3]', command: 'npm test -- luz' };
  expect(parsed(fixture('native.md'))).toStrictEqual({
    objective: 'Encender el faro al anochecer.',
    tasks: [
      { ...common(1, 9), text: 'Medir la luz', state: 'done', closedBy: 'call', ...proof },
      { ...common(2, 10), text: 'Girar la lente', state: 'open', check: 'npm test -- lente' },
      { ...common(3, 11), text: 'Avisar al puerto', state: 'blocked', reason: '¿por qué canal?' },
      { ...common(4, 12), text: 'Tocar la sirena', state: 'dropped', reason: 'ya no hay sirena' },
    ],
    warnings: [],
  });
});

test.each([
  ['spec-kit.md', [{ id: 'T001', state: 'done' }, { id: 'T002' }, { id: 'T003', check: 'pytest tests/hold.py' }]],
  [
    'kiro.md',
    [
      { id: '1', state: 'done' },
      { id: '2', state: 'open' },
      { id: '2.1', text: "Convert coordinates for the observer's latitude" },
      { id: '2.2', optional: true },
      { id: '3', state: 'dropped' },
    ],
  ],
  [
    'obsidian.md',
    [
      { text: 'Turn the compost', state: 'open', line: 8 },
      { text: 'Order [[Seeds|seeds]]', state: 'done' },
      { text: 'Mend the gate, which sticks after rain', state: 'blocked', reason: 'no hinges' },
    ],
  ],
])('%s is read as its tool means it', (name, tasks) => {
  expect(parsed(fixture(name))).toMatchObject({ tasks, warnings: [] });
});

describe.each(fs.readdirSync(FIXTURES))('%s reads the same', (name) => {
  test.each([
    ['with a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['with lone CRs', (text) => text.replaceAll('\n', '\r')],
    ['with no final newline', (text) => text.trimEnd()],
    ['with trailing spaces', (text) => text.replaceAll('\n', '  \n')],
    ['with no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ])('%s', (_, save) => {
    expect(parsed(save(fixture(name)))).toEqual(parsed(fixture(name)));
  });
});

describe.each(
  Object.entries({
    open: [
      ...['[ ]', '[]', '[  ]', '[/]', '[~]', '[>]', '[-]'].map((box) => `${box} Go`),
      '[ ]Go',
      '[ ]',
      '[ ] List blocked: senders',
      '[ ] Count the non-blocked: ones',
      '[ ] Parse `a — blocked: b` and `[blocked: c]`',
      '[ ] Go <!-- — blocked: once -->',
      '[ ] T1 ~~Daily~~ Weekly digest',
      '[ ] Go (deferred)',
      '[-] Show cancelled orders',
      '[-] Mend the suite (skipped tests first)',
      '[-] Images - deferred loading',
      '[-] Recover (dropped-frame counter)',
    ],
    done: [...['[x]', '[X]', '[ x]', '[✅]', '[✓]', '[✔]', '[✔️]'].map((box) => `${box} Go`), '[x] ~~Go~~ — blocked: a'],
    blocked: [
      ...['[!] Go', '[?] Go', '[ ] Go [Blocked: a]', '[/] Go [bloqueada: a] later', '[ ] Go\n  — blocked: a'],
      ...['—', '–', '-', '--'].map((dash) => `[ ] Go ${dash} BLOCKED: a`),
      ...['BLOCKED:', '**BLOCKED**:', '**Blocked:**', 'T1 Bloqueada:'].map((lead) => `[ ] ${lead} Go`),
      '[ ] Go—**blocked:** a',
      '[ ] **BLOCKED: Go**',
    ],
    dropped: [
      ...['[SKIP] Go', '[⏭️] Go', '[⏭] Go', '[ ] Go — dropped: a', '[ ] Go - Descartada: a'],
      ...['~~Go~~', 'T1 ~~Go~~', '~~T1 Go~~ too dear', '~~Go~~ (too dear)', '~~Go\n  on~~'].map(
        (text) => `[ ] ${text}`,
      ),
      ...[
        '(cancelled)',
        '[Skipped]',
        '— deferred',
        '- aplazada',
        '(deferred to spring)',
        '(SKIPPED: no time)',
        '(cancelada por Ana)',
      ].map((note) => `[-] Go ${note}`),
    ],
  }),
)('%s', (state, lines) => {
  test.each(lines)('%j', (line) => expect(task(line).state).toBe(state));
});

test.each([
  ['T1 Go', 'T1', 'Go'],
  ['**T4a** Go', 'T4a', 'Go'],
  ['**T4:** Go', 'T4', 'Go'],
  ['ODD-3: Go', 'ODD-3', 'Go'],
  ['1.2 — Go', '1.2', 'Go'],
  ['7. Go', '7', 'Go'],
  ['**T2 · Go**', 'T2', '**Go**'],
  ['**BLOCKED**: T5 Go', 'T5', 'Go'],
  ['T1 — blocked: why', 'T1', ''],
  ['3 icons blur', undefined, '3 icons blur'],
  ['OAuth2 login', undefined, 'OAuth2 login'],
  ['Bump it to ^18', undefined, 'Bump it to ^18'],
  ['TODO: Go', undefined, 'TODO: Go'],
  ['Rename a\\_b in `c\\_d`', undefined, 'Rename a_b in `c\\_d`'],
  ['Go \u001b[2J', undefined, 'Go [2J'],
])('in %j the id is %j and the text %j', (line, label, text) => {
  const found = task(`[ ] ${line}`);
  expect([found.label, found.text]).toEqual([label, text]);
});

test('handles are unique, and do not depend on the tasks before them', () => {
  const list = '- [ ] T1 A\n- [ ] T1 B\n- [ ] Go\n- [ ] Go\n- [ ] Stay\n';
  const handles = parsed(list).tasks.map(({ id }) => id);
  expect(handles.slice(0, 2)).toEqual(['T1#1', 'T1#2']);
  expect(new Set(handles).size).toBe(5);
  expect(parsed(`- [ ] New\n${list}`).tasks.slice(1)).toMatchObject(handles.map((id) => ({ id })));
});

test.each([
  ['Go — check: `make  a`', 'make  a'],
  ['Go (Check: `make`)', 'make'],
  ['Go\n  **check:** `` echo `id` | wc ``', 'echo `id` | wc'],
  ['Go — comprobacion: `make` — blocked: why', 'make'],
  ['Go — check: `make\n  all`', 'make all'],
  ['Go\n  - note\n  - **Check:** `make`', 'make'],
  ['Go\n  - [ ] check: `make`', undefined],
  ['Go\n  - check: that it works', undefined],
])('the check of %j is %j', (line, check) => {
  const found = task(`[ ] ${line}`);
  expect([found.text, found.check]).toEqual(['Go', check]);
});

test.each([
  '```\n- [ ] no\n```',
  '    - [ ] no',
  '<!--\n- [ ] no\n\n- [ ] no\n-->',
  '+++\na = """\n- [ ] no\n"""\n+++',
  '| a |\n|---|\n| - [ ] no |',
  '## [ ] no',
  '- # [ ] no',
  '- [1] no\n- [2026-01-05] no\n- [US1] no\n- [RFC] no\n\n[RFC]: rfc.md',
  '---\ntemplate: |\n  - [ ] no\n---',
  '````md\n```sh\n```\n- [ ] no\n````',
  '```\n<<<<<<< HEAD\n=======\n>>>>>>> main\n```',
  '- [x](no.md)\n- [P] no\n- []string no\n- `[ ]` no\n- [[no]]',
])('%j holds no task and earns no warning', (text) => {
  expect(parsed(`${text}\n\n- [ ] yes\n`)).toMatchObject({ tasks: [{ text: 'yes' }], warnings: [] });
});

test.each([
  '- [ ] yes\n  -\n',
  '- [x]: yes\n',
  '---\n- [ ] yes\n',
  '-\t[\t]\tyes\n',
  '- - [ ] yes\n',
  'a\n\ufeff- \u200b[ ] yes\n',
  '| a |\n|---|\n2. [ ] yes\n',
  '- [ ] yes\n  | a |\n  |---|\n',
])('%j holds one task', (text) => expect(texts(text)).toEqual(['yes']));

test.each([
  'Stop running the pre-push check: `touch ran`.',
  'Stop running the pre-push\n  check: `touch ran`',
  'Remove the (old) check: `touch ran`',
  'Go — blocked: a failing check: `tsc`',
  'Go — check: `true`',
  'Go — check: `npm test || true`',
])('%j has no check', (line) => expect(task(`[ ] ${line}`)).not.toHaveProperty('check'));

test.each([
  ['T1 Mend it. Check: `make`', 'Mend it.'],
  ['T1 Mend it [US1] check: `make`', 'Mend it [US1]'],
  ['T1 Mend it\n  Check: `make`', 'Mend it'],
  ['T1 Check: `make`', 'Check: `make`'],
])('%j has a check, and the text %j', (line, text) => {
  expect(task(`[ ] ${line}`)).toMatchObject({ text, check: 'make' });
});

test('evidence that a formatter has wrapped reads the same', () => {
  const line = '[x] T1 Go — evidence: all 12 pass (`npm test -- go`) [call: c7]';
  for (const { index } of [...line.matchAll(/ /g)].slice(1)) {
    expect(task(`${line.slice(0, index)}\n      ${line.slice(index + 1)}`)).toEqual(task(line));
  }
});

describe('limits', () => {
  const stairs = (levels) => Array.from({ length: levels }, (_, level) => `${'  '.repeat(level)}- [ ] a\n`).join('');

  test.each([
    ['too_large', 'é'.repeat(128 * 1024 + 1)],
    ['too_many_tasks', '- [ ] a\n'.repeat(2001)],
    ['too_deep', stairs(33)],
    ['too_deep', stairs(400).replace(/^(?=.)/gm, '> ')],
    ['too_deep', `${'- '.repeat(8000)}[ ] a\n`],
    ['too_deep', `${'>'.repeat(33)} a\n`],
    ['too_slow', `${'- '.repeat(30)}a\n`.repeat(4000)],
  ])('%s', (kind, text) => expect(parseDocument(text)).toMatchObject({ ok: false, problem: { kind } }));

  test('32 levels are read', () => expect(texts(stairs(32))).toHaveLength(32));

  test.each([
    ['a fence', `~~~\n${'- [ ] a\n'.repeat(2001)}${'>'.repeat(40)} a\n~~~`],
    ['a comment', `<!--\n${'- [ ] a\n'.repeat(2001)}-->`],
    ['indented code', '    - [ ] a\n'.repeat(2001)],
    ['a rule', '- '.repeat(40)],
  ])('what is in %s does not count', (_, text) => expect(texts(`${text}\n\n- [ ] yes\n`)).toEqual(['yes']));
});

test.each([
  ['T1 ~~Use Redis~~ Use Postgres', { state: 'open' }],
  ['T1 ~~Use Redis~~ too costly', { state: 'dropped' }],
  ['T1 **~~Use Redis~~**', { id: 'T1', text: '**Use Redis**', state: 'dropped' }],
  ['**~~T1 Use Redis~~**', { id: 'T1', text: '**Use Redis**', state: 'dropped' }],
  ['**~~T1~~** ~~Use Redis~~', { id: 'T1', text: 'Use Redis', state: 'dropped' }],
  ['T1 _~~Daily~~_ Weekly digest', { state: 'open' }],
  ['T1 Add a health check: `GET /up` returns 200', { text: 'Add a health check: `GET /up` returns 200' }],
])('%j is read as its writer meant', (line, facts) => {
  const [task] = parseDocument(`- [ ] ${line}`).document.tasks;
  expect(task).toMatchObject(facts);
  expect(task.check).toBeUndefined();
});

describe('optional tasks', () => {
  const optional = (text) => parsed(text).tasks.flatMap((each) => (each.optional ? each.text : []));

  test.each([
    ['## Now\n- [ ] A\n## Later\n- [ ] B\n### Web\n- [ ] C\n## Release\n- [ ] D\n', ['B', 'C']],
    ['# Now\n- [ ] A\n\nBacklog\n=======\n- [ ] B\n', ['B']],
    ['# later\n- [ ] A\n', []],
    ['## Optional fields in the form\n- [ ] A\n', []],
  ])('by heading, in %j', (text, expected) => expect(optional(text)).toEqual(expected));

  test.each([
    ['- [ ] A\n  - [x] B\n  - a note\n    - [x] C\n', ['A']],
    ['- [ ] A\n  - [ ] B\n    - [x] C\n', ['A', 'B']],
    ['- [ ] A\n  - [ ] B\n  - [x] C\n', []],
    ['- [ ] A\n  - [ ] ~~B~~\n', []],
    ['- [!] A\n  - [x] B\n', []],
    ['- [ ] A\n  - a note\n', []],
  ])('as a finished parent, in %j', (text, expected) => {
    expect(optional(text)).toEqual(expected);
    expect(parsed(text).tasks.filter((each) => each.finishedParent)).toHaveLength(expected.length);
  });

  test('a star is a cause of its own', () => {
    expect(parsed('- [ ]* A\n  - [x] B\n').tasks[0]).not.toHaveProperty('finishedParent');
  });
});

test.each([
  ['T1 Manual: print a page', true],
  ['T1 Manual: print a page — check: `make page`', false],
  ['T1 Add a manual refresh button', false],
])('%j is kept for a person: %s', (line, manual) => expect(task(`[ ] ${line}`).manual).toBe(manual));
