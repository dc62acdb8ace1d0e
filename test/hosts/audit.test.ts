// `odd audit` on the transcripts that the real agents keep.
import { expect, test, vi } from 'vitest';
import { claude } from './claude/driver.ts';
import { codex, codexInCodeMode } from './codex/driver.ts';
import { copilot } from './copilot/driver.ts';
import { gemini } from './gemini/driver.ts';
import { install } from './harness/stage.ts';
import { edit, TEST } from './harness/story.ts';
import { opencodeWith } from './opencode/driver.ts';

const PIPED = { shell: `${TEST} 2>&1 | tail -9` };
const CLAIM = { say: 'All tests pass.' };
const HIDDEN_FAILURE = ['hidden_failure', `\`${PIPED.shell}\`: exit 0, but 1 test failed`];

test.each([
  ['claude', claude],
  ['codex', codex],
  ['codex in code mode', codexInCodeMode],
  ['gemini', gemini],
  ['copilot', copilot],
  ['opencode', opencodeWith()],
])('%s: the audit finds what odd never saw, and agrees with what it did see', async (_, driver) => {
  const { sandbox, model } = await install(driver, { init: ['--remove'] });
  const json = (...args) => JSON.parse(sandbox.odd([...args, '--json']).stdout);
  const change = (from, to) => edit(sandbox, 'src/sum.mjs', from, to);

  /** Plays a turn in a new session, and returns its notices. */
  async function play(...steps) {
    const session = await driver.start(sandbox, sandbox.project);
    model.script(...steps);
    await session.prompt('Mend sum.');
    const notices = session.notices().join('\n');
    expect([model.stepsLeft(), model.unscripted], notices).toEqual([0, 0]);
    return notices;
  }
  /** Some agents write their last rows after they have gone idle. */
  const expectAudit = (counts, ...found) =>
    vi.waitFor(() => {
      const { findings, ...rest } = json('audit');
      expect(rest).toEqual({ ...counts, skipped: [] });
      expect(findings.map(({ host, kind, text }) => [host, kind, text])).toEqual(
        found.map((each) => [driver.host, ...each]),
      );
    }, 10_000);

  expect(await play(...change('a - b', 'a * b'), PIPED, CLAIM)).not.toContain('failed');
  const unseen = [['claim', `“${CLAIM.say}”: the latest run of \`${TEST}\` failed`], HIDDEN_FAILURE];
  await expectAudit({ sessions: 1, turns: 1, shell_calls: 1 }, ...unseen);

  // The agent is sent back, and then makes its claim true.
  expect(sandbox.odd(['init', driver.host]).status).toBe(0);
  await play(
    ...change('a * b', 'a / b'),
    PIPED,
    CLAIM,
    { shell: "echo 'export const sum = (a, b) => a + b;' > src/sum.mjs" },
    PIPED,
    CLAIM,
  );
  const { story, decision } = json('why');
  expect(decision).toMatchObject({ action: 'close', doubts: [] });
  const doubts = story
    .filter(({ kind }) => kind === 'doubt')
    .map(({ text }) => ['claim', text.replace('The reply claims more than the record shows', `“${CLAIM.say}”`)]);
  expect(doubts).toHaveLength(1);
  await expectAudit({ sessions: 2, turns: 2, shell_calls: 4 }, ...doubts, HIDDEN_FAILURE, ...unseen);
});
