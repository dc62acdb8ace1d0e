import { expect, test } from 'vitest';
import { actionsFor } from '../../src/hosts/opencode/tui/actions.ts';
import { goalRows, phaseView, tasksView } from '../../src/hosts/opencode/tui/views.ts';
import { viewProject } from '../../src/reports/views.ts';
import { agent, DOCUMENT } from '../support/agent.ts';

async function shown({ cwd, session }, view) {
  return view(await viewProject(cwd, session)).map((row) => row.map(({ text }) => text).join(' '));
}
const toneOf = async ({ cwd, session }, view) => view(await viewProject(cwd, session))[0].at(0).tone;

test('the phase is blue while there is work, red when only the user can go on, and green when done', async () => {
  const shop = await agent().begin(['Pay']);
  const look = async () => [...(await shown(shop, phaseView)), await toneOf(shop, phaseView)];
  expect(await look()).toEqual(['ODD · planning (0/1)', 'working']);
  await shop.track('block', { id: 'T1', reason: 'which bank?' });
  expect(await look()).toEqual(['! ODD · planning (0/1)', 'bad']);
  await shop.prove('T1');
  expect(await look()).toEqual(['✓ ODD · planning (1/1)', 'good']);
  await shop.prompt('/flow odd off');
  expect([await shown(shop, phaseView), await shown(shop, tasksView)]).toEqual([[], []]);
});

test('a long list keeps its blocked and open tasks, and no control character', async () => {
  const shop = await agent().begin();
  const finished = Array.from({ length: 20 }, (_, index) => `- [x] Old ${index}\n`).join('');
  shop.sandbox.write(DOCUMENT, `${finished}- [ ] Ring \x07\x1b]0;x\u202e\n- [!] Pay — blocked: which \x9bbank?\n`);
  const rows = await shown(shop, tasksView);
  expect(rows[0]).toBe('ODD · shop 20/22');
  expect(rows.slice(-5)).toEqual([
    '✓ Old 9',
    '○ Ring ]0;x',
    '! Pay',
    '  [blocked: which bank?]',
    expect.stringContaining('10'),
  ]);
});

test('the strip and the sidebar speak Spanish', async () => {
  const shop = agent();
  shop.projectSettings('[flows]\nlanguage = "es"\n[flows.goal]\ntokens = 0\n');
  await shop.begin(['Cobrar']);
  expect(await shown(shop, goalRows)).toEqual([]);
  await shop.track('block', { id: 'T1', reason: '¿qué banco?' });
  await shop.prompt('goal: vender\nmucho');
  await shop.send('usage', { input: 12_345 });
  await shop.prompt('goal: pause');
  expect(await shown(shop, goalRows)).toEqual([
    '‖ vender mucho ↻ 0/10 · 0/15 min · 12k',
    expect.stringMatching(/Meta .*paus/),
  ]);
  await shop.prompt('/flow odd use shop');
  expect(await shown(shop, tasksView)).toContain('  [bloqueada: ¿qué banco?]');
});

test('the dialog offers only what applies', () => {
  const usage = { continuations: 1, activeMs: 0, tokens: 0 };
  const offered = (state, continuations = 10) => actionsFor({ state, ...usage, limits: { continuations } }).join(' ');
  expect(actionsFor(undefined)).toEqual(['start']);
  expect([
    offered('active'),
    offered('blocked'),
    offered('limited', 1),
    offered('limited'),
    offered('complete'),
  ]).toEqual([
    'pause details edit discard',
    'resume details edit discard',
    'extend details edit discard',
    'resume details edit discard',
    'evidence start discard',
  ]);
});
