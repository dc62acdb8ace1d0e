// The hosts whose project settings may be committed.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { hostNamed } from '../../src/hosts/list.ts';
import { BUILT_ODD } from '../hosts/harness/sandbox.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

describe.each([
  ['codex', '.codex/hooks.json', 'UserPromptSubmit'],
  ['gemini', '.gemini/settings.json', 'BeforeAgent'],
])('%s', (host, file, event) => {
  /** Installs a copy of odd from an awkward path, and returns what the registered hook answers to /flow. */
  function installed(sandbox, scope: 'project' | 'home') {
    sandbox.script = path.join(sandbox.base, "it's odd.cjs");
    sandbox.write(sandbox.script, `require(${JSON.stringify(BUILT_ODD)});`);
    sandbox.odd(['init', host, ...(scope === 'home' ? ['--global'] : [])]);
    const [{ command }] = JSON.parse(sandbox.read(path.join(sandbox[scope], file))).hooks[event].at(-1).hooks;
    const input = JSON.stringify({ hook_event_name: event, session_id: 's', cwd: sandbox.project, prompt: '/flow' });
    return () => sandbox.run(['bash', '-c', command], { input });
  }
  const answered = { status: 0, stdout: expect.stringContaining('"decision":"block"') };

  test("a teammate's hook is silent without odd, and uses the one on their PATH", () => {
    const sandbox = ownSandbox();
    const ask = installed(sandbox, 'project');
    expect(ask()).toMatchObject(answered);
    fs.rmSync(sandbox.script);
    expect(ask()).toMatchObject({ status: 0, stdout: '', stderr: '' });
    fs.writeFileSync(path.join(sandbox.env.PATH, 'odd'), `#!/bin/sh\nexec node '${BUILT_ODD}' "$@"`, { mode: 0o755 });
    expect(ask()).toMatchObject(answered);
  });

  test("the project's hook yields to the user's, which says so when odd has gone", () => {
    const sandbox = ownSandbox();
    const [project, user] = [installed(sandbox, 'project'), installed(sandbox, 'home')];
    expect([project(), user()]).toMatchObject([{ stdout: '' }, answered]);
    fs.rmSync(sandbox.script);
    expect(JSON.parse(user().stdout)).toEqual({ systemMessage: expect.stringContaining(`odd init ${host} --global`) });
  });

  test("a file of the user's stays in git's sight, and comes back as it was", () => {
    const sandbox = ownSandbox();
    const theirs = `{\n\t"hooks": {\n\t\t"${event}": [{ "hooks": [{ "command": "ralph-loop" }] }]\n\t}\n}`;
    sandbox.write(file, theirs);
    installed(sandbox, 'project');
    expect(sandbox.run(['git', 'status', '--short', '-uall']).stdout).toBe(`?? ${file}\n`);
    sandbox.odd(['init', host, '--remove']);
    expect(sandbox.read(file)).toBe(theirs);
  });

  test('inspection finds our paths, a probe that is answered, a missing hook and other loops', async () => {
    const sandbox = ownSandbox();
    const { inspect } = await hostNamed(host).inspect();
    expect(await inspect(sandbox.project)).toMatchObject({ scopes: [], faults: [], probe: undefined });
    installed(sandbox, 'project');
    const settings = JSON.parse(sandbox.read(file));
    settings.hooks.SessionStart = [{ hooks: [{ command: 'ralph-loop' }] }];
    sandbox.write(file, JSON.stringify(settings));
    const { probe, faults, ...found } = await inspect(sandbox.project);
    expect(found).toEqual({ scopes: ['project'], paths: [process.execPath, sandbox.script], rivals: ['ralph-loop'] });
    expect(faults[0].cure).toBe(`Run \`odd init ${host}\`.`);
    expect(sandbox.run(probe.argv, { input: probe.input })).toMatchObject(answered);
  });
});
