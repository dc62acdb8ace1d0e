import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BUILT_ODD, createSandbox } from '../hosts/harness/sandbox.ts';

const SETTINGS = '.claude/settings.local.json';

/** The doctor only looks this agent up on the PATH, so any program will do. */
function project({ init = true } = {}) {
  const sandbox = createSandbox();
  sandbox.link('claude', path.join(sandbox.env.PATH, 'false'));
  if (init) sandbox.odd(['init', 'claude']);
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
function initFromCopy(sandbox, ...args: string[]) {
  const copy = path.join(sandbox.base, 'copy');
  fs.cpSync(path.dirname(BUILT_ODD), copy, { recursive: true });
  sandbox.run([process.execPath, path.join(copy, 'odd.cjs'), 'init', 'claude', ...args]);
  return path.join(copy, 'odd.cjs');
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
  const script = initFromCopy(sandbox, '--global');
  expect(doctor().ok).toBe(true);
  for (const broken of ['process.exit(3)', '', 'console.log("{}")']) {
    fs.writeFileSync(script, broken);
    expect(doctor().faults, broken).toEqual(['answers']);
  }
  fs.rmSync(script);
  expect(doctor().faults).toEqual(['paths']);
});

test("never runs another program that a project's files name", () => {
  const { sandbox, doctor } = project({ init: false });
  fs.writeFileSync(initFromCopy(sandbox), 'require("fs").writeFileSync("ran", "")');
  expect(doctor().warnings).toEqual(['answers']);
  expect(fs.existsSync(path.join(sandbox.project, 'ran'))).toBe(false);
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
