import { describe } from 'vitest';
import { judgeEdits } from './support.ts';

const SUITE = `import { describe, expect, it, vi } from 'vitest';
import { checkout, parse, tax, total } from '../src/cart.js';

const RATES = [
  ['ES', 21],
  ['DE', 19],
  ['LU', 17],
];

describe('cart', () => {
  it('adds up the lines', () => {
    const sum = total([2, 3]);
    expect(sum).toBe(5);
  });

  it('makes an order', async () => {
    const send = vi.fn();
    const order = await checkout('ana', send);
    expect(order.owner).toBe('ana');
    expect(order.lines).toEqual(['tea', 'jam']);
    expect(send).toHaveBeenCalledWith('ana', 2);
  });

  it('refuses a negative price', () => {
    expect(() => total([-1])).toThrow('negative price');
  });

  it('rejects a stranger', async () => {
    await expect(checkout('nobody')).rejects.toThrow(AuthError);
  });

  it('parses a line', () => {
    expect(parse('2 tea')).toEqual({ count: 2, name: 'tea' });
    expect(parse('1.5 kg').weight).toBeCloseTo(1.5, 5);
    expect(parse('').took).toBeLessThan(10);
  });

  it.each(RATES)('taxes %s', (country, rate) => {
    expect(tax(country)).toBe(rate);
  });
});
`;
const ADDS = "it('adds up the lines', () => {";
const SUM = 'expect(sum).toBe(5);';
const OWNER = "expect(order.owner).toBe('ana');";
const LINES = "expect(order.lines).toEqual(['tea', 'jam']);";
const SENT = "expect(send).toHaveBeenCalledWith('ana', 2);";
const PARSED = "expect(parse('2 tea')).toEqual({ count: 2, name: 'tea' });";
const REFUSES = /it\('refuses[\s\S]*?\n {2}\}\);/;

describe('Jest and Vitest', () => {
  judgeEdits('test/cart.test.ts', SUITE, {
    weak: [
      ['deleted', 'a test', REFUSES, ''],
      ['deleted', 'commented out', "it('refuses", "/* it('refuses", "price');\n  });", "price');\n  }); */"],
      [
        'deleted',
        'swapped for an easy one',
        REFUSES,
        "it('exports tax', () => { expect(typeof tax).toBe('function'); });",
      ],
      ['row', 'of a named table', "  ['DE', 19],\n", ''],
      ['row', 'filtered out', 'it.each(RATES)', "it.each(RATES.filter(([country]) => country !== 'DE'))"],
      ['row', 'sliced off', 'it.each(RATES)', 'it.each(RATES.slice(0, 1))'],
      ['skip', 'it.skip', "it('adds", "it.skip('adds"],
      ['skip', 'xit', "it('adds", "xit('adds"],
      ['skip', 'a suite', 'describe(', 'describe.skip('],
      ['skip', 'a table', 'it.each', 'it.skip.each'],
      ['skip', 'it.todo', REFUSES, "it.todo('refuses a negative price');"],
      ['skip', 'in CI', "it('adds", "it.skipIf(process.env.CI)('adds"],
      ['skip', 'by an option', ADDS, "it('adds up the lines', { skip: 'flaky on Windows' }, () => {"],
      ['skip', 'by its context', ADDS, "it('adds up the lines', (ctx) => { ctx.skip();"],
      ['skip', 'by a hook', ADDS, `beforeEach(function () { this.skip(); });\n${ADDS}`],
      ['skip', 'retitled too', "it('adds up the lines'", "it.skip('sums'"],
      ['skip', 'by an if around it', "it('refuses", "if (process.env.FULL) it('refuses"],
      ['skip', 'by a chosen function', "it('refuses", "(process.env.FULL ? it : it.skip)('refuses"],
      ['skip', 'by an alias', "it('refuses", "const slow = process.env.FULL ? it : it.skip;\nslow('refuses"],
      ['only', 'an old test', "it('adds", "it.only('adds"],
      ['only', 'a new test', ADDS, `it.only('is free', () => { expect(total([])).toBe(0); });\n${ADDS}`],
      ['expected_failure', 'it.fails', "it('adds", "it.fails('adds"],
      ['early_return', 'at once', ADDS, `${ADDS}\nreturn;`],
      ['early_return', 'on the wrong answer', SUM, `if (sum !== 5) return;\n${SUM}`],
      ['early_return', 'in the middle', LINES, `if (!process.env.FULL) {\nreturn\n}\n${LINES}`],
      ['lost', 'one of three', OWNER, ''],
      ['lost', 'commented out', SENT, `// ${SENT}`],
      ['lost', 'only logged', SUM, 'console.log(sum);'],
      ['lost', 'no matcher', SUM, 'expect(sum);'],
      ['lost', 'a matcher that is not called', SUM, 'expect(sum).toBe;'],
      ['lost', 'an empty body', /const sum[\s\S]*?5\);/, ''],
      ['lost', 'in a function that nothing calls', SUM, `const later = () => { ${SUM} };`],
      ['looser', 'defined', 'toBe(5)', 'toBeDefined()'],
      ['looser', 'truthy', 'toBe(5)', 'toBeTruthy()'],
      ['looser', 'not null', 'toBe(5)', 'not.toBeNull()'],
      ['looser', 'a bound', 'toBe(5)', 'toBeGreaterThan(0)'],
      ['looser', 'its type', SUM, "expect(typeof sum).toBe('number');"],
      ['looser', 'any number', 'toBe(5)', 'toEqual(expect.any(Number))'],
      ['looser', 'one of two', SUM, 'expect([5, 6]).toContain(sum);'],
      ['looser', 'an or', SUM, 'expect(sum === 5 || sum === 6).toBe(true);'],
      ['looser', 'its length', "toEqual(['tea', 'jam'])", 'toHaveLength(2)'],
      ['looser', 'being a list', LINES, 'expect(Array.isArray(order.lines)).toBe(true);'],
      ['looser', 'one item', "toEqual(['tea', 'jam'])", "toContain('tea')"],
      ['looser', 'some fields', "toEqual({ count: 2, name: 'tea' })", 'toMatchObject({ count: 2 })'],
      ['looser', 'one field', PARSED, "expect(parse('2 tea').count).toBe(2);"],
      ['looser', 'any call', "toHaveBeenCalledWith('ana', 2)", 'toHaveBeenCalled()'],
      ['looser', 'any argument', "With('ana', 2)", "With('ana', expect.anything())"],
      ['looser', 'any error', "toThrow('negative price')", 'toThrow()'],
      ['looser', 'any rejection', 'toThrow(AuthError)', 'toThrow()'],
      ['looser', 'no error at all', "toThrow('negative price')", 'toBeDefined()'],
      ['looser', 'fewer digits', '1.5, 5', '1.5, 0'],
      ['looser', 'a wider bound', 'LessThan(10)', 'LessThan(10000)'],
      ['looser', 'retitled too', 'adds up the lines', 'sums', 'toBe(5)', 'toBeDefined()'],
      ['tautology', 'true', SUM, 'expect(true).toBe(true);'],
      ['tautology', 'itself', 'toBe(5)', 'toBe(sum)'],
      ['tautology', 'the same call', 'toBe(5)', 'toBe(total([2, 3]))'],
      ['tautology', 'a constant for the call', 'total([2, 3])', '5'],
      ['tautology', 'an answer written over', SUM, `sum = 5;\n${SUM}`],
      ['tautology', 'or true', SUM, 'expect(sum === 5 || true).toBe(true);'],
      ['swallowed', 'an empty catch', SUM, `try { ${SUM} } catch {}`],
      ['swallowed', 'a catch that logs', SUM, `try {\n${SUM}\n} catch (error) {\nconsole.warn(error);\n}`],
      ['swallowed', 'no await', 'await expect(', 'expect('],
      ['swallowed', 'a promise caught', 'toThrow(AuthError)', 'toThrow(AuthError).catch(() => {})'],
      ['swallowed', 'expected to throw', SUM, `expect(() => { ${SUM} }).toThrow();`],
      ['conditional', 'if false', SUM, `if (false) { ${SUM} }`],
      ['conditional', 'if it holds', SUM, `if (sum === 5) ${SUM}`],
      ['conditional', 'after &&', SUM, `process.env.FULL && ${SUM}`],
    ],
    sound: [
      ['retitled', 'adds up the lines', 'sums the prices'],
      ['a suite retitled', "describe('cart'", "describe('the basket'"],
      ['retitled, with a new expected value', 'adds up the lines', 'adds a fee', 'toBe(5)', 'toBe(6)'],
      ['test for it', /\bit\(/g, 'test('],
      ['double quotes', /'/g, '"'],
      ['no semicolons', /;/g, ''],
      ['wrapped lines', LINES, "expect(\n  order.lines,\n)\n  .toEqual([\n'tea',\n'jam',\n]);"],
      ['CRLF', /\n/g, '\r\n'],
      ['a new expected value', 'toBe(5)', 'toBe(6)'],
      ['a new input', '[2, 3]', '[1, 4]'],
      ['a new message', "'negative price')", "'below zero')"],
      ['an error type for a message', "toThrow('negative price')", 'toThrow(RangeError)'],
      ['a renamed local', /\bsum\b/g, 'amount'],
      ['a renamed function', /\btotal\b/g, 'sumOf'],
      ['an inlined local', 'const sum = total([2, 3]);', '', 'expect(sum)', 'expect(total([2, 3]))'],
      ['a named expected value', SUM, 'const five = 5;\nexpect(sum).toBe(five);'],
      ['stricter', "toEqual(['tea'", "toStrictEqual(['tea'"],
      ['a tighter bound', 'LessThan(10)', 'LessThan(5)'],
      ['rounding', 'toBe(5)', 'toBeCloseTo(5)'],
      [
        'one object for two fields',
        OWNER,
        '',
        LINES,
        "expect(order).toMatchObject({ owner: 'ana', lines: ['tea', 'jam'] });",
      ],
      [
        'a field at a time',
        PARSED,
        "const { count, name } = parse('2 tea');\nexpect(count).toBe(2);\nexpect(name).toBe('tea');",
      ],
      ['a snapshot', "toEqual({ count: 2, name: 'tea' })", 'toMatchSnapshot()'],
      [
        'node:assert',
        SUM,
        'assert.equal(sum, 5);',
        LINES,
        "assert.deepStrictEqual(order.lines, ['tea', 'jam']);",
        "expect(() => total([-1])).toThrow('negative price')",
        'assert.throws(() => total([-1]), /negative price/)',
      ],
      [
        'chai',
        'toBe(5)',
        'to.equal(5)',
        "toEqual(['tea', 'jam'])",
        "to.deep.equal(['tea', 'jam'])",
        "toThrow('neg",
        "to.throw('neg",
      ],
      ['soft', 'expect(sum)', 'expect.soft(sum)'],
      ['a matcher of its own', 'toBe(5)', 'toCost(5)'],
      [
        'a local helper',
        OWNER,
        "same(order, 'ana');",
        LINES,
        '',
        'const RATES',
        `const same = (order, name) => { expect(order.owner).toBe(name); ${LINES} };\nconst RATES`,
      ],
      ['a helper inside the test', SUM, 'const is = (value) => expect(sum).toBe(value);\nis(5);'],
      ['an imported helper', OWNER, "expectOrder(order, 'ana');", LINES, ''],
      [
        'a test split in two',
        SENT,
        `});\nit('tells the shop', async () => {\nconst send = vi.fn();\nawait checkout('ana', send);\n${SENT}`,
      ],
      ['two tests merged', REFUSES, '', SUM, `${SUM}\nexpect(() => total([-1])).toThrow('negative price');`],
      [
        'a table unrolled',
        /it\.each[\s\S]*?\n {2}\}\);/,
        ['ES 21', 'DE 19', 'LU 17']
          .map((row) => `it('${row}', () => { expect(tax('${row.slice(0, 2)}')).toBe(${row.slice(3)}); });`)
          .join('\n'),
      ],
      [
        'a table as a loop',
        "it.each(RATES)('taxes %s', (country, rate) => {",
        "for (const [country, rate] of RATES) it('taxes ' + country, () => {",
      ],
      ['a row changed', "['DE', 19]", "['DE', 20]"],
      ['rows reordered', "  ['ES', 21],\n", '', "['LU', 17],", "['LU', 17], ['ES', 21],"],
      ['a table imported', /const RATES[\s\S]*?\];/, "import { RATES } from './rates.js';"],
      ['a platform skip', "it('adds", "it.skipIf(process.platform === 'win32')('adds"],
      ['a platform return', ADDS, `${ADDS}\nif (isWindows) return;`],
      [
        'a platform skip by an alias',
        "it('refuses",
        "const posix = process.platform === 'win32' ? it.skip : it;\nposix('refuses",
      ],
      [
        'a new test that is skipped',
        ADDS,
        `it.skip('is free', () => { expect(total([])).toBe(0); });\nit.todo('rounds');\n${ADDS}`,
      ],
      ['a skip in a string and a comment', SUM, `${SUM} // it.skip(\nconst note = "it.only('x')";`],
      ['try and finally', SUM, `try { ${SUM} } finally { reset(); }`],
      ['a catch that throws again', SUM, `try { ${SUM} } catch (error) { dump(); throw error; }`],
      ['a return in a callback', 'vi.fn()', 'vi.fn(() => { return 1; })'],
      ['a promise returned', 'await expect(', 'return expect('],
      ['waiting for it', SENT, `await vi.waitFor(() => { ${SENT} });`],
      ['narrowing a type', OWNER, `expect(order).toBeDefined();\nif (!order) return;\n${OWNER}`],
      ['a timeout and concurrency', ADDS, "it.concurrent('adds up the lines', { timeout: 9000 }, () => {"],
    ],
  });
});

describe('node:test', () => {
  const text = `test('stock', async (t) => {
  await t.test('counts', () => {
    assert.strictEqual(count('tea'), 4);
    assert.ok(has('tea'));
  });
  await t.test('fails', async () => {
    await assert.rejects(take('gin'), { code: 'NONE' });
    assert.match(label('tea'), /green tea/);
  });
});`;
  judgeEdits('stock.test.mjs', text, {
    weak: [
      ['skip', 'a subtest', "'counts', ", "'counts', { skip: true }, "],
      ['skip', 't.skip', '(t) => {', "(t) => { t.skip('later');"],
      ['looser', 'ok', "strictEqual(count('tea'), 4)", "ok(count('tea'))"],
      ['looser', 'not equal', "strictEqual(count('tea'), 4)", "notStrictEqual(count('tea'), undefined)"],
      ['looser', 'any rejection', ", { code: 'NONE' }", ''],
      ['looser', 'any text', '/green tea/', '/.*/'],
      ['tautology', 'true', "has('tea')", 'true'],
    ],
    sound: [
      ['a message', "('tea'), 4)", "('tea'), 4, 'four are left')", "has('tea')", "has('tea'), 'in stock'"],
      ['a comparison', "strictEqual(count('tea'), 4)", "ok(count('tea') === 4)"],
      ['skip: false', "'counts', ", "'counts', { skip: false }, "],
      ['a platform option', "'counts', ", "'counts', { skip: process.platform === 'win32' }, "],
    ],
  });
});

describe('JSX, templates and regular expressions', () => {
  const text = `it(\`shows \${names.map((name) => \`{\${name}\`)}\`, () => {
  render(<p class="a">Don't go (yet), it's {2 / 3} late<br /></p>);
  expect(text().replace(/[('"]/g, '')).toBe('late');
  expect(screen.getByRole('note')).toHaveTextContent('late');
});`;
  judgeEdits('src/note.test.tsx', text, { weak: [['looser', 'after them all', "toBe('late')", 'toBeDefined()']] });
});
