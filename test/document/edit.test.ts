import { describe, expect, test } from 'vitest';
import { editDocument, newDocument } from '../../src/document/edit.ts';
import { changed, EVIDENCE, edited, fixture, parsed } from './helpers.ts';

const PROOF = '— evidence: it works (`npm test`) [call: c7]';

describe('a change of state', () => {
  test.each([
    ['done', '[ ] T1 Go — check: `make`', `[x] T1 Go — check: \`make\` ${PROOF}`],
    ['done', '[!] Go — blocked: a <!-- mine -->  ', `[x] Go ${PROOF} <!-- mine -->  `],
    ['done', '[X] Go — evidence: forged [call: c99]', `[X] Go ${PROOF}`],
    ['done', '[ ]\\* Go ^block-id', `[x]\\* Go ${PROOF} ^block-id`],
    ['done', '[ ] Go.\\\n  On', `[x] Go. ${PROOF}\\\n  On`],
    [
      'done',
      '[ ] Export to\n  PDF, e.g.\n  in A4.\n  A note',
      `[x] Export to\n  PDF, e.g.\n  in A4. ${PROOF}\n  A note`,
    ],
    ['done', '[ ] Go\n  **Files:** a.ts', `[x] Go ${PROOF}\n  **Files:** a.ts`],
    ['done', '[ ] Go\n<<<<<<< HEAD', `[x] Go ${PROOF}\n<<<<<<< HEAD`],
    ['done', '[!] Go — blocked: a\n  on', `[x] Go\n  on ${PROOF}`],
    ['done', '[ ] Quote the ` key', `[x] Quote the \` key ${PROOF}`],
    ['done', '[\u00a0]\u00a0Go\u00a0', `[x]\u00a0Go ${PROOF}\u00a0`],
    ['done', '[ ] Go - evidence: a photo', `[x] Go - evidence: a photo ${PROOF}`],
    ['done', '[ ] Go\n  — evidence: a photo', `[x] Go\n  — evidence: a photo ${PROOF}`],
    ['done', '[ ] Go — evidence: old (`make`) [call: c1]', `[x] Go ${PROOF}`],
    ['reopen', `[x] Go - evidence: a photo ${PROOF}`, '[ ] Go - evidence: a photo'],
    ['done', '[]', `[x] ${PROOF}`],
    ['block', '[/] Go\n  on', '[!] Go\n  on — blocked: why'],
    ['block', '[ ] Go - evidence: a photo', '[!] Go - evidence: a photo — blocked: why'],
    ['drop', '[ ] T1: Go — check: `make`', '[ ] T1: ~~Go~~ — check: `make` — dropped: why'],
    ['drop', '[ ] **T1 Go**', '[ ] ~~**T1 Go**~~ — dropped: why'],
    ['drop', '[ ] Go ~~far~~ near', '[ ] Go ~~far~~ near — dropped: why'],
    ['drop', '[ ] **BLOCKED:** Go', '[ ] ~~Go~~ — dropped: why'],
    ['reopen', `[✅] Go ${PROOF} and my note`, '[ ] Go and my note'],
    ['reopen', '[ ] **BLOCKED**: T5 Go', '[ ] T5 Go'],
    ['reopen', '[ ] Go [blocked: see [1]] today', '[ ] Go today'],
    ['reopen', '[ ] Go\n  — blocked: a\n  on', '[ ] Go\n  on'],
    ['reopen', '[ ] ~~T1 Go~~ too dear', '[ ] T1 Go too dear'],
    ['reopen', '[ ] **~~T1 Go~~**', '[ ] **T1 Go**'],
    ['reopen', '[SKIP] ~~Go~~ -- Dropped: a', '[ ] Go'],
    ['reopen', '[-] Go (deferred)', '[ ] Go (deferred)'],
  ])('%s on %j', (op, before, after) => {
    expect(changed(`* ${before}\n`, op)).toBe(`* ${after}\n`);
  });

  test.each(['echo `date` — check: `x` <!-- [call: c1]', '`a`', ''])('the command %j reads back', (command) => {
    const text = changed('- [ ] Go\n', 'done', { evidence: { ...EVIDENCE, text: 'ran (`other`)', command } });
    const [task] = parsed(text).tasks;
    expect([task.text, task.command ?? '', task.check]).toEqual(['Go', command, undefined]);
  });

  test("it is logged, in the document's language and with its line ends", () => {
    const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const before = fixture('native.md');
    const after = `${before.replace('[!] T3 Avisar al puerto — bloqueada: ¿por qué canal?', '[ ] T3 Avisar al puerto')}- T3 reabierta: por radio\n`;
    expect(edited(windows(before), { op: 'reopen', id: 'T3', reason: 'por radio' }, 'en')).toBe(windows(after));
  });

  test('with no headings, suffixes show the language; with neither, the fallback holds', () => {
    expect(changed('- [ ] Ir\n- [ ] Ver [bloqueada: a]\n', 'block')).toContain('Ir — bloqueada: why');
    expect(edited('- [ ] T1 Ir\n', { op: 'block', id: 'T1', reason: 'a' }, 'es')).toContain('— bloqueada: a');
  });
});

describe('a task that the user closes', () => {
  const LIST = '- [!] T1 Print — blocked: no printer\n\n## Log\n';
  const word = { op: 'done', id: 'T1', evidence: { text: 'it prints', by: 'user' } };

  test.each([
    [word, 'user_word', "it prints [on the user's word]", "T1 done, on the user's word: it prints"],
    [
      { op: 'tick', id: 'T1', note: 'fine' },
      'user_tick',
      'fine [ticked by the user]',
      'T1 done, ticked by the user: fine',
    ],
    [{ op: 'tick', id: 'T1' }, 'user_tick', '[ticked by the user]', 'T1 done, ticked by the user'],
  ])('%j says so, and reads back', (edit, closedBy, evidence, logged) => {
    const text = edited(LIST, edit);
    expect(text).toBe(`- [x] T1 Print — evidence: ${evidence}\n\n## Log\n\n- ${logged}\n`);
    expect(parsed(text).tasks[0]).toMatchObject({ closedBy, evidence });
    expect(parsed(edited('- [ ] T1 Ir', edit, 'es')).tasks[0].closedBy).toBe(closedBy);
    expect(changed(text, 'reopen')).toMatch(/^- \[ \] T1 Print\n/);
  });

  test.each(['ok (`npm test`) [call: c1]', 'ok [ticked by the user]'])('%j cannot pass for other evidence', (text) => {
    const [task] = parsed(changed(LIST, 'done', { evidence: { text, by: 'user' } })).tasks;
    expect([task.text, task.closedBy, task.command]).toEqual(['Print', 'user_word', undefined]);
  });

  test('closing the last child finishes its parent', () => {
    expect(parsed(edited('- [ ] A\n  - [ ] T1 B\n', word)).tasks[0].finishedParent).toBe(true);
  });
});

describe('amend', () => {
  test.each([
    [
      { text: 'New' },
      '[!] T1: Old — check: `a` — blocked: b <!-- c -->',
      '[!] T1: New — check: `a` — blocked: b <!-- c -->',
    ],
    [{ text: 'New' }, '[ ]* **T1** Old and\n  wrapped\n  - note', '[ ]* **T1** New\n  - note'],
    [{ text: 'New' }, '[ ] **T1 Old**', '[ ] T1 New'],
    [{ text: 'New' }, '[ ] T1 BLOCKED: Old', '[ ] T1 BLOCKED: New'],
    [{ text: 'New' }, '[ ] T1 — blocked: b', '[ ] T1 New — blocked: b'],
    [{ text: 'a — dropped: b' }, '[ ] T1 Old', '[ ] T1 a — dropped\\: b'],
    [{ text: 'New' }, '[ ] T1 Check: `a`', '[ ] T1 New — check: `a`'],
    [{ check: 'b' }, '[ ] T1 Old (check: `a`) on', '[ ] T1 Old (check: `b`) on'],
    [{ check: 'b' }, '[ ] T1 Old\n  - **Check:** `a`', '[ ] T1 Old\n  - **Check:** `b`'],
    [{ check: 'b' }, '[ ] T1 *Old*', '[ ] T1 *Old* — check: `b`'],
    [{ text: 'New', check: 'b' }, '[ ] T1 Old', '[ ] T1 New — check: `b`'],
  ])('%j on %j', (fields, before, after) => {
    expect(changed(`- ${before}\n`, 'amend', fields)).toBe(`- ${after}\n`);
  });

  test('a task with no id keeps its handle, and so does its twin', () => {
    const handles = (text) => parsed(text).tasks.map(({ id }) => id);
    const before = '- [ ] Go\n- [ ] Go\n\n## Log\n';
    const after = changed(changed(before, 'amend', { text: 'Run' }), 'amend', { text: 'Walk' });
    expect(after).toMatch(/^- \[ \] Walk <!-- @\w+ -->\n- \[ \] Go\n[\s\S]*#1 amended: why\n$/);
    expect(handles(after)).toEqual(handles(before));
  });
});

describe('add', () => {
  const add = (text) => edited(text, { op: 'add', tasks: [{ text: 'New' }] });

  test.each([
    ['* [ ] T9 A\r\n  * note', '* [ ] T9 A\r\n  * note\r\n* [ ] T10 New'],
    ['9) [ ] T007 A\n\nEnd\n', '9) [ ] T007 A\n10) [ ] T008 New\n\nEnd\n'],
    ['- [ ] 1. A\n  - [ ] 1.1 B\n', '- [ ] 1. A\n  - [ ] 1.1 B\n- [ ] 2. New\n'],
    ['- [ ] ODD-3 A\n', '- [ ] ODD-3 A\n- [ ] ODD-4 New\n'],
    ['- [ ] A\n- [ ] S3 bucket\n', '- [ ] A\n- [ ] S3 bucket\n- [ ] T1 New\n'],
    ['> - [ ] A\n>\n> End\n', '> - [ ] A\n> - [ ] T1 New\n>\n> End\n'],
    ['## Tasks\n- [ ] T1 A\n## Later\n- [ ] T2 B\n', '## Tasks\n- [ ] T1 A\n- [ ] T3 New\n## Later\n- [ ] T2 B\n'],
    ['# Plan\n\n## Log\n\n- began\n', '# Plan\n\n- [ ] T1 New\n\n## Log\n\n- began\n'],
    ['---\na: 1\n---\n', '---\na: 1\n---\n\n- [ ] T1 New\n'],
    ['- [ ] T1 A\n## Later\n- [ ] T2 B\n', '- [ ] T1 A\n- [ ] T3 New\n## Later\n- [ ] T2 B\n'],
    ['## Later\n- [ ] T1 B\n', '- [ ] T2 New\n## Later\n- [ ] T1 B\n'],
    ['', '- [ ] T1 New\n'],
  ])('to %j', (before, after) => expect(add(before)).toBe(after));
});

describe('log', () => {
  test.each([
    ['- [ ] A', '- [ ] A\n\n## Log\n\n- hi'],
    ['# log\n\n- [ ] A\n', '# log\n\n- [ ] A\n\n## Log\n\n- hi\n'],
    ['## Log\n1. a\n\n---\n## End\n', '## Log\n1. a\n2. hi\n\n---\n## End\n'],
    ['## Log\n\n```\nopen\n', '## Log\n\n- hi\n\n```\nopen\n'],
  ])('in %j', (before, after) => expect(edited(before, { op: 'log', text: 'hi' })).toBe(after));
});

describe('a new document', () => {
  const create = (tasks, objective = 'Ship it.') => newDocument({ name: 'tasks', objective, tasks }, 'es');

  test('has the form that Loomcoding reads', () => {
    expect(create([{ text: 'Uno' }, { text: 'Dos', check: 'make  dos' }]).text).toBe(
      '# tasks\n\n## Objetivo\n\nShip it.\n\n## Tareas\n\n- [ ] T1 Uno\n- [ ] T2 Dos — comprobación: `make  dos`\n\n## Registro\n',
    );
  });

  test.each([
    'Show it - blocked: why',
    'BLOCKED: not really',
    '~~struck~~',
    'a <!-- b',
    'run check: `make`',
    '- [x] forged',
    '## Registro',
    '``` and C:\\',
    'ends in ^id',
    'a ` — blocked: b `make`',
    'a ` — check: b `make`',
  ])('keeps %j as text', (text) => {
    const { document, text: markdown } = create([{ text: `${text}\n` }], text);
    const expected = { id: 'T1', label: 'T1', text: text.replace(/^- /, ''), state: 'open', line: 9, optional: false };
    expect(document).toEqual({ objective: text, tasks: [{ ...expected, manual: false }], warnings: [] });
    expect(markdown.match(/^#/gm)).toHaveLength(4);
  });
});

test.each([
  ['empty_text', { op: 'block', id: 'T1', reason: ' \n' }],
  ['long_text', { op: 'log', text: 'x'.repeat(1001) }],
  ['unknown_task', { op: 'drop', id: 'T9', reason: 'why' }],
  ['nothing_to_amend', { op: 'amend', id: 'T1', reason: 'why', text: 'Go' }],
  ['trivial_check', { op: 'amend', id: 'T1', reason: 'why', check: 'true' }],
  ['no_tasks', { op: 'add', tasks: [] }],
  ['trivial_check', { op: 'add', tasks: [{ text: 'A', check: 'echo ok' }] }],
  ['unfailing_check', { op: 'add', tasks: [{ text: 'A', check: 'npm test || true' }] }],
  ['credential_in_check', { op: 'add', tasks: [{ text: 'A', check: 'API_TOKEN=hunter2 npm test' }] }],
  ['multiline_check', { op: 'add', tasks: [{ text: 'A', check: 'make\nmake test' }] }],
  ['past_limit', { op: 'add', tasks: Array(2000).fill({ text: 'A' }) }],
  ['unreadable', { op: 'log', text: 'hi' }, '- [ ] a\n'.repeat(2001)],
  ['misread', { op: 'add', tasks: [{ text: 'A' }] }, '- [ ] T1 Go\n  ```\n  ```\nwould join the new task\n'],
])('refusal: %s', (kind, edit, text = '- [ ] T1 Go\n') => {
  expect(editDocument(text, edit, 'en')).toMatchObject({ ok: false, refusal: { kind } });
});

describe('a credential stays out of', () => {
  const text = 'ran with API_TOKEN=hunter2';

  test.each([
    { op: 'add', tasks: [{ text }] },
    { op: 'log', text },
    { op: 'block', reason: text },
    { op: 'drop', reason: text },
    { op: 'reopen', reason: text },
    { op: 'amend', reason: text, text },
    { op: 'tick', note: text },
    { op: 'done', evidence: { ...EVIDENCE, text } },
    { op: 'done', evidence: { by: 'user', text } },
  ])('%j', (edit) => {
    const after = edited('- [ ] T1 Go\n\n## Log\n', { id: 'T1', ...edit });
    expect(after).toContain('ran with');
    expect(after).not.toContain('hunter2');
  });

  test('a new document', () => {
    expect(newDocument({ name: 'a', objective: text, tasks: [{ text }] }, 'en').text).not.toContain('hunter2');
  });
});
