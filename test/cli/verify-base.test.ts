import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { createSandbox } from '../hosts/harness/sandbox.ts';
import { DONE, LIST, OPEN, repository, SKIPPED } from './branch.ts';

function review(sandbox, ...flags) {
  const { status, stdout } = sandbox.odd(['verify', '--base', 'main', '--json', ...flags]);
  const report = JSON.parse(stdout);
  const [graded, changes] = [report.features.map(({ name }) => name), report.amendments.map(({ text }) => text)];
  return { ...report, status, graded, changes };
}
const naming = (...texts) => texts.map((text) => expect.stringContaining(text));

test("only the branch's own work is reviewed, committed or not, however far the base has moved", () => {
  const repo = repository();
  repo.git('checkout', '-q', 'main');
  repo.commit({ '.loomcoding/odd/later.md': OPEN, 'later.test.js': SKIPPED });
  repo.git('checkout', '-q', 'work');
  expect(review(repo, '--strict')).toMatchObject({ status: 0, graded: [], changes: [], weakened: [] });

  repo.commit({ [LIST]: DONE });
  repo.change({ '.loomcoding/odd/new.md': DONE, 'cart.test.js': SKIPPED, 'logo.test.js': 'a\0b' });
  expect(review(repo)).toMatchObject({
    status: 0,
    graded: ['cart', 'new'],
    changes: [],
    weakened: [{ file: 'cart.test.js', line: 3, kind: 'skipped', text: expect.stringContaining('adds') }],
    skipped: [{ file: 'logo.test.js', reason: 'binary' }],
  });
  expect(review(repo, '--strict').status).toBe(1);
  expect(review(repo, 'new').graded).toEqual(['new']);
});

test.each([
  ['removes a task', [{ [LIST]: DONE.split('\n')[0] }], 0, ['Refuse negative prices']],
  ['rewords one', [{ [LIST]: DONE.replace('Refuse', 'Allow') }], 0, ['Refuse negative prices']],
  ['drops one', [{ [LIST]: DONE.replace(/\[x\] T2.*/, '[ ] T2 Refuse negative prices — dropped: hard') }], 0, ['hard']],
  ['alters a check', [{ [LIST]: DONE.replace('check: `npm test`', 'check: `make`') }], 0, ['npm test']],
  ['deletes an unfinished list', [{ [LIST]: null }], 1, ['Add up']],
  ['finishes a list and then deletes it', [{ [LIST]: DONE }, { [LIST]: null }], 0, []],
  ['finishes a list and archives it', [{ [LIST]: null, 'archive/cart.md': DONE }], 0, []],
  ['renames a finished list', [{ [LIST]: null, '.loomcoding/odd/basket.md': DONE }], 0, []],
  ['moves an unfinished list away', [{ [LIST]: null, 'archive/cart.md': OPEN }], 1, []],
])('a branch that %s', (_, commits, status, changes) => {
  const repo = repository();
  for (const each of commits) repo.commit(each);
  expect(review(repo)).toMatchObject({ status, changes: naming(...changes) });
});

test('a list that was finished before may go, but its check may not change unseen', () => {
  const repo = repository({ [LIST]: DONE });
  repo.change({ [LIST]: DONE.replace('check: `npm test`', 'check: `make`') });
  expect(review(repo).changes).toEqual(naming('npm test'));
  repo.change({ [LIST]: null });
  expect(review(repo)).toMatchObject({ status: 0, changes: [] });
});

test('a branch cannot hide a deleted list by changing the settings', () => {
  const repo = repository({ 'loomcoding.toml': '[flows.odd]\nfiles = ["specs/*/tasks.md"]', 'specs/a/tasks.md': OPEN });
  repo.commit({ 'loomcoding.toml': '', 'specs/a/tasks.md': null });
  expect(review(repo)).toMatchObject({ status: 1, changes: naming('specs/a/tasks.md', 'loomcoding.toml') });
});

test('no program that the repository names is run', () => {
  const repo = repository({ '.gitattributes': '* diff=mine\n' });
  for (const key of ['core.fsmonitor', 'diff.external', 'diff.mine.textconv']) repo.git('config', key, 'touch ran;:');
  repo.change({ 'cart.test.js': SKIPPED });
  expect(review(repo).weakened).toHaveLength(1);
  expect(repo.run(['ls']).stdout).toBe('cart.test.js\n');
});

describe('with no base to compare with', () => {
  test.each(['nowhere', '--output=x'])('the revision %s is misuse', (revision) => {
    const { status, stderr } = repository().odd(['verify', `--base=${revision}`]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(`${revision}.*git fetch`)]);
  });

  test('a shallow clone is misuse, and the cure that it names works', () => {
    const repo = repository();
    repo.commit({ [LIST]: DONE });
    const cwd = path.join(repo.base, 'clone');
    repo.git('clone', '-q', '--depth=1', `file://${repo.project}`, cwd);
    const verify = () => repo.odd(['verify', '--base', 'origin/main'], { cwd });
    const { status, stderr } = verify();
    expect(status).toBe(2);
    repo.run(['sh', '-c', /`(git fetch .*?)`/.exec(stderr)[1]], { cwd });
    expect(verify().status).toBe(0);
  });

  test('no commit yet, or no repository, is no fault', () => {
    const sandbox = createSandbox();
    sandbox.write(LIST, DONE);
    const expected = { status: 0, graded: ['cart'], weakened: [] };
    expect(review(sandbox)).toMatchObject(expected);
    sandbox.run(['rm', '-r', '.git']);
    expect(review(sandbox)).toMatchObject(expected);
  });
});

test('--markdown gives the table, then the changes to the plan, then the findings', () => {
  const repo = repository();
  repo.commit({ [LIST]: `${DONE.split('\n')[0]}\n- [x] Tell <b>@ana</b> | team\n`, 'cart.test.js': SKIPPED });
  expect(repo.odd(['verify', '--base', 'main', '--markdown']).stdout).toMatchInlineSnapshot(`
    "### ▲ odd verify: No task is left. 1 test may have been weakened.

    | List | Task | Rests on |
    | --- | --- | --- |
    | cart | T1 Add up | ✓ proven by its check: \`npm test\` |
    |  | Tell &lt;b&gt;@&#8288;ana&lt;/b&gt; \\| team | ▲ ticked by hand |

    **Changes to the plan**

    - cart: removed "T2 Refuse negative prices"

    **Tests that may have been weakened**

    - \`cart.test.js:3\` "adds" is now skipped: test.skip
    "
  `);
});
