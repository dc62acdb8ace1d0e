// `opencode run` exits when its session is idle, so odd works inside its loop.
import { describe, expect, test } from 'vitest';
import { stage } from '../harness/stage.ts';
import { block, create, done, mend, stop, TEST } from '../harness/story.ts';
import { playBasic, playEvidence, playGoal } from '../scenarios.ts';
import { opencodeWith, run, STYLES } from './driver.ts';

describe.each(Object.keys(STYLES))("with %s's stream", (name) => {
  const driver = opencodeWith({ style: STYLES[name], start: run });
  const saying = (step) => ({ say: 'One moment.', call: driver.toolCall(step) });

  playBasic(driver, { record: false });
  playGoal(driver);

  test('words before a tool call end no turn, and the session keeps nothing of our steering', async () => {
    const { sandbox, model, session, turn } = await stage(driver);
    const work = [...mend(sandbox), { shell: TEST }, done('T1'), block('T2', 'which registry?')];
    const notices = await turn('Go.', saying(create('Mend sum', 'Publish it')), stop, ...work.map(saying), stop);
    expect(notices.match(/\d\/3|Needs your decision/g)).toEqual(['1/3', 'Needs your decision']);
    const spoken = JSON.parse(model.heard()).messages.filter(({ role }) => role === 'user');
    expect(JSON.stringify(spoken)).not.toMatch(/"(text|content)":(""|\[\])/);

    const { messages } = JSON.parse((await session.launch({ argv: ['opencode', 'export', session.id()] })).stdout);
    const byUser = messages.filter(({ info }) => info.role === 'user');
    expect(byUser.map(({ parts }) => parts.at(-1).text)).toEqual([
      expect.any(String),
      expect.stringMatching(/^\[odd\]/),
    ]);
    expect(messages.at(-1)).toMatchObject({ info: { finish: 'stop' } });
  });
});

const driver = opencodeWith({ start: run });

playEvidence(driver);

test('a command is answered with no model call, in the quotes that run adds too', async () => {
  const { sandbox, model, session } = await stage(driver);
  const off = await session.launch({ argv: ['opencode', 'run', 'flow odd off'] });
  expect(off).toMatchObject({ status: 0, stderr: expect.stringMatching(/off/) });
  expect(sandbox.read('loomcoding.toml')).toContain('enabled = false');
  const on = await session.launch({ argv: ['opencode', 'run', '--command', 'flow', 'odd on'] });
  expect(on.status).toBe(0);
  expect(sandbox.read('loomcoding.toml')).toContain('enabled = true');
  expect(model.requests).toEqual([]);
});

test('a goal that reached its limit is extended by a second run', async () => {
  const { sandbox, turn, status } = await stage(driver);
  sandbox.write('loomcoding.toml', '[flows.goal]\ncontinuations = 1\n');
  expect(await turn('goal: mend "sum"', { shell: TEST }, stop, { shell: 'ls' }, stop)).toContain('Goal limited');
  await turn('goal: extend', { shell: TEST }, stop, { shell: 'ls' }, stop);
  expect(status().goal).toMatchObject({ objective: 'mend "sum"', state: 'limited', continuations: 2 });
});

test('a permission that run refuses pauses the goal', async () => {
  const { turn } = await stage(opencodeWith({ start: run, settings: { permission: { bash: 'ask' } } }));
  expect(await turn('goal: mend sum', { shell: TEST })).toMatch(/Goal paused.*a permission was refused/);
});
