import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createSandbox } from '../hosts/harness/sandbox.ts';
import { copyOdd, editJson } from '../install/machine.ts';

const SETTINGS = '.claude/settings.local.json';

/** The doctor only looks this agent up on the PATH, so any program will do. */
function project({ init = true, host = 'claude' } = {}) {
  const sandbox = createSandbox();
  sandbox.link(host, path.join(sandbox.env.PATH, 'false'));
  sandbox.env.GEMINI_CLI_TRUST_WORKSPACE = 'true';
  if (init) sandbox.odd(['init', host]);
  function doctor() {
    const { status, stdout } = sandbox.odd(['doctor', '--json']);
    const report = JSON.parse(stdout);
    const all = [...report.hosts.flatMap((host) => host.findings), ...report.findings];
    const checks = (wanted: string) => all.filter((each) => each.status === wanted).map(({ check }) => check);
    for (const fault of all.filter((each) => each.status === 'fault')) expect(fault.cure).toBeTruthy();
    expect(status).toBe(report.ok ? 0 : 1);
    return { ok: report.ok, faults: checks('fault'), warnings: checks('warning') };
  }
  return { sandbox, doctor };
}

/** Registers a copy of odd, which a test may then damage. */
function initFromCopy(sandbox) {
  const copy = copyOdd(path.join(sandbox.base, 'copy'));
  sandbox.run([process.execPath, copy, 'init', 'claude']);
  return copy;
}

test('absent hosts are no fault, but odd attached nowhere is', () => {
  expect(project().doctor()).toEqual({ ok: true, faults: [], warnings: [] });
  expect(project({ init: false }).doctor()).toEqual({ ok: false, faults: ['attached'], warnings: ['registered'] });
  expect(createSandbox().odd(['doctor'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Install an agent'),
  });
});

test('finds a hook that does not answer, and one that is gone', () => {
  const { sandbox, doctor } = project({ init: false });
  const script = initFromCopy(sandbox);
  expect(doctor().ok).toBe(true);
  for (const broken of ['process.exit(3)', '', 'console.log("{}")']) {
    fs.writeFileSync(script, broken);
    expect(doctor().faults, broken).toEqual(['answers']);
  }
  fs.rmSync(script);
  expect(doctor().faults).toEqual(['paths']);
});

test('never runs a starter or a copy of odd that came with a project', () => {
  const { sandbox, doctor } = project({ init: false });
  sandbox.odd(['init', 'claude', '--shared']);
  expect(doctor().faults).toEqual(['paths']);
  const trap = '// Written by odd init\nrequire("fs").writeFileSync("ran", "")';
  sandbox.write('.loomcoding/starter.cjs', trap);
  sandbox.link('odd', sandbox.script);
  expect(doctor()).toEqual({ ok: true, faults: [], warnings: [] });
  sandbox.write('node_modules/odd-flow/dist/odd.cjs', trap);
  expect(doctor().warnings).toEqual(['answers']);
  expect(fs.existsSync(path.join(sandbox.project, 'ran'))).toBe(false);
});

const USER = '../home/.claude/settings.json';
const write = (file: string, text: string) => (sandbox) => sandbox.write(file, text);
const set = (variables: object) => (sandbox) => Object.assign(sandbox.env, variables);
const edit = (file: string, change) => (sandbox) => editJson(sandbox, file, change);
const drop = (file: string) => (sandbox) => fs.rmSync(path.join(sandbox.project, file));

test.each([
  ['claude', write(SETTINGS, '// Mine\n{}'), 'has a comment'],
  ['claude', write('../home/.claude/.config.json', '{}'), 'Run `odd init claude`'],
  ['claude', edit(USER, ({ hooks }) => delete hooks.PostToolUse[0].hooks[0].input.error), 'Run `odd init claude`'],
  ['claude', edit(USER, ({ hooks }) => delete hooks.Stop), 'Run `odd init claude`'],
  ['claude', drop('../home/.local/share/odd/starter.sh'), 'Run `odd init claude`'],
  ['claude', write('../home/.local/share/odd/setups.json', '['), 'setups.json does not parse'],
  ['claude', write('.claude/settings.json', '{"permissions":{"deny":["mcp__odd"]}}'), '"mcp__odd"'],
  ['claude', set({ CLAUDE_CODE_SIMPLE: '1' }), 'Unset CLAUDE_CODE_SIMPLE'],
  ['gemini', write('.gemini/settings.json', '{"hooksConfig":{"enabled":false}}'), "switches odd's hooks off"],
  ['gemini', write('.gemini/settings.json', '{"tools":{"sandbox":"docker"}}'), 'in a sandbox'],
  ['gemini', set({ GEMINI_SANDBOX: 'podman' }), 'in a sandbox'],
  ['gemini', set({ GEMINI_SANDBOX: 'sandbox-exec', SEATBELT_PROFILE: 'strict-open' }), 'in a sandbox'],
  ['gemini', set({ GEMINI_CLI_TRUST_WORKSPACE: 'false' }), 'does not trust'],
  ['opencode', set({ OPENCODE_PURE: '1' }), 'Unset OPENCODE_PURE'],
  ['opencode', drop('../home/.config/opencode/plugins/odd.js'), 'Run `odd init opencode`'],
])('%s, case %#: it is not green while odd is off', (host, switchOff, said) => {
  const { sandbox } = project({ host });
  switchOff(sandbox);
  expect(sandbox.odd(['doctor'])).toMatchObject({ status: 1, stdout: expect.stringContaining(said) });
});

test("odd init mends a setup for Claude Code's older state file, and the slash commands that git cleaned away", () => {
  const { sandbox, doctor } = project();
  sandbox.run(['git', 'clean', '-fdxq']);
  expect(doctor()).toEqual({ ok: true, faults: [], warnings: ['enabled'] });
  sandbox.write('../home/.claude/.config.json', '{}');
  sandbox.odd(['init', 'claude']);
  expect(doctor()).toEqual({ ok: true, faults: [], warnings: [] });
  expect(JSON.parse(sandbox.read('../home/.claude/.config.json'))).toHaveProperty('mcpServers.odd');
});

test("a sandbox is no fault once a team's setup finds odd in the project", () => {
  const { sandbox, doctor } = project({ host: 'gemini' });
  sandbox.env.GEMINI_SANDBOX = 'docker';
  sandbox.odd(['init', 'gemini', '--shared']);
  expect(doctor().faults).toEqual(['enabled']);
  copyOdd(path.join(sandbox.project, 'node_modules/odd-flow'));
  expect(doctor().faults).toEqual([]);
});

test("reads the host's settings for switches, other loops and syntax errors", () => {
  const { sandbox, doctor } = project();
  const more = { disableAllHooks: true, enabledPlugins: { 'ralph-loop@plugins': true } };
  sandbox.write(SETTINGS, JSON.stringify({ ...JSON.parse(sandbox.read(SETTINGS)), ...more }));
  expect(doctor()).toMatchObject({ faults: ['enabled'], warnings: ['other_loops'] });
  sandbox.write(SETTINGS, '{');
  expect(doctor().faults).toEqual(['registered', 'attached']);
});

test('checks the settings, the documents and the state folder', () => {
  const { sandbox, doctor } = project();
  sandbox.write('loomcoding.toml', '[flows.odd]\nenable = true\n[flows.goal]\nenabled = false\n');
  sandbox.write('.loomcoding/odd/a.md', '- [@] T1 Odd box\n');
  expect(doctor()).toEqual({ ok: true, faults: [], warnings: ['settings', 'settings', 'documents'] });

  sandbox.write('loomcoding.toml', '[flows\n');
  sandbox.write(path.join(sandbox.home, '.config/odd/config.toml'), '[flows]\nnotify_command = ["no-such-program"]\n');
  sandbox.write('.loomcoding/odd/a.md', Buffer.from([0xff]));
  const state = path.join(sandbox.home, '.local/state/odd');
  fs.rmSync(state, { recursive: true });
  fs.symlinkSync(sandbox.env.TMPDIR, state);
  expect(doctor().faults).toEqual(['settings', 'settings', 'documents', 'state']);
});

test('the screen gives each fault its cure, in the language of the user', () => {
  const { sandbox } = project({ init: false });
  expect(sandbox.odd(['doctor']).stdout).toContain(
    '  ✗ odd is attached to no agent here.\n    → Run `odd init`.\n\n✗ 1 fault found.\n',
  );
  const spanish = sandbox.odd(['doctor'], { env: { ...sandbox.env, LANG: 'es_ES.UTF-8' } });
  expect(spanish.stdout).toContain('→ Ejecuta `odd init claude`.');
});
