// The line that `odd inbox` gives to paste, in each real agent's own screen.
import { describe, expect, test } from 'vitest';
import { claude } from '../claude/driver.ts';
import { appServer, codexInCodeMode } from '../codex/driver.ts';
import { copilot } from '../copilot/driver.ts';
import { gemini } from '../gemini/driver.ts';
import { install } from '../harness/stage.ts';
import { stop } from '../harness/story.ts';
import { openTerminal } from '../harness/terminal.ts';
import { opencodeWith } from '../opencode/driver.ts';
import { run, SLOW } from './helpers.ts';

function skipClaudeWelcome({ home, project, env, read, write }) {
  const file = `${home}/.claude.json`;
  const settings = JSON.parse(read(file));
  const projects = { [project]: { ...settings.projects?.[project], hasTrustDialogAccepted: true } };
  const customApiKeyResponses = { approved: [env.ANTHROPIC_API_KEY] };
  write(file, JSON.stringify({ ...settings, hasCompletedOnboarding: true, customApiKeyResponses, projects }));
}

/** `userStep` is what a user has done once, before any of this. */
const HOSTS = [
  { driver: claude, userStep: skipClaudeWelcome },
  { driver: opencodeWith() },
  { driver: codexInCodeMode, userStep: async (sandbox) => (await appServer(sandbox, sandbox.project)).trustHooks() },
  { driver: gemini },
  { driver: copilot },
].map((each) => ({ ...each, host: each.driver.host }));

describe.each(HOSTS)('$host', { timeout: 400_000 }, ({ driver, host, userStep }) => {
  test('reopens the blocked run, not the latest one, and the answer resumes its goal', async () => {
    const { sandbox, model } = await install(driver);
    await userStep?.(sandbox);
    const block = (reason) => [{ tool: 'update_goal', input: { status: 'blocked', reason } }, stop];
    for (const [objective, question] of [
      ['publish the package', 'Which registry?'],
      ['paint the door', 'Which colour?'],
    ]) {
      model.script(...block(question));
      const ended = await run(sandbox, ['--host', host, objective]);
      expect(ended.outcome, ended.stderr).toBe('blocked');
    }

    const inbox = () => JSON.parse(sandbox.odd(['inbox', '--json'], { cwd: sandbox.home }).stdout).sessions;
    const { id, resume } = inbox().find(({ text }) => text.includes('Which registry?'));
    const terminal = await openTerminal(sandbox, 100, 'publish the package', `cd; ${resume}`);
    expect(terminal.screen()).not.toContain('paint the door');

    model.script(...block('Which tag?'));
    await terminal.enter('goal: resume: the public one');
    await expect.poll(inbox, SLOW).toContainEqual(expect.objectContaining({ id, text: 'Goal blocked: Which tag?' }));
  });
});
