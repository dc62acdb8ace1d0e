import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { serverEdit } from '../../src/hosts/codex/config.ts';
import { applyEdits } from '../../src/hosts/install/apply.ts';
import { serverLaunch } from '../../src/hosts/install/commands.ts';
import { added, Default, removed } from '../../src/hosts/install/file-edit.ts';
import { excludeEdits } from '../../src/hosts/install/git.ts';
import { jsonEdit } from '../../src/hosts/install/json.ts';
import { placeAt, shellLine } from '../../src/hosts/install/place.ts';
import { blockEdit, fileEdit } from '../../src/hosts/install/text.ts';
import { readToml } from '../../src/settings/toml.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

const hook = (version) => ({
  path: ['hooks', 'Stop'],
  listed: true,
  value: { odd: version },
  ours: (found) => found?.odd,
});
const server = { path: ['servers', 'odd'], value: { command: 'node', args: ['a b'] } };
const settings = (file = 'settings.json') => jsonEdit(file, [hook(1), server]);

const apply = (plan, checkout = '/nowhere') => applyEdits(plan, { language: 'en', scope: 'project', checkout });

function roundTrip(edit, before) {
  const empties = new Map();
  const installed = added(before, [edit], empties);
  expect(added(installed, [edit], empties)).toBe(installed);
  expect(removed(installed, [edit], empties)).toBe(before);
  expect(empties.size).toBe(0);
  return installed;
}

describe('JSON settings', () => {
  test.each([
    undefined,
    '',
    '{}',
    '{\n}\n',
    '// mine\n{}',
    '{ // nothing yet\n}',
    '{"hooks":{"Stop":[ ]},"servers":{}}',
    '{\n\t"a": 1 // why\n\t/* more */\n}',
    '\uFEFF{\r\n    "hooks": {\r\n        "Stop": [{ "theirs": 1 },],\r\n    },\r\n}\r\n',
  ])('%j comes back byte for byte', (before) => {
    const installed = parse(roundTrip(settings(), before).replace('\uFEFF', ''));
    expect(installed.hooks.Stop.at(-1)).toEqual({ odd: 1 });
    expect(installed.servers.odd).toEqual(server.value);
  });

  test('so does any settings file, and plain JSON stays plain', () => {
    const others = fc.dictionary(fc.constantFrom('a', 'b'), fc.jsonValue({ maxDepth: 2 }));
    const hooks = fc.record({ Stop: fc.array(others), Start: fc.array(others) }, { requiredKeys: [] });
    const file = fc.record({ hooks, servers: others, other: others }, { requiredKeys: [] });
    const property = fc.property(
      file,
      fc.constantFrom('', '  ', '\t'),
      fc.constantFrom('\n', '\r\n'),
      (value, indent, eol) => {
        const before = JSON.stringify(value, null, indent).replaceAll('\n', eol);
        expect(JSON.parse(roundTrip(settings(), before))).toMatchObject({ servers: { odd: server.value } });
      },
    );
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("ours goes after other people's, in the file's own style", () => {
    const before = '{\n\t"hooks": {\n\t\t"Stop": [\n\t\t\t"theirs" // keep\n\t\t]\n\t}\n}\n';
    expect(jsonEdit('f', [hook(1)]).add(before, new Map())).toBe(
      '{\n\t"hooks": {\n\t\t"Stop": [\n\t\t\t"theirs", // keep\n\t\t\t{\n\t\t\t\t"odd": 1\n\t\t\t}\n\t\t]\n\t}\n}\n',
    );
  });

  test("an older copy's entry is replaced, and what the user added since survives removal", () => {
    const edit = jsonEdit('f', [hook(2)]);
    const installed = edit.add('{"hooks":{"Stop":[{"odd":1},"later"]}}', new Map());
    expect(JSON.parse(installed).hooks.Stop).toEqual([{ odd: 2 }, 'later']);
    expect(edit.remove(installed, new Map())).toBe('{"hooks":{"Stop":["later"]}}');
  });

  test.each([
    ['a key that the user added stays', '{"command":"new","env":{"MINE":1,"A":2},"x":[]}', undefined],
    ['so does a default that they changed', '{"command":"new","env":{"A":7}}', undefined],
    ['and a comment', '{"command":"old", /* why */ "env":{"A":1}}', '{"command":"new", /* why */ "env":{"A":1}}'],
    [
      'a key that we no longer write goes',
      '{"command":"new","args":[1],"env":{"A":1}}',
      '{"command":"new","env":{"A":1}}',
    ],
  ])('installing again: %s', (_, before, after = before) => {
    const value = { command: 'new', args: undefined, env: { A: new Default(1) } };
    const edit = jsonEdit('f', [{ path: ['odd'], value, ours: () => true }]);
    expect(edit.add(`{"odd":${before}}`, new Map())).toBe(`{"odd":${after}}`);
  });
});

test.each([undefined, '', '\n', 'a', 'a\n', 'a\r\nb\r\n', 'a\r\nb'])('a block in %j comes out again', (before) => {
  expect(roundTrip(blockEdit('f', 'x (y)', ['line']), before).split(/\r?\n/)).toContain('line');
});

describe('on disk', () => {
  test.each([
    ['{\n"a": 1\n"b": 2}', 'does not parse (line 3)'],
    ['{"hooks": {"Stop": "none"}}', '"hooks.Stop"'],
    ['[]', 'wrong kind of value'],
    ['{"servers": {"odd": {"command": "theirs"}}}', `is not odd's`],
    [Buffer.from('\uFEFF{}', 'utf16le'), 'not UTF-8'],
  ])('%s is reported, and no file is touched', (content, cause) => {
    const { project } = ownSandbox();
    const [first, bad] = ['first.json', 'bad.json'].map((name) => path.join(project, name));
    fs.writeFileSync(bad, content);
    expect(() => apply({ add: [settings(first), settings(bad)] })).toThrow(cause);
    expect(fs.existsSync(first)).toBe(false);
    expect(fs.readFileSync(bad)).toEqual(Buffer.from(content));
  });

  test('folders that we made are removed, and an empty one that we found stays', () => {
    const { project } = ownSandbox();
    fs.mkdirSync(path.join(project, 'found'));
    const edits = ['found/made/a', 'made/deep/b'].map((file) => fileEdit(path.join(project, file), 'ours', () => true));
    apply({ add: edits });
    expect(apply({ add: edits })).toEqual([]);
    apply({ remove: edits });
    expect(fs.readdirSync(project)).toEqual(['.git', 'found']);
    expect(fs.readdirSync(path.join(project, 'found'))).toEqual([]);
  });

  test('a linked settings file stays a link, with its mode', () => {
    const { project, home } = ownSandbox();
    const [link, target] = [path.join(project, 'settings.json'), path.join(home, 'dotfile.json')];
    fs.writeFileSync(target, '{"a":1}', { mode: 0o640 });
    fs.symlinkSync(target, link);
    apply({ add: [settings(link)] });
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    expect(fs.statSync(target).mode & 0o777).toBe(0o640);
    expect(fs.readFileSync(target, 'utf8')).toContain('"odd"');
  });

  test('a file of ours that has become a link is emptied, and the link stays', () => {
    const { project, home } = ownSandbox();
    const [link, target] = [path.join(project, 'settings.json'), path.join(home, 'dotfile.json')];
    apply({ add: [settings(link)] });
    fs.renameSync(link, target);
    fs.symlinkSync(target, link);
    apply({ remove: [settings(link)] });
    expect([fs.readlinkSync(link), fs.readFileSync(target, 'utf8')]).toEqual([target, '{}\n']);
  });

  test('a link to a file that is not there yet stays a link', () => {
    const { project, home } = ownSandbox();
    const [link, target] = [path.join(project, 'settings.json'), path.join(home, 'dotfiles/settings.json')];
    fs.symlinkSync(target, link);
    apply({ add: [settings(link)] });
    expect([fs.readlinkSync(link), fs.readFileSync(target, 'utf8')]).toEqual([target, expect.stringContaining('odd')]);
  });

  test('a link that git tracks is not followed out of the repository', () => {
    const sandbox = ownSandbox();
    fs.symlinkSync(sandbox.home, path.join(sandbox.project, 'folder'));
    sandbox.run(['git', 'add', '.']);
    const plan = { add: [settings(path.join(sandbox.project, 'folder/settings.json'))] };
    expect(() => apply(plan, sandbox.project)).toThrow('came with the repository');
    expect(fs.existsSync(path.join(sandbox.home, 'settings.json'))).toBe(false);
  });

  test('what the host saves while we write is kept', () => {
    const file = path.join(ownSandbox().project, 'settings.json');
    const edit = settings(file);
    let rounds = 0;
    function add(text, empties) {
      if (++rounds === 2) fs.writeFileSync(file, '{"saved":1}');
      return edit.add(text, empties);
    }
    apply({ add: [{ ...edit, add }] });
    expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toMatchObject({ saved: 1, servers: { odd: server.value } });
  });

  test('git ignores our file in a worktree, until it is removed there', () => {
    const sandbox = ownSandbox();
    const worktree = path.join(sandbox.base, 'other tree');
    sandbox.run(['git', 'commit', '--allow-empty', '--message', 'Start']);
    sandbox.run(['git', 'worktree', 'add', '-b', 'other', worktree]);
    const exclusion = (folder) =>
      excludeEdits([{ file: path.join(folder, '[a]', 'ours') }], placeAt(folder, 'project'));
    const [main, linked] = [sandbox.project, worktree].map(exclusion);
    const ignored = () => sandbox.run(['git', 'check-ignore', '[a]/ours'], { cwd: worktree }).status === 0;
    apply({ add: [...main, ...linked] });
    apply({ remove: main });
    expect(ignored()).toBe(true);
    apply({ remove: linked });
    expect(ignored()).toBe(false);
    expect(exclusion(sandbox.home)).toEqual([]);
  });

  test('a shell line keeps each argument as it is', () => {
    const words = ["it's", 'a b', '$HOME', '`id`', ''];
    const { stdout } = ownSandbox().run(['sh', '-c', shellLine(['printf', '%s\\n', ...words])]);
    expect(stdout).toBe(`${words.join('\n')}\n`);
  });
});

describe('config.toml', () => {
  const edit = (dataFolder = '/odd "x"', more = {}) =>
    serverEdit('f', { ...serverLaunch({ scope: 'project', platform: 'linux', dataFolder }, 'codex'), ...more });

  test('any file comes back byte for byte', () => {
    const lines = fc.subarray(['# mine', 'model = "m"', '', '[mcp_servers.other]', 'command = "c" # why', '', '# end']);
    const property = fc.property(
      lines,
      fc.constantFrom('\n', '\r\n'),
      fc.nat(2),
      fc.boolean(),
      (some, eol, ends, bom) => {
        const before = (bom ? '\uFEFF' : '') + some.join(eol) + eol.repeat(ends);
        const empties = new Map();
        const installed = edit().add(before, empties);
        expect(readToml(installed).ok).toBe(true);
        expect(edit().add(installed, empties)).toBe(installed);
        expect(edit('/moved').remove(edit('/moved').add(installed, empties), empties)).toBe(before);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('installing again keeps what the user added to our table or changed in it', () => {
    const ours = { env_vars: ['A', 'B'], required: new Default(true), gone: undefined, added: true };
    const theirs = 'env_vars = ["MINE", "A"] # why\nrequired = false\ngone = 1\ntool_timeout_sec = 9 # slow\n';
    const after = 'env_vars = ["MINE","A","B"] # why\nrequired = false\ntool_timeout_sec = 9 # slow\nadded = true\n';
    expect(edit('/new', ours).add(edit('/old').add('') + theirs)).toBe(edit('/new').add('') + after);
  });

  test("what Codex adds later stays, but for our own server's tables", () => {
    const later =
      '\n[mcp_servers.odd.tools.odd_track]\napproval_mode = "approve"\n\n[hooks.state.a]\ntrusted_hash = "h"\n';
    const installed = edit().add('model = "m"\n', new Map());
    expect(edit().remove(installed + later, new Map())).toBe('model = "m"\n\n[hooks.state.a]\ntrusted_hash = "h"\n');
  });

  test.each([
    ['model = "m"\nmodel = "n"\n', 'does not parse (line 2)'],
    ['[mcp_servers.odd]\ncommand = "theirs"\n', "is not odd's"],
    ['mcp_servers = { other = { command = "c" } }\n', '"mcp_servers"'],
  ])('%j is reported, and nothing is written', (text, cause) => {
    const sandbox = ownSandbox();
    sandbox.write('../home/.codex/config.toml', text);
    expect(sandbox.odd(['init', 'codex'])).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    expect(fs.readdirSync(path.join(sandbox.home, '.codex'))).toEqual(['config.toml']);
    expect(sandbox.read('../home/.codex/config.toml')).toBe(text);
  });
});
