import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../src/hosts/install/apply.ts';
import { added, removed } from '../../src/hosts/install/file-edit.ts';
import { excludeEdits } from '../../src/hosts/install/git.ts';
import { jsonEdit } from '../../src/hosts/install/json.ts';
import { shellLine } from '../../src/hosts/install/place.ts';
import { blockEdit, fileEdit } from '../../src/hosts/install/text.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

const hook = (version) => ({
  path: ['hooks', 'Stop'],
  listed: true,
  value: { odd: version },
  ours: (found) => found?.odd,
});
const server = { path: ['servers', 'odd'], value: { command: 'node', args: ['a b'] } };
const settings = (file = 'settings.json') => jsonEdit(file, [hook(1), server]);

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
    expect(() => applyEdits([settings(first), settings(bad)], 'install', 'en')).toThrow(cause);
    expect(fs.existsSync(first)).toBe(false);
    expect(fs.readFileSync(bad)).toEqual(Buffer.from(content));
  });

  test('folders that we made are removed, and an empty one that we found stays', () => {
    const { project } = ownSandbox();
    fs.mkdirSync(path.join(project, 'found'));
    const edits = ['found/made/a', 'made/deep/b'].map((file) => fileEdit(path.join(project, file), 'ours', () => true));
    applyEdits(edits, 'install', 'en');
    expect(applyEdits(edits, 'install', 'en')).toEqual([]);
    applyEdits(edits, 'remove', 'en');
    expect(fs.readdirSync(project)).toEqual(['.git', 'found']);
    expect(fs.readdirSync(path.join(project, 'found'))).toEqual([]);
  });

  test('a linked settings file stays a link, with its mode', () => {
    const { project, home } = ownSandbox();
    const [link, target] = [path.join(project, 'settings.json'), path.join(home, 'dotfile.json')];
    fs.writeFileSync(target, '{"a":1}', { mode: 0o640 });
    fs.symlinkSync(target, link);
    applyEdits([settings(link)], 'install', 'en');
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    expect(fs.statSync(target).mode & 0o777).toBe(0o640);
    expect(fs.readFileSync(target, 'utf8')).toContain('"odd"');
  });

  test('a file of ours that has become a link is emptied, and the link stays', () => {
    const { project, home } = ownSandbox();
    const [link, target] = [path.join(project, 'settings.json'), path.join(home, 'dotfile.json')];
    applyEdits([settings(link)], 'install', 'en');
    fs.renameSync(link, target);
    fs.symlinkSync(target, link);
    applyEdits([settings(link)], 'remove', 'en');
    expect([fs.readlinkSync(link), fs.readFileSync(target, 'utf8')]).toEqual([target, '{}\n']);
  });

  test('git ignores our file in a worktree, until it is removed there', async () => {
    const sandbox = ownSandbox();
    const worktree = path.join(sandbox.base, 'other tree');
    sandbox.run(['git', 'commit', '--allow-empty', '--message', 'Start']);
    sandbox.run(['git', 'worktree', 'add', '-b', 'other', worktree]);
    const [main, linked] = await Promise.all(
      [sandbox.project, worktree].map((folder) => excludeEdits(folder, [path.join(folder, '[a]', 'ours')])),
    );
    const ignored = () => sandbox.run(['git', 'check-ignore', '[a]/ours'], { cwd: worktree }).status === 0;
    applyEdits([...main, ...linked], 'install', 'en');
    applyEdits(main, 'remove', 'en');
    expect(ignored()).toBe(true);
    applyEdits(linked, 'remove', 'en');
    expect(ignored()).toBe(false);
    expect(await excludeEdits(sandbox.home, [path.join(sandbox.home, 'ours')])).toEqual([]);
  });

  test('a shell line keeps each argument as it is', () => {
    const words = ["it's", 'a b', '$HOME', '`id`', ''];
    const { stdout } = ownSandbox().run(['sh', '-c', shellLine(['printf', '%s\\n', ...words])]);
    expect(stdout).toBe(`${words.join('\n')}\n`);
  });
});
