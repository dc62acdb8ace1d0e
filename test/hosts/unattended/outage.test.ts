// `odd run` outlasts a scripted provider. Gemini CLI keeps no session whose first request failed.
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { claude } from '../claude/driver.ts';
import { gemini } from '../gemini/driver.ts';
import { sendJson } from '../harness/model.ts';
import { install } from '../harness/stage.ts';
import { mend, stop, TEST } from '../harness/story.ts';
import { claim, proven, run } from './helpers.ts';

const ERRORS = {
  529: { type: 'overloaded_error', message: 'Overloaded' },
  429: { type: 'rate_limit_error', message: 'You have exhausted your capacity. Your quota will reset after 6s.' },
  401: { type: 'authentication_error', message: 'invalid x-api-key' },
};

/** A step that says only a status is answered with that error. */
const failing = (driver) => ({
  ...driver,
  dialect: {
    ...driver.dialect,
    answer(request, response, reply) {
      const [code, error] = [Number(reply.say), ERRORS[reply.say]];
      if (error) sendJson(response, code, { type: 'error', error: { code, ...error } });
      else driver.dialect.answer(request, response, reply);
    },
  },
});

/** `withoutRetries` switches off the agent's own, which would take minutes. */
const HOSTS = [
  {
    driver: claude,
    flags: ['--allowedTools', 'Bash,Read,Edit'],
    withoutRetries: ({ env }) => Object.assign(env, { CLAUDE_CODE_MAX_RETRIES: '0' }),
  },
  {
    driver: gemini,
    flags: ['--yolo'],
    withoutRetries({ home, read, write }) {
      const file = path.join(home, '.gemini/settings.json');
      const settings = JSON.parse(read(file));
      write(file, JSON.stringify({ ...settings, general: { ...settings.general, maxAttempts: 1 } }));
    },
  },
].map((each) => ({ ...each, host: each.driver.host }));

describe.each(HOSTS)('$host', ({ driver, host, flags, withoutRetries }) => {
  async function ready() {
    const { sandbox, model } = await install(failing(driver));
    withoutRetries(sandbox);
    const log = path.join(sandbox.home, 'notified');
    sandbox.write(log, '');
    const command = JSON.stringify(['sh', '-c', 'cat >> "$0"', log]);
    sandbox.write(path.join(sandbox.home, '.config/odd/config.toml'), `[flows]\nnotify_command = ${command}\n`);
    return {
      sandbox,
      model,
      start: () => run(sandbox, ['--host', host, 'make the test pass', '--', ...flags]),
      notified: () => sandbox.read(log).trim().split('\n').map(JSON.parse),
    };
  }

  test('it meets a 529, then a 429 with a reset time, and completes', async () => {
    const { sandbox, model, start, notified } = await ready();
    model.verdicts(proven);
    model.script({ say: '529' }, ...mend(sandbox), { say: '429' }, { shell: TEST }, claim, stop);
    const ended = await start();
    expect(ended, ended.stderr + ended.note).toMatchObject({ status: 0, unaudited: false, changed: ['src/sum.mjs'] });
    expect(ended.stderr).toMatch(/overloaded.*Waiting 2s.*Edited.*limit is reached.*Waiting [3-6]s.*Goal resumed/s);
    expect([model.stepsLeft(), model.unscripted]).toEqual([0, 0]);
    const { sessions } = JSON.parse(sandbox.odd(['status', '--all', '--json']).stdout);
    expect(sessions.flatMap(({ goal }) => goal?.state ?? [])).toEqual(['complete']);
    expect(notified()).toMatchObject([{ outcome: 'goal_complete', session: ended.session }]);
  });

  test('with a 401 it stops at once, and notifies', async () => {
    const { model, start, notified } = await ready();
    model.script({ say: '401' });
    const ended = await start();
    expect(ended, ended.stderr).toMatchObject({ status: 1, reason: expect.stringMatching(/invalid .*api.key/i) });
    expect(model.requests).toHaveLength(1);
    expect(notified()).toMatchObject([{ outcome: 'error', message: expect.stringMatching(/invalid .*api.key/i) }]);
  });
});
