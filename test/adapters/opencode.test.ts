// The server plugin, given what OpenCode would give it. To record anew: npm run test:hosts -- opencode --record
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { opencodeCallEvents } from '../../src/hosts/opencode/calls.ts';
import plugin from '../../src/hosts/opencode/server/plugin.ts';
import { sessionJournal } from '../../src/runtime/session/journals.ts';
import { disk } from '../../src/system/disk.ts';
import { NEUTRAL, recordingOf } from '../hosts/harness/recording.ts';
import { DOCUMENT, seedProject } from '../hosts/harness/story.ts';
import { agent } from '../support/agent.ts';

const ROOT = 'ses_root';
const CHILD = 'ses_child';
const ADDRESS = { agent: 'mine', model: { providerID: 'mock', modelID: 'big', variant: 'deep' } };

/** The plugin, with a client that notes what it is asked to send. */
async function load() {
  const { sandbox, goal, userSettings } = agent({ session: ROOT });
  userSettings('[flows]\nnotify_command = []\n[flows.goal]\nauditor = false\n');
  const sent = { reminders: [], notes: [], toasts: [] };
  const noting = (list) => async (request) => ({ data: list.push(request.body) });
  const session = {
    get: async ({ path }) => ({ data: { parentID: path.id === CHILD ? ROOT : undefined } }),
    promptAsync: noting(sent.reminders),
    prompt: noting(sent.notes),
    abort: noting([]),
  };
  const input = { client: { session, tui: { showToast: noting(sent.toasts) } }, directory: sandbox.project };
  const hooks = await plugin.server(input);
  await hooks.config({});
  let clock = 0;

  const host = {
    ...{ sandbox, goal, sent, hooks, input },
    event: (type, properties = {}) => hooks.event({ event: { type, properties: { sessionID: ROOT, ...properties } } }),
    status: (type, sessionID = ROOT) => host.event('session.status', { sessionID, status: { type } }),
    say(text, part = {}) {
      const message = { id: `msg_${++clock}`, sessionID: ROOT, time: { created: clock }, ...ADDRESS };
      return hooks['chat.message']({ sessionID: ROOT }, { message, parts: [{ type: 'text', text, ...part }] });
    },
    /** A request to the model and, with a `reason`, its end. */
    async step(reason, ...parts) {
      const id = `msg_${++clock}`;
      await host.status('busy');
      await host.event('message.updated', { info: { id, role: 'assistant', time: { created: clock } } });
      const tokens = { input: 1, output: 1, reasoning: 0, cache: { read: 0, write: 0 } };
      for (const part of [...parts, ...(reason ? [{ type: 'step-finish', reason, tokens }] : [])]) {
        await host.event('message.part.updated', { part: { id: `prt_${id}`, messageID: id, ...part } });
      }
    },
    track: (input) => hooks.tool.odd_track.execute({ feature: 'sum', ...input }, { sessionID: ROOT }),
  };
  return host;
}

async function working(prompt = 'Go.') {
  const host = await load();
  await host.say(prompt);
  await host.track({ op: 'create', objective: 'Add.', tasks: ['Mend sum'] });
  return host;
}

test('recorded payloads tell the basic story', async () => {
  const { sandbox, hooks, sent } = await load();
  seedProject(sandbox);
  const answers = [];
  for (const line of fs.readFileSync(recordingOf('opencode'), 'utf8').trim().split('\n')) {
    const { hook, args } = JSON.parse(line.replaceAll(NEUTRAL, sandbox.base));
    const ours = hook === 'tool.execute.before' && hooks.tool[args[0].tool];
    if (ours) answers.push(await ours.execute(args[1].args, args[0]));
    else await hooks[hook]?.(...args);
  }
  expect(answers[1]).toContain('failed');
  expect(sandbox.read(DOCUMENT)).toMatch(/- \[x\] T1 .*\[call: c2\]\n- \[!\] T2/);
  expect(sent).toMatchObject({
    reminders: [
      { agent: 'build', parts: [{ ignored: true }, { synthetic: true, text: expect.stringContaining('T1') }] },
    ],
    notes: [{ noReply: true, parts: [{ ignored: true, text: expect.stringContaining('Needs your decision') }] }],
    toasts: [],
  });
});

test.each([
  [
    'bash',
    { exit: 1, output: '1 failed' },
    [{ name: 'bash', exit: 1, output: '1 failed', cwd: '/p/api', shell: 'pwsh' }],
  ],
  ['bash', { exit: null, output: '(no output)' }, [{ exit: undefined, output: '' }]],
  ['files_write', undefined, [{ name: 'files_write' }]],
  ['webfetch', {}, [{ name: 'read' }]],
  ['todowrite', {}, []],
  ['odd_track', {}, []],
])('a call of %s with %j', (tool, metadata, events) => {
  const call = { id: 'a', tool, input: { workdir: 'api' }, metadata, cwd: '/p', shell: '/bin/pwsh' };
  expect(opencodeCallEvents(call)).toMatchObject(events);
});

test('one stop gets one reminder, addressed as the turn was, and it starts no turn', async () => {
  const host = await working();
  await host.step('stop');
  await Promise.all([host.status('idle'), host.event('session.idle')]);
  expect(host.sent.reminders).toMatchObject([{ ...ADDRESS, variant: 'deep' }]);

  await host.say('Anything', host.sent.reminders[0].parts[0]);
  await host.say('A background task has ended.', { synthetic: true });
  await host.track({ op: 'add', tasks: ['Publish it'] });
  await host.step('stop');
  await host.status('idle');
  expect(host.sent.reminders[1].parts[0].text).toContain('2/3');
});

test('a reminder that meets a closed connection is sent again', async () => {
  const host = await working();
  const { session } = host.input.client;
  const { promptAsync } = session;
  session.promptAsync = async () => {
    session.promptAsync = promptAsync;
    throw Object.assign(new Error('The socket connection was closed unexpectedly'), { code: 'ECONNRESET' });
  };
  await host.step('stop');
  await host.status('idle');
  expect(host.sent.reminders).toMatchObject([{ parts: [{ text: expect.stringContaining('1/3') }, {}] }]);
});

test('a reminder that OpenCode refuses does not count as sent', async () => {
  const host = await working();
  const { session } = host.input.client;
  const { promptAsync } = session;
  session.promptAsync = async () => ({ error: 'busy' });
  await host.step('stop');
  await host.status('idle');
  expect(host.sent.toasts.at(-1).message).toContain('busy');

  session.promptAsync = promptAsync;
  await host.say('Make the sum faster.');
  host.sandbox.write('sum.js', 'faster');
  await host.hooks['tool.execute.after']({ tool: 'write', sessionID: ROOT, args: { filePath: 'sum.js' } }, {});
  await host.step('stop');
  await host.status('idle');
  expect(host.sent.reminders).toMatchObject([{ parts: [{ text: expect.stringContaining('1/3') }, {}] }]);
});

const failing = (name, data) => async (host) => {
  await host.step('stop');
  await host.event('session.error', { error: { name, data: { message: 'No credit', ...data } } });
};

test.each([
  ['an abort', failing('MessageAbortedError'), 'you stopped it'],
  ['a provider error', failing('APIError'), 'No credit'],
  [
    'a rate limit',
    failing('APIError', { statusCode: 429, responseHeaders: { 'retry-after': '30' } }),
    '429: No credit (retry-after: 30)',
  ],
  ['an abort while waiting to retry', (host) => host.step().then(() => host.status('retry')), 'you stopped it'],
  ['a refused permission', (host) => host.step('tool-calls'), 'you stopped it'],
  ['the same, from a provider that says stop', (host) => host.step('stop', { type: 'tool' }), 'you stopped it'],
  ['an abort before a new message is answered', (host) => host.step('stop').then(() => host.say('More.')), 'stopped'],
])('%s pauses the goal once, and sends nothing', async (_, happen, reason) => {
  const host = await working('goal: mend sum');
  await happen(host);
  await host.status('idle');
  await host.status('idle');
  expect(await host.goal()).toMatchObject({ state: 'paused', reason: expect.stringContaining(reason) });
  expect([host.sent.reminders.length, host.sent.notes.length]).toEqual([0, 1]);
});

test('an error that OpenCode recovers from ends nothing', async () => {
  const host = await working();
  await failing('ContextOverflowError')(host);
  await host.step('stop');
  await host.status('idle');
  expect(host.sent.reminders).toHaveLength(1);
});

test('a message that arrives as the turn ends gets no reminder beside it', async () => {
  const host = await working();
  await host.step('stop');
  await Promise.all([host.say('And go on with the rest.'), host.status('idle')]);
  expect(host.sent.reminders).toEqual([]);
  await host.step('stop');
  await host.status('idle');
  expect(host.sent.reminders).toHaveLength(1);
});

test("a running subagent is waited for, and its permission stops the goal's clock", async () => {
  const host = await working('goal: mend sum');
  await host.status('busy', CHILD);
  await host.event('permission.asked', { sessionID: CHILD });
  expect(sessionJournal(disk.store, ROOT).load().state.goal.clock).toBeUndefined();
  await host.step('stop');
  await host.status('idle');
  expect(host.sent).toMatchObject({
    reminders: [],
    notes: [{ parts: [{ text: expect.stringContaining('subagent') }] }],
  });
});

test.each([undefined, {}, { metadata: { exit: null } }, { metadata: { exit: '0' } }])(
  'the result %j is no success',
  async (result) => {
    const host = await working();
    const command = 'npm test';
    await host.hooks['tool.execute.after']({ tool: 'bash', sessionID: ROOT, callID: 'a', args: { command } }, result);
    expect(await host.track({ op: 'done', id: 'T1', evidence: { text: 'passes', command } })).toContain('unfinished');
  },
);

test('a command is answered in a toast while the agent works, and leaves its turn as it was', async () => {
  const host = await working();
  await host.step('stop');
  await expect(host.say('flow odd')).rejects.toThrow('answered');
  expect(host.sent).toMatchObject({ notes: [], toasts: [{ message: expect.stringContaining('Mend sum') }] });
  await host.status('idle');
  expect(host.sent.reminders).toHaveLength(1);
});

test("the user's own command keeps its name and its meaning", async () => {
  const { hooks } = await load();
  const config = { command: { cancel: { template: 'Mine' } } };
  await hooks.config(config);
  const parts = [{ type: 'text', text: 'Mine' }];
  await hooks['command.execute.before']({ command: 'cancel', arguments: '' }, { parts });
  expect([config.command.cancel.template, parts[0].text]).toEqual(['Mine', 'Mine']);
  expect(Object.keys(config.command)).toEqual(['flow', 'goal', 'cancel']);
});

test('unknown events are ignored, a second copy does nothing, and a fault is shown but not thrown', async () => {
  const host = await load();
  await host.event('session.novelty');
  await host.event('message.part.updated', { part: { type: 'hologram' } });
  expect(host.sent.toasts).toEqual([]);
  expect(await plugin.server(host.input)).toEqual({});
  await host.hooks['chat.message']({ sessionID: ROOT }, {});
  expect(host.sent.toasts).toMatchObject([{ message: expect.stringContaining('odd doctor') }]);
});
