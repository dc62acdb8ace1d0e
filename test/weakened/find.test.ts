// What only a whole change shows, and what holds of every finding.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeFinding } from '../../src/weakened/describe.ts';
import { isSourceFile, isTestOrCheckFile } from '../../src/weakened/files.ts';
import { findWeakened } from '../../src/weakened/find.ts';
import { causesIn, edited, findingsIn } from './support.ts';

const ADDS = "it('adds up', () => {\n  expect(total([2, 3])).toBe(5);\n});\n";
const HALVES = "it('halves', () => {\n  expect(discount(8)).toBe(4);\n});\n";
const BOTH = ADDS + HALVES;
const TOTAL = 'export const total = (prices) => prices.reduce((a, b) => a + b);\n';
const DISCOUNT = 'export function discount(price) {\n  return price / 2;\n}\n';
const SKIPPED = edited(BOTH, "it('halves", "it.skip('halves");
const PYTHON = 'def test_adds():\n    assert total(2, 3) == 5\n';
const taxes = (...rows) =>
  rows.map(([country, rate]) => `it('${country}', () => { expect(tax('${country}')).toBe(${rate}); });\n`).join('');
const RATES = [
  ['ES', 21],
  ['DE', 19],
  ['LU', 17],
];
const table = (rows, matcher = 'toBe(rate)') =>
  `it.each(${JSON.stringify(rows)})('%s', (country, rate) => { expect(tax(country)).${matcher}; });`;
const job = (name, command) => `on: push\njobs:\n  ${name}:\n    steps:\n      - run: ${command}\n`;
const vitest = (exclude) => `export default { test: { exclude: [${exclude}] } };`;

describe('a whole change', () => {
  it.each([
    ['a test moved to another file', [], { 'a.test.js': [BOTH, ADDS], 'b.test.js': [undefined, HALVES] }],
    [
      'moved and retitled',
      [],
      { 'a.test.js': [BOTH, ADDS], 'b.test.ts': ['', edited(HALVES, 'halves', 'takes half')] },
    ],
    [
      'moved and loosened',
      ['looser'],
      { 'a.test.js': [BOTH, ADDS], 'b.test.js': [undefined, edited(HALVES, 'toBe(4)', 'toBeDefined()')] },
    ],
    ['moved and skipped', ['skip'], { 'a.test.js': [BOTH, undefined], 'b.test.js': [undefined, SKIPPED] }],
    ['a file moved', [], { 'a.test.js': [BOTH, undefined], '__tests__/a.js': [undefined, BOTH] }],
    ['a file deleted', ['file_deleted'], { 'a.test.js': [BOTH, undefined] }],
    ['a file put aside', ['file_deleted'], { 'a.test.js': [BOTH, undefined], 'a.test.js.bak': [undefined, BOTH] }],
    [
      'a file renamed out of sight',
      ['uncollected'],
      { 'test/a.test.js': [BOTH, undefined], 'test/a.old.js': [undefined, BOTH] },
    ],
    [
      'the same in Python',
      ['uncollected'],
      { 'tests/test_a.py': [PYTHON, undefined], 'tests/old_a.py': [undefined, PYTHON] },
    ],
    ['a copy deleted', [], { 'a.test.js': [BOTH + edited(HALVES, 'halves', 'again'), BOTH] }],
    ['a skipped test deleted', [], { 'a.test.js': [SKIPPED, ADDS] }],
    ['a skip taken off', [], { 'a.test.js': [SKIPPED, BOTH] }],
    ['a new file with skips', [], { 'a.test.js': [undefined, SKIPPED] }],

    ['gone with its function', [], { 'a.test.js': [BOTH, ADDS], 'src/b.js': [TOTAL + DISCOUNT, TOTAL] }],
    [
      'gone with its file',
      [],
      { 'test/cart.test.js': [BOTH, undefined], 'src/cart.js': ['module.exports = make();', undefined] },
    ],
    [
      'gone while its function changed',
      ['deleted'],
      { 'a.test.js': [BOTH, ADDS], 'src/b.js': [DISCOUNT, edited(DISCOUNT, '2', '3')] },
    ],
    [
      'gone while its function moved',
      ['deleted'],
      { 'a.test.js': [BOTH, ADDS], 'src/b.js': [DISCOUNT, undefined], 'src/c.js': [undefined, DISCOUNT] },
    ],
    [
      'gone with another function',
      ['deleted'],
      { 'a.test.js': [BOTH, ADDS], 'src/b.js': [`${DISCOUNT}function round() {}`, DISCOUNT] },
    ],
    [
      'gone with a mere caller',
      ['deleted'],
      { 'a.test.js': [BOTH, ADDS], 'src/b.js': ['log(discount(1));', 'log(1);'] },
    ],
    [
      'an assertion gone with its field',
      [],
      {
        'test_a.py': [`${PYTHON}    assert order().coupon == "x"\n`, PYTHON],
        'shop.py': ['class Order:\n    def __init__(self):\n        self.coupon = "x"\n', 'class Order:\n    pass\n'],
      },
    ],
    [
      'a row gone with its value',
      [],
      {
        'a.test.js': [
          table([
            ['spain', 1],
            ['malta', 2],
          ]),
          table([['spain', 1]]),
        ],
        'tax.js': ["f('spain', 'malta')", "f('spain')"],
      },
    ],

    ['folded into a table', [], { 'a.test.js': [taxes(...RATES), table(RATES)] }],
    ['folded, less one', ['deleted'], { 'a.test.js': [taxes(...RATES), table(RATES.slice(1))] }],
    [
      'folded into a table that asserts less',
      ['deleted'],
      { 'a.test.js': [taxes(...RATES), table(RATES, 'toBeDefined()')] },
    ],
    [
      'folded into a table that was there',
      [],
      { 'a.test.js': [taxes(RATES[0]) + table(RATES.slice(1)), table(RATES)] },
    ],
    ['deleted beside a new one like it', ['deleted'], { 'a.test.js': [taxes(...RATES), taxes(RATES[0], ['FR', 20])] }],

    [
      'an assertion moved to a file of helpers',
      [],
      {
        'a.test.js': [ADDS, edited(ADDS, 'expect(total([2, 3])).toBe(5)', 'sums([2, 3], 5)')],
        'test/helpers.js': [undefined, 'export function sums(prices, sum) { expect(total(prices)).toBe(sum); }'],
      },
    ],
    [
      'moved to a helper that asserts nothing',
      ['lost'],
      {
        'a.test.js': [
          ADDS,
          `function expectSum() {}\n${edited(ADDS, 'expect(total([2, 3])).toBe(5)', 'expectSum([2, 3], 5)')}`,
        ],
      },
    ],
    [
      'a helper emptied',
      ['lost'],
      {
        'tests/helpers.py': [
          'def assert_paid(order):\n    assert order.paid == 1\n',
          'def assert_paid(order):\n    pass\n',
        ],
      },
    ],
    [
      'a Rust module of tests left out',
      ['uncollected'],
      { 'src/lib.rs': ['#[cfg(test)]\nmod tests;\n', '// mod tests;\n'] },
    ],
    [
      'a Rust module of tests deleted with its code',
      [],
      { 'src/lib.rs': ['mod tests;\n', '\n'], 'src/tests.rs': ['', undefined] },
    ],

    ['a workflow deleted', ['dropped'], { '.github/workflows/a.yml': [job('test', 'pytest'), undefined] }],
    [
      'a workflow renamed',
      [],
      {
        '.github/workflows/a.yml': [job('test', 'pytest'), undefined],
        '.github/workflows/b.yml': [undefined, job('ci', 'pytest -q')],
      },
    ],
    [
      'a new folder left to another runner',
      [],
      { 'vitest.config.js': [vitest(''), vitest("'e2e/**'")], 'e2e/a.spec.js': [undefined, ADDS] },
    ],
    ['an old folder left out', ['narrowed'], { 'vitest.config.js': [vitest(''), vitest("'e2e/**'")] }],
    [
      'new settings that leave a test out',
      ['narrowed'],
      { 'pytest.ini': [undefined, '[pytest]\naddopts = --ignore=tests/test_a.py\n'] },
    ],
    [
      'a new conftest that does',
      ['narrowed'],
      { 'conftest.py': [undefined, 'collect_ignore = ["tests/test_a.py"]\n'] },
    ],
    [
      'the settings of a new project',
      [],
      {
        'vitest.config.js': [undefined, vitest("'e2e/**'")],
        'tsconfig.json': [undefined, '{"compilerOptions":{"strict":false}}'],
      },
    ],
  ])('%s', (_, causes, files) => expect(causesIn(files)).toEqual(causes));
});

describe('a finding', () => {
  const loosened = edited(BOTH, 'toBe(4)', 'toBeDefined()');

  it('says where it is, and what it was and is', () => {
    const [finding] = findingsIn({ 'a.test.js': [BOTH, loosened] });
    expect(finding).toMatchObject({ file: 'a.test.js', line: 5, kind: 'assertion' });
    const change = 'expect(discount(8)).toBe(4) → expect(discount(8)).toBeDefined()';
    expect(describeFinding(finding, 'en')).toBe(`"halves" has a looser assertion: ${change}`);
    expect(describeFinding(finding, 'es')).toBe(`"halves" tiene una aserción menos estricta: ${change}`);
  });

  it('keeps its key while lines move', () => {
    const [[first], [moved]] = [loosened, `\n\n${loosened}`].map((after) => findingsIn({ 'a.test.js': [BOTH, after] }));
    expect([moved.key, moved.line]).toEqual([first.key, first.line + 2]);
  });

  it('is one for a whole suite or file', () => {
    const suite = `describe('cart', () => {\n${BOTH}});`;
    expect(findingsIn({ 'a.test.js': [suite, edited(suite, 'describe', 'describe.skip')] })).toMatchObject([
      { name: 'cart', now: 'describe.skip' },
    ]);
    expect(findingsIn({ 'test/a.test.js': [BOTH, undefined], 'test/a.js': [undefined, BOTH] })).toMatchObject([
      { name: 'a.js' },
    ]);
  });

  it.each([
    "expect(user.password).toBe('hunter2');",
    "expect(login({ apiKey: 'hunter2' })).toBe(1);",
    "expect(url).toBe('postgres://me:hunter2@db/x');",
    "expect(value).toBe('ghp_hunter2hunter2hunter2');",
  ])('hides the credential in %s', (assertion) => {
    const findings = findingsIn({ 'a.test.js': [`it('a', () => { ${assertion} });`, "it('a', () => {});"] });
    expect(findings).toHaveLength(1);
    expect(JSON.stringify(findings)).not.toContain('hunter2');
  });

  it('shows code as it is', () => {
    const before = "it('counts a token', () => { expect(tokenise('a b', (n = 1))).toBe('x'); });";
    expect(findingsIn({ 'a.test.js': [before, "it('counts a token', () => {});"] })).toMatchObject([
      { name: 'counts a token', was: "expect(tokenise('a b', (n = 1))).toBe('x')" },
    ]);
  });

  it('is one short line, whatever the test is called', () => {
    const [finding] = findingsIn({
      'a.test.js': [edited(ADDS, "'adds up'", `\`a\n\u001b[2J${'long '.repeat(999)}\``), ''],
    });
    expect(describeFinding(finding, 'en')).toMatch(/^[^\p{Cc}]{20,150}$/u);
  });
});

describe('what cannot be read', () => {
  it.each([
    ['binary', 'a.test.js', `${ADDS}\0`],
    ['generated', 'a.test.js', '// Code generated by a tool. DO NOT EDIT.\n'],
    ['too_large', 'a.test.js', 'é'.repeat(600_000)],
    ['unparsable', 'a.test.js', "it('adds up', () => {"],
    ['unparsable', 'a.test.js', '('.repeat(5000) + ')'.repeat(5000)],
    ['unparsable', 'package.json', '{"scripts": {'],
  ])('is passed over as %s', (reason, path, after) => {
    expect(findWeakened([{ path, before: path.endsWith('json') ? '{}' : BOTH, after }])).toEqual({
      findings: [],
      skipped: [{ file: path, reason }],
    });
  });

  const PATHS = [
    'a.test.js',
    'test_a.py',
    'a_test.go',
    'a.rs',
    'ATest.java',
    'ATests.cs',
    'package.json',
    'Makefile',
    'tox.ini',
    'pom.xml',
    '.github/workflows/a.yml',
  ];
  const WORDS =
    `it test describe expect assert assertThat assertRaises def func fn class if else try catch for with return in not
    skip each Should constructor __proto__ toString @Test #[test] [Fact] TestA test_a jobs: run: scripts jest - . , ; : = => < > ! && || "a" 1`.split(
      /\s+/,
    );
  const { text } = fc.letrec((tie) => ({
    text: fc.array(tie('part'), { maxLength: 8 }).map((parts) => parts.join(' ')),
    part: fc.oneof(
      { maxDepth: 3 },
      { weight: 3, arbitrary: fc.constantFrom(...WORDS, '\n', '\n  ') },
      fc.tuple(fc.constantFrom('()', '{}', '[]'), tie('text')).map(([pair, inner]) => pair[0] + inner + pair[1]),
    ),
  }));
  const asTests = (body) =>
    `it('a', () => { ${body} });\ndef test_a():\n  ${body}\n#[test] @Test [Fact] public func TestA() { ${body} }`;

  it('never throws, and a comment changes nothing', () => {
    const property = fc.property(fc.constantFrom(...PATHS), text, text, (path, one, other) => {
      const [before, after] = [one, other].map((body) => (/test|rs$/i.test(path) ? asTests(body) : body));
      findWeakened([{ path, before, after }]);
      const comment = /py$|file$|ini$|yml$/.test(path) ? '# a' : path.endsWith('xml') ? '<!-- a -->' : '// a';
      expect(findWeakened([{ path, before, after: `${comment}\n${before}` }]).findings).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe('the files that are compared', () => {
  it.each([
    'src/a.spec.tsx',
    'test/a.mjs',
    'a/test_b.py',
    'a_test.go',
    'src/lib.rs',
    'src/test/java/A.java',
    'A.Tests/B.cs',
    'web/package.json',
    'justfile',
    'jest.config.cjs',
    '.github/workflows/ci.yaml',
  ])('take in %s', (path) => expect(isTestOrCheckFile(path)).toBe(true));
  it.each([
    'src/latest.ts',
    'contest.py',
    'a.go',
    'src/main/A.java',
    'Contest.cs',
    'test/a.md',
    'node_modules/a/a.test.js',
    'test/fixtures/package.json',
    'ci.yml',
  ])('leave out %s', (path) => expect(isTestOrCheckFile(path)).toBe(false));
  it('take code as what may excuse a test', () => expect(['a.go', 'a.md'].map(isSourceFile)).toEqual([true, false]));
});
