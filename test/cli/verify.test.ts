import { expect, test } from 'vitest';
import { createSandbox } from '../hosts/harness/sandbox.ts';

const FINISHED = [
  '- [x] T1 Build — check: `touch ran; test -f built` — evidence: ok (`make`) [call: c1]',
  '- [x] T2 Deploy — evidence: live (`touch deployed`) [call: c2]',
  '- [x] T3 Tidy — check: `touch ran; test -f built`',
  '- [ ] T4 ~~Fax~~ — dropped: no fax',
  '- [ ]* T5 Polish — check: `touch polished`',
].join('\n');

function project(documents) {
  const sandbox = createSandbox();
  for (const [name, text] of Object.entries(documents)) sandbox.write(`.loomcoding/odd/${name}.md`, text);
  return sandbox;
}

test('lists how each task stands, and fails only on what is left to do', () => {
  const sandbox = project({ site: FINISHED, shop: '- [ ] T1 Sell\n- [!] T2 Bill — blocked: which bank?' });
  expect(sandbox.odd(['verify', 'site'])).toMatchObject({
    status: 0,
    stdout: `site
  ✓ T1 Build [proven: \`make\`]
  ✓ T2 Deploy [proven: \`touch deployed\`]
  ▲ T3 Tidy [ticked, no evidence]
  – T4 Fax [dropped: no fax]
  ○ T5 Polish [open (optional)]

✓ No task is left.
`,
  });
  expect(sandbox.odd(['verify'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/which bank[\s\S]*2 tasks are/),
  });
});

test('--run runs each check of the done tasks once, from the root, and nothing else', () => {
  const sandbox = project({ site: FINISHED });
  const verify = () => sandbox.odd(['verify', '--run', '--json'], { cwd: `${sandbox.project}/.loomcoding` });
  const failing = verify();
  expect(failing.status).toBe(1);
  expect(JSON.parse(failing.stdout)).toMatchObject({ ok: false, checks: [{ exit: 1 }] });
  sandbox.write('built', '');
  expect(verify().status).toBe(0);
  expect(sandbox.run(['ls']).stdout).toBe('built\nran\n');
});

test('an unreadable document fails, and an unknown feature is misuse', () => {
  const sandbox = project({ site: Buffer.from([0xff, 0xfe]) });
  expect(sandbox.odd(['verify'])).toMatchObject({ status: 1, stdout: expect.stringContaining('UTF-8') });
  expect(sandbox.odd(['verify', 'blog'])).toMatchObject({ status: 2, stderr: expect.stringContaining('has: site') });
});

test.each([
  ['file = ["specs/*/tasks.md"]', 'flows.odd.files?'],
  ['files = ["spec/*/tasks.md"]', '"spec/*/tasks.md" in flows.odd.files matches no file'],
])('a slip in the settings does not pass in silence: %s', (line, warning) => {
  const sandbox = project({});
  sandbox.write('specs/a/tasks.md', '- [ ] One\n');
  sandbox.write('loomcoding.toml', `[flows.odd]\n${line}\n`);
  const { stdout, stderr } = sandbox.odd(['verify']);
  expect(stderr).toContain(warning);
  expect(stdout).toMatch(/^▲ No task list/);
});
