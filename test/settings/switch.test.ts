import fc from 'fast-check';
import { getStaticTOMLValue, parseTOML } from 'toml-eslint-parser';
import { expect, test } from 'vitest';
import { withFlowEnabled } from '../../src/settings/switch.ts';

test.each([
  ['', '[flows.odd]\nenabled = false\n'],
  ['\ufeff', '\ufeff[flows.odd]\nenabled = false\n'],
  ['model = "big"', 'model = "big"\n\n[flows.odd]\nenabled = false\n'],
  ['# mine\r\n', '# mine\r\n\r\n[flows.odd]\r\nenabled = false\r\n'],
  ['\ufeff# 😀\r\n[flows.odd]\r\nenabled  =true # x', '\ufeff# 😀\r\n[flows.odd]\r\nenabled  =false # x'],
  ['"flows".odd.\'enabled\' = "On"', '"flows".odd.\'enabled\' = false'],
  ['flows.odd.enabled = "off"', 'flows.odd.enabled = "off"'],
  ['flows.odd.enabled = "maybe"', 'flows.odd.enabled = false'],
  ['[flows.odd] # gate\n[a]', '[flows.odd] # gate\nenabled = false\n[a]'],
  ['[flows.odd]\n  files = [\n] # none', '[flows.odd]\n  files = [\n] # none\n  enabled = false'],
  ['flows.odd.files = []\n[a]\n', 'flows.odd.files = []\nflows.odd.enabled = false\n[a]\n'],
  ['[flows]\nodd.files = []\n', '[flows]\nodd.files = []\nodd.enabled = false\n'],
  ['[flows]\nodd = {}', '[flows]\nodd = {enabled = false}'],
  ['flows = { language = "es" }', 'flows = { language = "es", odd.enabled = false }'],
])('%j becomes %j', (before, text) => expect(withFlowEnabled(before, 'odd', false)).toEqual({ ok: true, text }));

test.each(['enabled = False', 'flows = 1', '[flows]\nodd = true', '[[flows.odd]]', 'flows.odd.enabled.a = 1'])(
  '%j is refused',
  (text) => expect(withFlowEnabled(text, 'odd', false)).toEqual({ ok: false }),
);

const pairs = fc.shuffledSubarray(['enabled = true', 'files = [ "a", ]', '"x y"\t=\t\'enabled = true\'']);
const flowsTable = fc.tuple(pairs, fc.constantFrom('odd', '"goal"', 'tdd')).chain(([lines, flow]) =>
  fc.constantFrom(
    [`[flows.${flow}]`, ...lines],
    [`[ flows . ${flow} ]`, ...lines.map((line) => `\t${line}`), '[flows]', 'language = "es"'],
    ['[flows]', ...lines.map((line) => `${flow}.${line}`)],
    lines.map((line) => `flows.${flow}.${line}`),
    ['[flows]', `${flow} = { ${lines.join(', ')} }`],
    [`flows = {${flow} = {${lines.join(',')}}}`],
    [`flows = { ${lines.map((line) => `${flow}.${line}`).join(', ')} }`],
  ),
);
const file = fc
  .record({
    bom: fc.constantFrom('', '\ufeff'),
    before: fc.subarray(['# año 😀', 'model = "big"', 'note = """\n[flows.odd]\nenabled = true\n"""']),
    flows: flowsTable,
    after: fc.constantFrom([], ['[provider]', 'enabled = true'], ['[[mcp]]', 'enabled = false', '']),
    comment: fc.constantFrom('', ' # enabled = true'),
    eol: fc.constantFrom('\n', '\r\n'),
  })
  .map(({ bom, before, flows, after, comment, eol }) => {
    return (
      bom +
      [...before, ...flows, ...after]
        .map((line) => line + comment)
        .join('\n')
        .replaceAll('\n', eol)
    );
  });

const parsed = (text) => getStaticTOMLValue(parseTOML(text.replace('\ufeff', '')));

/** What `before` loses on its way to `after`, between their common start and end. */
function removed(before, after) {
  let start = 0;
  while (start < before.length && before[start] === after[start]) start++;
  let end = 0;
  while (end < before.length - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.slice(start, before.length - end);
}

test('switching a flow changes that key alone, and removes nothing but its old value', () => {
  const property = fc.property(file, fc.constantFrom('odd', 'goal'), fc.boolean(), (before, flow, enabled) => {
    const { text } = withFlowEnabled(before, flow, enabled);
    const old = parsed(before);
    expect(parsed(text)).toEqual({ ...old, flows: { ...old.flows, [flow]: { ...old.flows?.[flow], enabled } } });
    expect(removed(before, text)).toBe(old.flows?.[flow]?.enabled && !enabled ? 'tru' : '');
    if (before.includes('\r')) expect(text).not.toMatch(/[^\r]\n/);
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});
