import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { BUILT_ODD } from '../harness/sandbox.ts';
import { install } from '../harness/stage.ts';
import { block, create, DOCUMENT, done, mend, stop, TEST } from '../harness/story.ts';
import { openTerminal } from '../harness/terminal.ts';
import { opencodeWith, SLOW } from './driver.ts';

vi.setConfig({ testTimeout: 240_000 });

const BLUE = '\x1b[38;5;75m';

const driver = opencodeWith();

/** Sets the project up from a copy of odd that lies where npm would put it. */
function initFromPackage(sandbox, ...flags) {
  const copy = path.join(sandbox.base, 'node_modules/odd-flow/dist');
  fs.cpSync(path.dirname(BUILT_ODD), copy, { recursive: true });
  expect(sandbox.run([process.execPath, path.join(copy, 'odd.cjs'), 'init', 'opencode', ...flags]).status).toBe(0);
  return copy;
}

test.each([60, 120])('at %i columns: a return, a decision, the sidebar and /flow', async (columns) => {
  const { sandbox, model } = await install(driver, { init: ['--global'] });
  initFromPackage(sandbox, '--shared');
  const terminal = await openTerminal(sandbox, columns);

  model.script(create('Mend sum', 'Publish it'), stop, stop);
  await terminal.enter('Mend sum and publish it.');
  await terminal.sees(/That is all.*[Ss]ent the agent back.*That is all.*Publish it.*ODD · no progress \(0\/2\)/s);

  model.script(...mend(sandbox), { shell: TEST }, done('T1'), block('T2', 'which registry?'), { say: 'Over to you.' });
  await terminal.enter('Go on.');
  await terminal.sees(/Over to you.*Needs your decision.*registry.*! ODD · needs your decision \(1\/2\)/s);

  await terminal.enter('/flow odd use none');
  await terminal.loses('(1/2)');
  await terminal.enter('flow odd use sum');
  await terminal.sees('! ODD · needs your decision (1/2)');
  await terminal.enter('/flow ', /\/flow\s*$/m);
  expect(await terminal.sees('Usage: /flow')).not.toMatch(/Failed|error/);

  terminal.press('C-x', 'b');
  await terminal.sees(/ODD · sum +1\/2.*✓ Mend sum.*! Publish it.*\[blocked: which registry\?\]/s);
  sandbox.write(DOCUMENT, `- [ ] By \x1b[31mhand\x07 日本語\n${sandbox.read(DOCUMENT)}`);
  await terminal.sees(/ODD · sum +1\/3.*○ By .*hand 日本語/s);
  expect(model.unscripted).toBe(0);
});

test.each([60, 120])('at %i columns: the dialog takes a goal through its states', async (columns) => {
  const { sandbox, model, status } = await install(driver);
  sandbox.write('loomcoding.toml', '[flows.goal]\ncontinuations = 1\n');
  const terminal = await openTerminal(sandbox, columns);
  const openDialog = () => terminal.enter('/odd', 'Goal: start');
  async function choose(action: string, offered: RegExp) {
    await openDialog();
    await terminal.sees(offered);
    await terminal.enter(action, new RegExp(`${action}.*${action}`, 's'));
  }

  model.script({ hang: true });
  await openDialog();
  await terminal.sees(/┃ +goal:$/m);
  await terminal.enter('mend sum');
  await terminal.sees(/● mend sum +↻ 0\/1 .*Goal active/s);
  expect(terminal.screen('-e')).toContain(`${BLUE}●`);
  await vi.waitFor(() => expect(model.requests).toHaveLength(1), SLOW);
  await choose('Pause', /Pause.*\n.*See the details.*\n.*Edit the objective.*\n.*Discard/);
  await terminal.sees(/interrupted.*‖ mend sum.*Goal paused: you stopped it/s);

  await choose('Edit', /Resume.*\n.*See the details/);
  await terminal.sees(/Edit the objective +esc/);
  await terminal.enter(' today', /mend sum today/);
  await terminal.sees('‖ mend sum today');

  model.script({ shell: TEST }, stop, ...mend(sandbox), stop);
  await choose('Resume', /Resume.*\n.*See/);
  await terminal.sees(/■ mend sum today +↻ 1\/1/);

  const evidence = [{ text: 'the test passes', command: TEST }];
  model.script(
    { shell: TEST },
    { tool: 'update_goal', input: { status: 'complete', summary: 'Sum adds.', evidence } },
    stop,
  );
  model.verdicts({ verdict: 'complete', note: 'Proven.' });
  await choose('another', /Go on for another block.*\n.*See/);
  await terminal.sees(/✓ mend sum today/);
  await choose('summary', /See the summary and evidence.*\n.*Start a goal.*\n.*Discard/);
  await terminal.sees(/Goal +esc.*Summary: Sum adds.*the test passes \(`node --test`\)/s);
  terminal.press('Escape');
  await terminal.loses('esc');

  await choose('Discard', /Start a goal.*\n.*Discard/);
  await terminal.sees(/Discard this goal\?.*Keep it/s);
  expect(status().goal.state).toBe('complete');
  terminal.press('Down', 'Enter');
  await terminal.loses('✓ mend sum today');
  expect(status().goal).toBeNull();

  model.script({ hang: true });
  await choose('Start', /Start a goal/);
  await terminal.sees('What must be true');
  await terminal.enter('publish it');
  await terminal.sees('● publish it');
  expect(model.unscripted).toBe(0);
});

test('someone who has our files but not odd sees nothing of it', async () => {
  const { sandbox, model } = await install(driver, { init: ['--remove'] });
  fs.rmSync(initFromPackage(sandbox, '--shared'), { recursive: true });
  const terminal = await openTerminal(sandbox, 120, 'Ask anything');
  model.script(stop);
  await terminal.enter('Hello.');
  await terminal.sees('That is all.');
  // The folder is shown again once the turn is over, and its name is not a word of ours.
  const screen = await terminal.sees(sandbox.base);
  expect(screen.replace(sandbox.base, '')).not.toMatch(/ODD|plugin|error|failed/i);
  expect(model.heard()).not.toContain('odd_track');
});
