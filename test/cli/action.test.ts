// The Action's script, in a checkout made as actions/checkout makes one: the pull request's merge commit, one deep.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { DONE, LIST, OPEN, repository, SKIPPED, SUITE } from './branch.ts';

const ACTION = path.join(import.meta.dirname, '..', '..');

function pullRequest(repo, { ref = 'refs/pull/1/merge', inputs = {} } = {}) {
  repo.git('checkout', '-q', '--detach', 'main');
  repo.git('merge', '-q', '--no-ff', 'work');
  repo.git('update-ref', 'refs/pull/1/merge', 'HEAD');
  repo.git('checkout', '-q', 'main');
  repo.commit({ '.loomcoding/odd/later.md': OPEN });

  const [cwd, summary] = ['checkout', 'summary.md'].map((name) => path.join(repo.base, name));
  repo.git('init', '-q', cwd);
  repo.git('-C', cwd, 'remote', 'add', 'origin', `file://${repo.project}`);
  repo.git('-C', cwd, 'fetch', '-q', '--depth=1', 'origin', ref);
  repo.git('-C', cwd, 'checkout', '-q', 'FETCH_HEAD');
  fs.writeFileSync(summary, '');
  const env = { ...repo.env, GITHUB_ACTION_PATH: ACTION, GITHUB_STEP_SUMMARY: summary, ODD_BASE: 'main', ...inputs };
  const { status, stdout, stderr } = repo.run(['bash', `${ACTION}/scripts/action/verify.sh`], { cwd, env });
  expect(stderr).toBe('');
  const [, , log, commands] = /^::stop-commands::(.+)\n([\s\S]*)\n::\1::\n([\s\S]*)$/.exec(stdout);
  return { status, log, commands: commands.split('\n').filter(Boolean), summary: repo.read(summary) };
}

test('it writes the summary, and marks each finding on its line', () => {
  const file = 'a,b::c%::error::d.test.js';
  const repo = repository({ [file]: SUITE.replace('adds', '100%0A') });
  repo.commit({ [LIST]: `${DONE}- [x] ##[error]Go\n`, [file]: SKIPPED.replace('adds', '100%0A') });
  expect(pullRequest(repo)).toEqual({
    status: 0,
    log: expect.stringContaining('##[error]Go'),
    commands: [expect.stringMatching(/^::warning file=a%2Cb%3A%3Ac%25%3A%3Aerror%3A%3Ad.test.js,line=3,.*100%250A/)],
    summary: expect.stringContaining('| cart | T1 Add up | ✓ proven by its check: `npm test` |'),
  });
});

test('it finds a base that is far back', () => {
  const repo = repository();
  repo.run(['bash', '-c', 'for _ in {1..101}; do git commit -q --allow-empty -m more; done']);
  repo.commit({ [LIST]: null });
  expect(pullRequest(repo, { ref: 'work' })).toMatchObject({
    status: 1,
    commands: ['::error title=odd verify::1 list was deleted with tasks unfinished.'],
  });
});

test.each([
  [{ ODD_STRICT: 'true' }, 1, 'weakened'],
  [{ ODD_RUN: 'true' }, 1, '1 check failed'],
  [{ ODD_BASE: '' }, 1, 'Not mine'],
  [{ ODD_STRICT: 'yes' }, 2, 'true or false'],
  [{ ODD_BASE: '$(touch ran)' }, 2, '$(touch ran)'],
])('with %j it exits %i', (inputs, status, said) => {
  const repo = repository();
  repo.commit({ [LIST]: DONE, 'cart.test.js': SKIPPED });
  expect(pullRequest(repo, { inputs })).toMatchObject({ status, log: expect.stringContaining(said) });
});
