import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { IGNORED_BY_DEFAULT } from '../../flows/odd/ignored.ts';
import { KEYS } from '../../src/settings/keys.ts';
import { flowsOf, loadSettings } from '../../src/settings/load.ts';
import { settingsFiles, settingsSchema } from '../../src/settings/schema.ts';
import { namesOf, readToml } from '../../src/settings/toml.ts';
import { disk } from '../../src/system/disk.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

const DEFAULTS = {
  language: 'en',
  odd: {
    enabled: true,
    evidence: 'verified',
    claims: 'ask',
    unchecked: 'tell',
    weakened: 'tell',
    ignore: IGNORED_BY_DEFAULT,
    files: [],
  },
  goal: { enabled: true, continuations: 10, minutes: 15, tokens: 200_000, auditor: true },
};

function saved({ project, user, env = {} } = {}) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'odd-settings-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const workspace = { ...disk.workspace, userSettingsFile: () => path.join(root, 'user', 'config.toml') };
  const files = settingsFiles(workspace, root);
  fs.mkdirSync(path.dirname(files.user), { recursive: true });
  if (project !== undefined) fs.writeFileSync(files.project, project);
  if (user !== undefined) fs.writeFileSync(files.user, user);
  return { files, load: () => loadSettings({ workspace, env }, root) };
}
const load = (project, rest) => saved({ project, ...rest }).load();

test('with no file, the defaults apply', () => {
  expect(load()).toStrictEqual({ settings: DEFAULTS, warnings: [] });
});

test("the project's file overrides the user's, key by key", () => {
  const { settings } = load('flows.goal.minutes = 0.5', { user: '[flows.goal]\nminutes = 9\ntokens = 0' });
  expect(settings.goal).toEqual({ ...DEFAULTS.goal, minutes: 0.5, tokens: 0 });
});

test.each([
  [{ XDG_CONFIG_HOME: '/x', HOME: '/h' }, '/x/odd/config.toml'],
  [{ XDG_CONFIG_HOME: 'relative', HOME: '/h' }, '/h/.config/odd/config.toml'],
])("the user's file under %j is %s", (env, file) => {
  ownSandbox();
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  expect(disk.workspace.userSettingsFile()).toBe(file);
});

test.each([
  ['1', false],
  ['TRUE', false],
  ['0', true],
  ['', true],
])('with ODD_OFF=%s, enabled is %s', (ODD_OFF, enabled) => {
  expect(load('flows.odd.enabled = true', { env: { ODD_OFF } }).settings).toMatchObject({
    odd: { enabled },
    goal: { enabled },
  });
});

test.each([
  '[flows.odd]\nenabled = false',
  '\ufeff# mine\r\n[flows.odd]\r\nenabled = false # for now\r\n',
  'flows.odd.enabled="OFF"',
  "[ flows ]\nodd = { enabled = 'No' }",
  'flows = { "odd".enabled = "False" }',
  'model = "big"\nlanguage = 1\n[provider]\nenabled = 2\n[flows.tdd]\nenabled = 3\n[flows.odd]\nenabled = false',
  '[__proto__]\npolluted = 1\n[flows.odd]\nenabled = false',
])('%j switches odd off and nothing else', (text) => {
  expect(load(text)).toEqual({ settings: { ...DEFAULTS, odd: { ...DEFAULTS.odd, enabled: false } }, warnings: [] });
  expect({}.polluted).toBeUndefined();
});

test('keywords take any letter case, numbers may be quoted, and one pattern needs no list', () => {
  const text = '[flows]\nlanguage = "ES"\nodd = { evidence = "Exists", files = "TODO.md" }\ngoal.tokens = "500"';
  expect(load(text).settings).toMatchObject({
    language: 'es',
    odd: { evidence: 'exists', files: ['TODO.md'] },
    goal: { tokens: 500 },
  });
});

test("only the user's file may name a program", () => {
  const text = '[flows]\nnotify_command = []\n[flows.goal]\nauditor_command = ["node", "a.js"]';
  const own = load('', { user: text }).settings;
  expect(own).toMatchObject({ notifyCommand: [], goal: { auditorCommand: ['node', 'a.js'] } });
  expect(settingsSchema.parse(JSON.parse(JSON.stringify(own)))).toStrictEqual(own);
  expect(load(text)).toEqual({
    settings: DEFAULTS,
    warnings: [
      expect.stringMatching(/^loomcoding.toml:2: flows.notify_command is ignored.*config\.toml/),
      expect.stringMatching(/^loomcoding.toml:4: flows.goal.auditor_command is ignored/),
    ],
  });
});

test.each([
  ['[flows.odd]\n\nenable = false', /:3: flows.odd.enable .*mean flows.odd.enabled\?/],
  ['[flows.goal]\nEnabled = false', /:2: .*mean flows.goal.enabled\?/],
  ['[flows.goal]\nmax_tokens = 1', /:2: .*mean flows.goal.tokens\?/],
  ['[flows.odd]\nlanguage = "es"', /:2: .*mean flows.language\?/],
  ['[flows]\nlang = "es"', /:2: .*mean flows.language\?/],
  ['[flows]\nenabled = false', /:2: .*mean flows.odd.enabled\?/],
  ['\n[flow.odd]\nenabled = false\nfiles = []', /:2: flow.odd .*mean flows.odd\?/],
  ['[Flows.ODD]\nenabled = false', /:1: .*mean flows.odd\?/],
  ['[flows.od]\nenabled = false', /:1: flows.od .*mean flows.odd\?/],
  ['[flows.gaol]\nminutes = 1', /:1: .*mean flows.goal\?/],
  ['[odd]\nenabled = false', /:1: odd .*mean flows.odd\?/],
  ['"flows.odd.enabled" = false', /:1: .*mean flows.odd.enabled\?/],
  ['["flows.odd"]\nenabled = false', /:1: .*mean flows.odd\?/],
  ['[flows.odd]\n"colour\\u001b" = 1', /:2: flows.odd.colour is not a setting.*Remove it/],
])('%j earns one warning', (text, warning) => {
  expect(load(text)).toEqual({ settings: DEFAULTS, warnings: [expect.stringMatching(warning)] });
});

describe('a fault', () => {
  test.each([
    ['[flows.odd]\n\nenabled = False\n', /^loomcoding.toml:3: .*lower case/],
    ['[flows]\nlanguage = “es”', /:2: .*straight quotes/],
    ['[flows.odd]\nenabled =\nfiles = []', /:2: .*no value/],
    ['[flows.odd]\nenabled\u00a0= false', /:2: .*no-break space/],
    ['[flows.odd]\renabled = false\r', /:1: .*carriage return/],
    ['[flows.odd]\n[flows.odd]', /:2: .*twice/],
    ['[flows.odd\nenabled = true', /:1: .*bracket/],
    ['[flows.odd]\nenabled = "maybe"', /:2: flows.odd.enabled .*true or false/],
    ['flows.odd.enabled.now = true', /:1: flows.odd.enabled .*true or false/],
    ['flows.odd.enabled = {}', /:1: flows.odd.enabled .*true or false/],
    ['flows.language = "fr"', /"auto", "en", "es"/],
    ['flows.odd.ignore = ["a", 1]', /list of patterns/],
    ['flows.odd.files = [""]', /list of patterns/],
    ['flows.goal.continuations = 0', /1 or more/],
    ['flows.goal.minutes = inf', /greater than 0/],
    ['flows.goal.tokens = -1', /0 for no ceiling/],
    ['flows.goal.tokens = "200.000"', /whole number/],
    ['flows.goal.tokens = 200.000', /whole number/],
    ['[flows]\nodd = false', /:2: flows.odd must be a table/],
    ['[[flows.odd]]\nenabled = false', /flows.odd must be a table/],
    [Buffer.from('\ufeff[flows]', 'utf16le'), /:1: .*UTF-8/],
    ['#'.repeat(70_000), /:1: .*64 KiB/],
  ])('names its line, cause and cure (%#)', (text, fault) => {
    expect(load(text)).toEqual({ settings: DEFAULTS, warnings: [], fault: expect.stringMatching(fault) });
  });

  test('leaves the other keys in force, and is told in their language', () => {
    const { files, load } = saved({ project: 'flows.language = "es"', user: '\nflows.notify_command = "say done"' });
    expect(load().fault).toContain(`${files.user}:2: flows.notify_command no admite`);
    expect(saved({ project: '=', env: { LANG: 'es_MX.UTF-8' } }).load().fault).toContain('no es TOML válido');
  });

  test('is reported for a FIFO, without waiting for a writer', () => {
    const { files, load } = saved();
    execFileSync('mkfifo', [files.project]);
    expect(load().fault).toContain('not a regular file');
  });

  test('is reported for a link that leads in a circle', () => {
    const { files, load } = saved();
    fs.symlinkSync(files.project, files.project);
    expect(load().fault).toContain('ELOOP');
  });
});

test('flowsOf changes only with the values under [flows]', () => {
  const flows = flowsOf('[flows.odd]\nenabled = true\nfiles = ["a"]');
  expect(flowsOf("# hi\r\nmodel = 1\r\nflows.odd = { files = [ 'a' ], enabled = true }")).toBe(flows);
  expect(flowsOf('model = 1\n[flows]')).toBe(flowsOf(''));
  expect(new Set([flows, ...['[flows.odd]\nenabled = true', '', '='].map(flowsOf)]).size).toBe(4);
});

test('the example lists every key, with its default', () => {
  const example = fs.readFileSync(new URL('../../loomcoding.toml.example', import.meta.url), 'utf8');
  expect(load(example)).toEqual({ settings: DEFAULTS, warnings: [] });
  const uncommented = example.replace(/^# (\w+ = )/gm, '$1');
  const keys = readToml(uncommented).entries.map(({ key }) => namesOf(key).join('.'));
  expect(keys).toEqual(Object.keys(KEYS));
  expect(load('', { user: uncommented }).fault).toBeUndefined();
});
