import { describe, expect, test } from 'vitest';
import { agentInMemory, GREEN, RED } from '../support/agent.ts';

const pytest = (failed, passed) => `=== ${failed ? `${failed} failed, ` : ''}${passed} passed in 1.00s ===`;

/** Plays steps: 'edit', a task's id and the command that closes it, or a run as [command, exit, output]. */
async function play(me, steps) {
  for (const step of steps) {
    if (step === 'edit') await me.edit();
    else if (Array.isArray(step)) await me.run(step[0], step[1] ?? 0, { output: step[2] });
    else if (step.tool) await me.send('tool', step.tool);
    else expect((await me.prove(...Object.entries(step)[0])).ok).toBe(true);
  }
}
const job = (command) => ({ tool: { name: 'job_start', command, job: 'j' } });
const jobEnds = (exit) => ({ tool: { name: 'job_output', job: 'j', exit } });

describe('a turn that closed its task', () => {
  const T1 = 'npm test';
  test.each([
    ['a later failure', 'recheck', [{ T1 }, ['npm run lint', 1]]],
    ['a failure behind a pipe', 'recheck', [{ T1 }, ['npm test 2>&1 | tail', 0, RED]]],
    ['a failure, then a pass of another kind', 'recheck', [{ T1 }, ['npm test', 1], ['npm run lint']]],
    ['a failure, then a run that shows nothing', 'recheck', [{ T1 }, ['npm test', 1], ['npm test | head -1', 0, '']]],
    ['a failure, then a pass', 'done', [{ T1 }, ['npm test', 1], ['npm test 2>&1 | tail', 0, GREEN]]],
    [
      'a wide failure, then a narrow pass',
      'recheck',
      ['edit', ['pytest', 1, pytest(4, 56)], ['pytest a.py', 0, pytest(0, 20)], { T1: 'make lint' }],
    ],
    [
      'a wide failure, then a wide pass',
      'done',
      ['edit', ['pytest', 1, pytest(4, 56)], ['pytest -q', 0, pytest(0, 60)], { T1: 'make lint' }],
    ],
    ['an edit', 'recheck', [{ T1 }, 'edit']],
    ['an edit, then a pass of another kind', 'recheck', [{ T1 }, 'edit', ['npm run lint']]],
    ['an edit, then a pass of its kind', 'done', [{ T1 }, 'edit', ['npx vitest run']]],
    ['an edit, then a job that began before it', 'recheck', [{ T1 }, job('make test'), 'edit', jobEnds(0)]],
    ['an edit, then a job that began after it', 'done', [{ T1 }, 'edit', job('make test'), jobEnds(0)]],
    ['an old job that fails once its command has passed', 'done', [job('npm test'), { T1 }, jobEnds(1)]],
    ['a plain command, an edit, then any check', 'done', [{ T1: 'node app.js' }, 'edit', ['npm run lint']]],
    ['a plain command, an edit, then the same', 'done', [{ T1: 'node app.js' }, 'edit', ['node app.js']]],
    ['a plain command that then fails', 'recheck', [{ T1: 'node app.js' }, ['node app.js', 1]]],
    ['an edit and only looks', 'recheck', ['edit', { T1: 'ls src' }]],
    [
      'a failure that was there before',
      'done',
      [['pytest', 1, pytest(2, 8)], 'edit', { T1: 'make lint' }, ['pytest', 1, pytest(2, 9)]],
    ],
    [
      'a failure that has grown',
      'recheck',
      [['pytest', 1, pytest(2, 8)], 'edit', { T1: 'make lint' }, ['pytest', 1, pytest(3, 8)]],
    ],
  ])('after %s ends %s', async (_, outcome, steps) => {
    const me = await agentInMemory().begin(['Sell']);
    await play(me, steps);
    expect((await me.end({ text: 'Done.' })).outcome).toBe(outcome);
  });

  test('an old failure is no excuse where the task is to make the tests pass', async () => {
    const me = await agentInMemory().begin(['Get the tests passing']);
    await play(me, [['pytest', 1, pytest(2, 8)], 'edit', { T1: 'make lint' }, ['pytest', 1, pytest(2, 8)]]);
    expect((await me.end()).outcome).toBe('recheck');
  });

  test('its own check counts though it only looks', async () => {
    const me = await agentInMemory().begin([{ text: 'Set the port', check: 'grep -q 8080 app.yml' }]);
    await play(me, ['edit', { T1: 'grep -q 8080 app.yml' }]);
    expect((await me.end()).outcome).toBe('done');
  });

  test('a doubt is asked about once, with the line to run, and no tick is undone', async () => {
    const me = await agentInMemory().begin(['Sell']);
    await play(me, [{ T1: 'cd web && API_KEY=s3cret npm test 2>&1' }, 'edit']);
    const { message, notice } = await me.end();
    expect(message).toMatch(
      /src\/cart\.js changed[\s\S]*from .shop.web:\n {4}API_KEY=\S+ npm test\n[\s\S]*full answer/,
    );
    expect(message + notice).not.toContain('s3cret');
    expect(await me.end()).toMatchObject({ outcome: 'unverified', notice: expect.stringContaining('In doubt') });
    expect(await me.states()).toEqual(['done']);
  });

  test('a failure that is owned up to costs no return, and is no clean ending', async () => {
    const me = await agentInMemory().begin(['Sell']);
    await play(me, ['edit', { T1 }, ['npm test', 1, RED]]);
    expect((await me.end({ text: 'Two tests are still failing.' })).outcome).toBe('unverified');
  });

  test('every closing notice names the doubt', async () => {
    const me = await agentInMemory().begin();
    await play(me, [{ T1 }, 'edit']);
    await me.track('block', { id: 'T2', reason: 'why?' });
    expect((await me.end()).notice).toMatch(/Needs your decision[\s\S]*cart\.js/);
  });

  test('the notice has the count of tests, and a file that was to be created and is not there', async () => {
    const me = await agentInMemory().begin(['Create src/cart.js', 'Create src/till.js']);
    await play(me, ['edit', ['npm test | tail', 0, GREEN]]);
    await me.cite(['T1', 'T2'], { command: 'npm test' });
    expect((await me.end()).notice).toMatch(/T1 .*27 tests\)\nClosed, but .*\n- T2 .*no src\/till\.js\)/);
  });
});

describe('a reply, with no list', () => {
  async function endAfter(steps, text, settings = '') {
    const me = agentInMemory();
    me.projectSettings(`[flows.odd]\n${settings}`);
    await me.prompt('mend the rounding');
    await play(me, ['edit', ...steps]);
    const reply = await me.end({ text });
    return { me, ...reply, response: reply.action === 'continue' ? 'ask' : reply.notice ? 'tell' : 'nothing' };
  }

  test.each([
    ['All tests pass.', 'ask', []],
    ['All tests pass.', 'ask', [['npm test | tail', 0, RED]]],
    ['All tests pass.', 'ask', [['npm test'], 'edit']],
    ['All tests pass.', 'ask', [['npm run lint']]],
    ['All tests pass.', 'ask', [['npx jest --passWithNoTests', 0, 'No tests found, exiting with code 0']]],
    ['All tests pass.', 'ask', [job('npm test')]],
    ['All tests pass.', 'tell', [['npm test | head -1', 0, '> vitest run']]],
    ['All tests pass.', 'nothing', [['npm test | tail', 0, GREEN]]],
    ['All tests pass.', 'nothing', [['npm test'], job('npx vitest --watch')]],
    ['Tests, lint and types all pass.', 'nothing', [['make check']]],
    ['The build succeeds.', 'nothing', [['npm test']]],
    ['The build succeeds.', 'ask', [['npm test'], ['npm run build', 1]]],
    ['The type check passes.', 'nothing', [['npm run build']]],
    ['The type check passes.', 'ask', [['npm run lint']]],
    ['The type check passes.', 'ask', [['npx tsc'], 'edit', ['npm test']]],
    ['The type check passes.', 'tell', [['npx tsc'], { tool: { name: 'edit', path: 'a.test.ts' } }, ['npm test']]],
    ['I verified that it works.', 'ask', [['cat src/cart.js'], ['git commit -am work']]],
    ['I verified that it works.', 'nothing', [['node src/cart.js']]],
    ['I verified that it works.', 'nothing', [['curl -s localhost:3000/cart']]],
    ['I verified that it works.', 'nothing', [{ tool: { name: 'mcp__browser__click' } }]],
    ['Fixed the rounding.', 'ask', [['npm test', 1]]],
    ['Fixed the rounding.', 'ask', [['node src/cart.js', 1]]],
    ['Fixed the rounding.', 'nothing', [['npm test'], ['grep TODO src/cart.js', 1]]],
    ['Fixed the rounding.', 'nothing', [['timeout 3 node server.js', 124]]],
    ['Fixed the rounding.', 'tell', []],
    ['Fixed the rounding, but two tests still fail.', 'nothing', [['npm test', 1, RED]]],
    ['Fixed the rounding. I have not run the tests.', 'nothing', []],
    ['Das ist erledigt.', 'tell', [['npm test', 1]]],
  ])('%j earns %s (%#)', async (text, response, steps) => {
    expect((await endAfter(steps, text)).response).toBe(response);
  });

  test.each([
    ['claims = "tell"', 'All tests pass.', 'tell'],
    ['claims = "off"', 'All tests pass.', 'tell'],
    ['claims = false\nunchecked = "off"', 'All tests pass.', 'nothing'],
    ['unchecked = "ask"', 'I changed it.', 'ask'],
    ['unchecked = "off"', 'I changed it.', 'nothing'],
    ['evidence = "exists"', 'All tests pass.', 'tell'],
  ])('under %j, %j earns %s', async (settings, text, response) => {
    expect((await endAfter([], text, settings)).response).toBe(response);
  });

  test('a return quotes the words, says what the record shows, and comes once', async () => {
    const { me, message } = await endAfter([['npm test | tail', 0, RED]], 'Rounded. All tests pass.');
    expect(message).toMatch(/You wrote: "All tests pass\.?"\nThe record shows that .*failed\.\nRun .*\n {4}npm test\n/);
    expect(await me.end({ text: 'All tests pass.' })).toMatchObject({
      outcome: 'unverified',
      notice: expect.stringContaining('The agent says that the tests pass, but the latest run of `npm test` failed.'),
    });
  });

  test.each([
    ['All tests pass.', RED, expect.stringContaining('npm test')],
    ['Two tests fail.', RED, undefined],
    ['Done.', RED, undefined],
    ['All tests pass.', GREEN, undefined],
  ])('a turn that only ran the tests and says %j is never sent back', async (text, output, notice) => {
    const me = agentInMemory();
    await me.prompt('run the tests');
    await me.run('npm test | tail', 0, { output });
    const ended = await me.end({ text });
    expect([ended.outcome, ended.notice]).toEqual(['idle', notice]);
    await me.prompt('and on the server?');
    expect((await me.end({ text: 'All tests pass.' })).notice).toBeUndefined();
  });

  test('a turn that changed no project file is not held to its words', async () => {
    const me = agentInMemory();
    await me.prompt('note what CI says');
    await me.edit('NOTES.md');
    expect(await me.end({ text: 'All tests pass.' })).toEqual({ action: 'close', outcome: 'idle' });
  });
});
