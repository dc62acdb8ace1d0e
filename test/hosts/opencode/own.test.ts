// What is particular to OpenCode, under `opencode serve`.
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { USAGE } from '../harness/model.ts';
import { stage } from '../harness/stage.ts';
import { create, DOCUMENT, done, mend, stop, TEST } from '../harness/story.ts';
import { opencodeWith, SLOW } from './driver.ts';

const driver = opencodeWith();
const call = (name: string, input: object) => ({ call: { name, input } });
const blocked = { tool: 'update_goal', input: { status: 'blocked', reason: 'which registry?' } };
const gpt = { model: { providerID: 'mock', modelID: 'gpt-5' } };

test('a reminder and a notice keep the agent, the model and the variant, and plan mode gets no reminder', async () => {
  const { model, session } = await stage(opencodeWith({ settings: { agent: { mine: { mode: 'primary' } } } }));
  model.script(create('Mend sum'), stop, stop);
  await session.prompt('Go.', { agent: 'mine', variant: 'deep', ...gpt });
  expect(JSON.parse(model.requests[2])).toMatchObject({ model: 'gpt-5', reasoning_effort: 'high' });
  expect(await session.api(`/session/${session.id}`)).toMatchObject({ agent: 'mine', model: { variant: 'deep' } });

  model.script(stop);
  await session.prompt('goal: think it over', { agent: 'plan' });
  expect(session.notices().at(-1)).toMatch(/waiting.*plan/);
  expect(await session.api(`/session/${session.id}`)).toMatchObject({ agent: 'plan' });
  expect(model.requests).toHaveLength(4);
});

test('a patch counts as an edit of all its files, and a command that timed out proves nothing', async () => {
  const { sandbox, model, session } = await stage(driver);
  const patch = (...lines: string[]) =>
    call('apply_patch', { patchText: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') });
  const sum = (sign: string) => `export const sum = (a, b) => a ${sign} b;`;
  model.script(
    create('Mend sum'),
    call('bash', { command: 'sleep 30 && node --test', timeout: 200 }),
    done('T1', 'sleep 30 && node --test'),
    patch('*** Update File: src/sum.mjs', '@@', `-${sum('-')}`, `+${sum('+')}`),
    call('bash', { command: TEST, workdir: 'src' }),
    patch('*** Add File: notes.md', '+Notes', '*** Add File: src/more.mjs', '+export {};'),
    done('T1'),
    stop,
    stop,
  );
  await session.prompt('Go.', gpt);
  const lastResult = (request: number) => JSON.parse(model.requests[request]).messages.at(-1).content;
  expect(lastResult(3)).toContain('unfinished');
  expect(lastResult(7)).toMatch(/stale.*src\/more\.mjs/s);
  expect(sandbox.read(DOCUMENT)).toContain('- [ ] T1');
});

test("a subagent's calls and tokens count for the session, but it writes no task and is not sent back", async () => {
  const { sandbox, model, turn, status } = await stage(driver);
  const task = call('task', { description: 'Mend', prompt: 'Mend sum.', subagent_type: 'general' });
  const subagent = [...mend(sandbox), { shell: TEST }, done('T1'), stop];
  await turn('goal: mend sum', create('Mend sum'), task, ...subagent, done('T1'), blocked, stop);
  expect(JSON.parse(model.requests[6]).messages.at(-1).content).toContain('subagent');
  expect(sandbox.read(DOCUMENT)).toContain('- [x] T1');
  expect(status().goal.tokens).toBe(model.requests.length * (USAGE.input + USAGE.output));
});

test('the auditor is the small model, with no tools and none of our words for the agent, and leaves no session', async () => {
  const { model, session, turn } = await stage(opencodeWith({ settings: { small_model: 'elsewhere/tiny' } }));
  await turn('/goal echo !`touch ran`', { shell: 'ls' }, stop, blocked, stop);
  expect(model.requests[0]).toContain('echo !`touch ran`');
  expect(model.requests[0]).toContain('The one command that proves it');
  expect(JSON.parse(model.requests[1]).messages.at(-1).content).not.toContain('ran');
  expect(JSON.parse(model.audits[0])).toMatchObject({ model: 'small' });
  expect(model.audits[0]).not.toContain('odd_track');
  expect(await session.api(`/session/${session.id}/children`)).toEqual([]);
});

test('a refused permission pauses a goal, and a dismissed question leaves it waiting', async () => {
  const { model, session, status } = await stage(opencodeWith({ settings: { permission: { bash: 'ask' } } }));
  async function refuse(prompt: string, kind: string, route: string) {
    const idle = session.prompt(prompt);
    const { id } = await vi.waitUntil(async () => (await session.api(`/${kind}`))[0], SLOW);
    await session.api(`/${kind}/${id}/${route}`, { reply: 'reject' });
    await idle;
  }
  const options = [{ label: 'npm', description: 'The usual one' }];
  model.script({ shell: TEST }, call('question', { questions: [{ question: 'Where?', header: 'Registry', options }] }));
  await refuse('goal: publish it', 'permission', 'reply');
  expect(status().goal.state).toBe('paused');
  await refuse('goal: resume', 'question', 'reject');
  expect(session.notices().at(-1)).toMatch(/waiting/);
  expect(model.requests).toHaveLength(2);
});

test('/cancel ends a running turn, and so does an abort during an audit', async () => {
  const { sandbox, model, session, status } = await stage(driver);
  model.script({ hang: true });
  const idle = session.prompt('goal: mend sum');
  await vi.waitFor(() => expect(model.requests).toHaveLength(1), SLOW);
  await session.send('/cancel');
  await idle;
  expect(
    session
      .notices()
      .join('\n')
      .match(/Goal paused/g),
  ).toHaveLength(1);

  sandbox.write('audit.sh', `while [ -s audit.sh ]; do sleep 0.1; done; echo '{"verdict":"continue","note":"Go"}'\n`);
  const settings = '[flows]\nnotify_command = []\n[flows.goal]\nauditor_command = ["sh", "audit.sh"]\n';
  sandbox.write(path.join(sandbox.home, '.config/odd/config.toml'), settings);
  model.script({ shell: TEST }, stop);
  await session.send('goal: resume');
  await vi.waitUntil(() => status().goal.evaluating, SLOW);
  await session.interrupt();
  await vi.waitUntil(() => status().goal.state === 'paused', SLOW);
  sandbox.write('audit.sh', '');
  await session.settled();
  expect(model.requests).toHaveLength(3);
});

test("a compaction and the user's own shell line end no turn, and the agent is taught again", async () => {
  const { model, session, turn } = await stage(driver);
  await turn('goal: publish sum', create('Mend sum'), blocked, stop);
  const seen = session.notices().length;
  await session.api(`/session/${session.id}/shell`, { agent: 'build', command: 'ls' });
  await session.api(`/session/${session.id}/summarize`, { providerID: 'mock', modelID: 'big' });
  await session.settled();
  expect(session.notices()).toHaveLength(seen);
  await turn('Where were we?', stop);
  expect(model.heard()).toMatch(/odd checks your work.*publish sum.*A title/s);
});

test('a restart pauses a goal, and so does another goal plugin', async () => {
  const { sandbox, model, session, status } = await stage(driver);
  model.script(stop);
  await session.prompt('goal: mend sum', { agent: 'plan' });
  expect(status().goal.state).toBe('active');

  const rival = "export default { id: 'rival', server: async () => ({}) };\n";
  sandbox.write('.opencode/plugins/opencode-goal-lite.js', rival);
  const again = await driver.start(sandbox, sandbox.project);
  const say = (text: string) => again.api(`/session/${session.id}/message`, { parts: [{ type: 'text', text }] });
  await say('goal: status');
  expect(status().goal).toMatchObject({ state: 'paused', reason: expect.stringContaining('restarted') });
  model.script({ shell: TEST }, stop);
  await say('goal: resume');
  await again.settled();
  expect(status().goal).toMatchObject({ state: 'paused', reason: expect.stringContaining('opencode-goal-lite') });
  expect(model.unscripted).toBe(0);
});
