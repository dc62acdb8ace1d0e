// What `odd init` writes on Windows. Where PowerShell is installed, it runs the lines too.
import path from 'node:path';
import { expect, test } from 'vitest';
import which from 'which';
import { commandLine, kindOfLine } from '../../src/hosts/install/commands.ts';
import { placeAt } from '../../src/hosts/install/place.ts';
import { HOSTS } from '../../src/hosts/list.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

const POWERSHELL = which.sync('pwsh', { nothrow: true });
const DATA = 'C:\\Users\\Ana María\\.local\\share\\odd';

test.each(HOSTS.flatMap((host) => ['project', 'shared'].map((scope) => [host.name, scope, host])))(
  '%s, %s: no sh, sed, env or ps, and removal knows it all again',
  async (_, scope, host) => {
    const { project } = ownSandbox();
    const place = { ...placeAt(project, scope), platform: 'win32', dataFolder: DATA };
    const { setup } = await host.setup();
    const edits =
      scope === 'shared' ? setup.attach(place, project) : [...setup.attach(place), ...(setup.extras?.(place) ?? [])];
    const texts = edits.map((edit) => edit.add(undefined, new Map()));
    // A team's hook may have a line for other systems beside the one for Windows.
    const forWindows = texts.join('\n').replace(/"command": .*\n(?= *"commandWindows")/g, '');
    expect(forWindows).not.toMatch(/["' ](sh|sed|env|ps)( |",)|"sh"|\/dev\/null|required = true/);
    expect(forWindows).toContain(
      scope === 'shared' ? 'starter.cjs' : JSON.stringify(`${DATA}\\starter.cjs`).slice(1, -1),
    );
    expect(edits.map((edit, at) => edit.remove(texts[at], new Map())).join('')).toBe('');
  },
);

test.each([
  [DATA, `node "${DATA}\\starter.cjs" hook codex`],
  ["D:\\R&D\\O'Neil", `node "D:\\R&D\\O'Neil\\starter.cjs" hook codex`],
  ["C:\\$it's", "node 'C:\\$it''s\\starter.cjs' hook codex"],
  ['\\\\server\\share', "node '\\\\server\\share\\starter.cjs' hook codex"],
])('the line for %s', (dataFolder, line) => {
  expect(commandLine({ scope: 'project', platform: 'win32', dataFolder }, 'hook', 'codex')).toBe(line);
  expect(kindOfLine(line)).toBe('personal');
});

test.runIf(POWERSHELL)('PowerShell passes each path and the payload on whole', () => {
  const sandbox = ownSandbox();
  const env = { ...sandbox.env, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
  const run = (line, input) => sandbox.run([POWERSHELL, '-NoProfile', '-Command', line], { env, input }).stdout;
  for (const dataFolder of [DATA, "D:\\R&D (1)\\O'Neil;", "C:\\$it's `a’"]) {
    const line = commandLine({ scope: 'project', platform: 'win32', dataFolder }, 'hook', 'codex');
    expect(run(line.replace('node', 'node -p "process.argv[1]"'))).toBe(
      `${path.win32.join(dataFolder, 'starter.cjs')}\n`,
    );
  }
  sandbox.link('odd', sandbox.script);
  sandbox.odd(['init', 'codex', '--shared']);
  const [{ commandWindows }] = JSON.parse(sandbox.read('.codex/hooks.json')).hooks.UserPromptSubmit[0].hooks;
  const payload = { hook_event_name: 'UserPromptSubmit', session_id: 's', cwd: sandbox.project, prompt: '/flow' };
  expect(run(commandWindows, JSON.stringify(payload))).toContain('"decision":"block"');
});
