import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test, vi } from 'vitest';
import { statusViewWithin } from '../../src/cli/views/status.ts';
import { createStyle } from '../../src/cli/views/style.ts';
import { watchView } from '../../src/cli/watch/live.ts';
import { viewProject } from '../../src/reports/views.ts';
import { agent, DOCUMENT } from '../support/agent.ts';
import { agentIn, midTurn, PLAIN, screensOf, withoutTimes } from './screens.ts';

describe.each(['en', 'es'])('in %s', (language) => {
  test('tasks, with their evidence, check or reason', async () => {
    expect(await screensOf(await midTurn(agentIn(language))).status()).toMatchSnapshot();
  });

  test('a goal with its usage, then paused', async () => {
    const self = agentIn(language);
    await self.prompt('goal: Open the shop');
    await self.send('usage', { id: 'm1', input: 50_000, cache_read: 70_000 });
    await self.prompt('goal: pause');
    expect(await screensOf(self).status()).toMatchSnapshot();
  });

  test('a project with no session and no document', async () => {
    expect(await screensOf(agentIn(language)).status()).toMatchSnapshot();
  });
});

test('a complete goal shows its summary and evidence', async () => {
  const self = agent();
  await self.prompt('goal: Open the shop');
  await self.run('npm test');
  const evidence = [{ text: '9 pass', command: 'npm test' }];
  await self.call('update_goal', { status: 'complete', summary: 'It sells', evidence });
  await self.end();
  expect(await screensOf(self).status()).toContain(
    '✓ Goal complete.\n  Open the shop\n  Summary: It sells\n  ✓ 9 pass (`npm test`)',
  );
});

test('warnings, unreadable documents and faulty settings are named with their place', async () => {
  const self = agent();
  self.sandbox.write(DOCUMENT, '- [ ] One\n- [@] Two\n');
  self.sandbox.write('.loomcoding/odd/wide.md', Buffer.from('\ufeff- [ ] x', 'utf16le'));
  self.projectSettings('[flows.odd]\nenabeld = true\nevidence = 3\n');
  const screen = await screensOf(self).status();
  expect(screen).toContain('▲ .loomcoding/odd/shop.md:2: [@] is not a known box');
  expect(screen).toContain('✗ Cannot read .loomcoding/odd/wide.md: it is not UTF-8');
  expect(screen).toMatch(/▲ loomcoding.toml:2: .*enabeld/);
  expect(screen).toContain('✗ No turn is checked until this is mended. loomcoding.toml:3: ');
});

test('a flow that is off says how it was switched off', async () => {
  const self = await agent().begin();
  await self.prompt('/flow odd off');
  expect(await screensOf(self).status()).toMatch(/^ODD · off.*`\/flow odd on` switches it on/s);
  self.projectSettings('');
  vi.stubEnv('ODD_OFF', '1');
  await self.prompt();
  expect(await screensOf(self).status()).toContain('ODD_OFF is set');
  vi.stubEnv('ODD_OFF', '');
  expect(await screensOf(self).status()).toContain('was off when this session last heard from you');
});

test("the session's own feature comes first, and a finished one folds", async () => {
  const self = await agent().begin();
  self.sandbox.write('.loomcoding/odd/ancient.md', '- [x] A1 Long ago\n');
  self.sandbox.write('.loomcoding/odd/next.md', '- [ ] N1 Soon\n');
  const screen = await screensOf(self).status();
  expect(screen).toMatch(/shop .* 0\/2 · this session\n.*\nnext .* 0\/1\n {2}○ N1 {2}Soon\n\nancient .* 1\/1$/s);
});

test('a folder in no project says what to do', async () => {
  const self = agent();
  const cwd = path.join(self.sandbox.base, 'elsewhere');
  fs.mkdirSync(cwd);
  const screens = screensOf({ cwd });
  for (const screen of [await screens.status(), screens.why(), screens.stats()]) {
    expect(screen).toContain('This folder is in no project');
  }
});

test('a short window keeps what is still to do', async () => {
  const self = agent();
  const done = Array.from({ length: 30 }, (_, index) => `- [x] D${index} Done\n`).join('');
  self.sandbox.write(DOCUMENT, `${done}- [ ] T1 Open\n- [!] T2 Stuck — blocked: why?\n`);
  await self.prompt('see shop.md');
  const lines = statusViewWithin(6, await viewProject(self.cwd), PLAIN);
  expect(lines.slice(3)).toEqual(['  ○ T1  Open', '  ! T2  Stuck [blocked: why?]', '  … and 30 more']);
});

test("other lists never crowd the session's tasks out of a short window", async () => {
  const self = await agent().begin();
  for (let index = 0; index < 20; index++) self.sandbox.write(`.loomcoding/odd/n${index}.md`, '- [ ] a\n- [@] b\n');
  const lines = statusViewWithin(7, await viewProject(self.cwd), PLAIN);
  expect(lines.slice(3, 6)).toEqual(['  ○ T1  List the goods', '  ○ T2  Take payment', '… and 20 more lists']);
  expect(lines[6]).toContain('▲ .loomcoding/odd/n0.md:2:');
});

test('any text stays within any window, and brings no control character', async () => {
  const self = agent();
  const pieces = fc.constantFrom(
    'word',
    ' ',
    '日本語',
    '🎉',
    'é',
    '\u001b[2J',
    '\u009b',
    '\u0007',
    '\u202e',
    '\t',
    '`',
  );
  const texts = fc.array(pieces, { minLength: 1, maxLength: 60 }).map((parts) => parts.join(''));
  const windows = fc.record({ width: fc.integer({ min: 40, max: 120 }), rows: fc.integer({ min: 1, max: 40 }) });
  const property = fc.asyncProperty(texts, windows, async (text, { width, rows }) => {
    const tasks = `- [ ] T1 a ${text}\n- [!] T2 b — blocked: ${text}\n- [x] T3 c — evidence: ${text}\n`;
    self.sandbox.write(DOCUMENT, tasks);
    const fresh = self.colleague(`${width} ${rows}`);
    await fresh.prompt(`goal: shop.md ${text}`);
    await fresh.call('update_goal', { status: 'blocked', reason: `a ${text}` });
    await fresh.end();

    const style = createStyle({ width, colour: false });
    const screens = screensOf(self, style);
    const live = watchView(rows, await viewProject(self.cwd), text, style);
    expect(live).toHaveLength(rows);
    for (const line of [...live, ...[await screens.status(), screens.why(), screens.stats()].join('\n').split('\n')]) {
      expect(stringWidth(line)).toBeLessThanOrEqual(width);
      expect(line).not.toMatch(/[\p{Cc}\u202e]/u);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 20 });
});

test.each([
  [6, 'ab日…'],
  [7, 'ab日本…'],
])('a line cut to %i columns keeps only the wide characters that fit whole', (width, shown) => {
  expect(createStyle({ width, colour: false }).cut('ab日本語です')).toBe(shown);
});

describe('the command', () => {
  test('a pipe gets no escape code unless colour is forced, and NO_COLOR wins', async () => {
    const { sandbox } = await midTurn(agent());
    const printed = (env) => sandbox.odd(['status'], { env: { ...sandbox.env, ...env } }).stdout;
    expect(printed({})).toContain('! T3  Ship [blocked: which carrier?]');
    expect(printed({})).not.toContain('\u001b');
    expect(printed({ FORCE_COLOR: '1' })).toContain('\u001b[32m✓');
    expect(printed({ FORCE_COLOR: '1', NO_COLOR: '1' })).not.toContain('\u001b');
  });

  test('--json has the documented keys, and escapes what a terminal would obey', () => {
    const { sandbox } = agent();
    sandbox.write(DOCUMENT, '- [ ] T1 a\u009bb\n');
    const { stdout } = sandbox.odd(['status', '--json']);
    const task = { id: 'T1', text: expect.any(String), state: 'open', line: 1, optional: false, manual: false };
    const tasks = [{ ...task, reason: null, evidence: null, check: null }];
    const counts = { open: 1, done: 0, blocked: 0, dropped: 0 };
    const features = [{ name: 'shop', counts, tasks, warnings: [], error: null }];
    expect(JSON.parse(stdout)).toEqual({
      enabled: true,
      label: 'ODD · idle',
      features,
      warnings: [],
      turn: null,
      goal: null,
    });
    expect(stdout).not.toContain('\u009b');
  });

  test.each(['en', 'es'])('--all lists the sessions and their goals, in %s', async (language) => {
    const self = await agentIn(language).begin();
    await self.colleague().prompt('goal: Open the shop');
    expect(withoutTimes(self.sandbox.odd(['status', '--all']).stdout)).toMatchSnapshot();
    expect(JSON.parse(self.sandbox.odd(['status', '--all', '--json']).stdout).sessions).toMatchObject([
      { id: 'second', goal: { state: 'active' } },
      { id: 'first', features: ['shop'], goal: null },
    ]);
  });

  test('--session takes a unique prefix; any other name is an empty session, with a word on stderr', async () => {
    const self = await agent({ session: 'abc-1' }).begin();
    await self.colleague('abd-2').prompt();
    const shown = (name) => {
      const { status, stdout, stderr } = self.sandbox.odd(['status', '--json', '--session', name]);
      return [status, JSON.parse(stdout).label, stderr];
    };
    expect(shown('abc')).toEqual([0, 'ODD · planning (0/2)', '']);
    expect(shown('ab')).toEqual([0, 'ODD · idle', expect.stringContaining('2 sessions begin with "ab"')]);
    expect(shown('nobody')).toEqual([0, 'ODD · idle', expect.stringContaining('There is no session "nobody"')]);
  });

  test('watch, in a pipe, points to status', () => {
    const { status, stdout, stderr } = agent().sandbox.odd(['watch']);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain('needs a terminal. In a pipe or a script, use `odd status`');
  });
});
