// Small tests that are written anew: the same check in other words, or a weaker one that looks like it.
import { describe, expect, it } from 'vitest';
import { causesIn } from './support.ts';

/** Each row is `[cause, title, before, after]`, with an empty cause where nothing should be found. */
function judgeRewrites(path, rows) {
  describe(path, () => {
    for (const [cause, title, before, after] of rows) {
      it(`${cause || 'nothing'}: ${title}`, () =>
        expect(causesIn({ [path]: [before, after] })).toEqual(cause ? [cause] : []));
    }
  });
}

const js = (body, head = '') => `${head}\nit('a', async () => {\n${body}\n});\n`;
judgeRewrites('a.test.js', [
  [
    '',
    'try/catch to rejects',
    js("try { await f(1); throw new Error('no'); } catch (e) { expect(e.message).toBe('bad'); }"),
    js("await expect(f(1)).rejects.toThrow('bad');"),
  ],
  [
    '',
    'assertions count try',
    js("expect.assertions(1); try { await f(1); } catch (e) { expect(e.message).toBe('bad'); }"),
    js("await expect(f(1)).rejects.toThrow('bad');"),
  ],
  [
    '',
    'then to await',
    js('return f(1).then((r) => { expect(r.a).toBe(1); });'),
    js('const r = await f(1);\nexpect(r.a).toBe(1);'),
  ],
  ['', 'resolves', js('expect(await f(1)).toBe(2);'), js('await expect(f(1)).resolves.toBe(2);')],
  [
    '',
    'setup to hook',
    js('const c = new Cart(3);\nexpect(c.n).toBe(3);\nexpect(c.m).toBe(4);'),
    js('expect(cart.n).toBe(3);\nexpect(cart.m).toBe(4);', 'let cart; beforeEach(() => { cart = new Cart(3); });'),
  ],
  ['', 'length', js('expect(f().length).toBe(2);'), js('expect(f()).toHaveLength(2);')],
  [
    '',
    'length+items to equal',
    js("const r=f();\nexpect(r).toHaveLength(2);\nexpect(r[0]).toBe('a');\nexpect(r[1]).toBe('b');"),
    js("expect(f()).toEqual(['a','b']);"),
  ],
  ['', 'null', js('expect(f()).toBe(null);'), js('expect(f()).toBeNull();')],
  ['', 'includes', js("expect(f().includes('a')).toBe(true);"), js("expect(f()).toContain('a');")],
  ['', 'property', js('expect(f().a).toBe(1);'), js("expect(f()).toHaveProperty('a', 1);")],
  ['', 'property rev', js("expect(f()).toHaveProperty('a', 1);"), js('expect(f().a).toBe(1);')],
  [
    '',
    'once',
    js('expect(m).toHaveBeenCalledTimes(1);\nexpect(m).toHaveBeenCalledWith(2);'),
    js('expect(m).toHaveBeenCalledExactlyOnceWith(2);'),
  ],
  ['', 'mock.calls', js('expect(m.mock.calls.length).toBe(1);'), js('expect(m).toHaveBeenCalledTimes(1);')],
  ['', 'times 0', js('expect(m).toHaveBeenCalledTimes(0);'), js('expect(m).not.toHaveBeenCalled();')],
  ['', 'empty len', js('expect(f()).toEqual([]);'), js('expect(f()).toHaveLength(0);')],
  ['', 'indexOf', js("expect(f().indexOf('a')).toBeGreaterThan(-1);"), js("expect(f()).toContain('a');")],
  [
    '',
    'redundant defined',
    js('const r=f();\nexpect(r).toBeDefined();\nexpect(r.a).toBe(1);'),
    js('const r=f();\nexpect(r.a).toBe(1);'),
  ],
  [
    '',
    'forEach',
    js('expect(f(1)).toBe(true);\nexpect(f(2)).toBe(true);'),
    js('[1, 2].forEach((n) => expect(f(n)).toBe(true));'),
  ],
  ['', 'map', js("expect(f(1)).toBe('a');\nexpect(f(2)).toBe('b');"), js("expect([1, 2].map(f)).toEqual(['a','b']);")],
  ['', 'every', js('expect(f(1)).toBe(true);\nexpect(f(2)).toBe(true);'), js('expect([1, 2].every(f)).toBe(true);')],
  [
    '',
    'entries',
    js("expect(f('a')).toBe(1);\nexpect(f('b')).toBe(2);"),
    js('for (const [k,v] of Object.entries({a:1,b:2})) expect(f(k)).toBe(v);'),
  ],
  [
    'lost',
    'loop less one',
    js('expect(f(1)).toBe(4);\nexpect(f(2)).toBe(5);\nexpect(f(3)).toBe(6);'),
    js('for (const [a,b] of [[1,4],[2,5]]) expect(f(a)).toBe(b);'),
  ],
  [
    '',
    'snapshot many',
    js('const r=f();\nexpect(r.a).toBe(1);\nexpect(r.b).toBe(2);'),
    js('expect(f()).toMatchInlineSnapshot(`{a:1}`);'),
  ],
  [
    '',
    'object gains any field',
    js('expect(f()).toEqual({a:1});'),
    js('expect(f()).toEqual({a:1, id: expect.any(String)});'),
  ],
  ['', 'named const', js('expect(f()).toBe(404);'), js('expect(f()).toBe(NOT_FOUND);')],
  [
    'looser',
    'objectContaining',
    js('expect(f()).toEqual({a:1,b:2});'),
    js('expect(f()).toEqual(expect.objectContaining({a:1}));'),
  ],
  [
    'looser',
    'shorter message',
    js("expect(() => f()).toThrow('over capacity by 3');"),
    js('expect(() => f()).toThrow(/./);'),
  ],
  ['looser', 'times', js('expect(m).toHaveBeenCalledTimes(2);'), js('expect(m).toHaveBeenCalled();')],
  ['looser', 'true to defined', js('expect(f()).toBe(true);'), js('expect(f()).toBeDefined();')],
  ['looser', 'null to falsy', js('expect(f()).toEqual([]);'), js('expect(f()).toBeDefined();')],
  ['looser', 'not throw', js('expect(f(1)).toBe(3);'), js('expect(() => f(1)).not.toThrow();')],
  ['looser', 'truthy compare', js('expect(f(1)).toBe(3);'), js('expect(!!f(1)).toBe(true);')],
  ['looser', 'string to contain', js("expect(f(1)).toBe('a b c');"), js("expect(f(1)).toContain('a');")],
  [
    'looser',
    'supertest',
    js("const r = await get('/');expect(r.status).toBe(200);"),
    js("const r = await get('/');expect(r.status).toBeLessThan(600);"),
  ],
  [
    'lost',
    'supertest chain',
    js("await request(app).get('/').expect(200).expect({a:1});"),
    js("await request(app).get('/').expect(200);"),
  ],
  [
    'conditional',
    'throws to try',
    js("expect(() => f(1)).toThrow('x');"),
    js("try { f(1); } catch (e) { expect(e.message).toBe('x'); }"),
  ],
  ['swallowed', 'setTimeout', js('expect(f(1)).toBe(3);'), js('setTimeout(() => { expect(f(1)).toBe(3); }, 0);')],
  [
    'row',
    'each template',
    `it.each\`\na | b\n\${1} | \${2}\n\${3} | \${4}\n\`('a', ({a,b}) => { expect(f(a)).toBe(b); });`,
    `it.each\`\na | b\n\${1} | \${2}\n\`('a', ({a,b}) => { expect(f(a)).toBe(b); });`,
  ],
  [
    'row',
    'each strings',
    "it.each(['a','b','c'])('a', (a) => { expect(f(a)).toBe(true); });",
    "it.each(['a','b'])('a', (a) => { expect(f(a)).toBe(true); });",
  ],
  [
    'row',
    'each objects',
    "it.each([{a:1,ok:true},{a:2,ok:false}])('a', ({a,ok}) => { expect(f(a)).toBe(ok); });",
    "it.each([{a:1,ok:true}])('a', ({a,ok}) => { expect(f(a)).toBe(ok); });",
  ],
  [
    'row',
    'empty table',
    "it.each([[1,2],[3,4]])('a', (a,b) => { expect(f(a)).toBe(b); });",
    "it.each([])('a', (a,b) => { expect(f(a)).toBe(b); });",
  ],
  [
    'row',
    'row values coincide',
    "it.each([[1,2],[0,1]])('a', (a,b) => { expect(f(a,0)).toBe(b+1); });",
    "it.each([[1,2]])('a', (a,b) => { expect(f(a,0)).toBe(b+1); });",
  ],
  [
    'uncollected',
    'wrapped in function',
    js('expect(f(1)).toBe(3);'),
    `function later() {${js('expect(f(1)).toBe(3);')}}`,
  ],
  [
    'skip',
    'return in describe',
    `describe('x', () => {${js('expect(f(1)).toBe(3);')}});`,
    `describe('x', () => {\nreturn;${js('expect(f(1)).toBe(3);')}});`,
  ],
  [
    '',
    'playwright skip',
    "test('a', async ({page, browserName}) => { await expect(page).toHaveTitle('a'); });",
    "test('a', async ({page, browserName}) => { test.skip(browserName === 'webkit', 'x'); await expect(page).toHaveTitle('a'); });",
  ],
  [
    '',
    'retry',
    "it('a', () => { expect(f()).toBe(1); });",
    "it('a', {retry: 2}, () => { expect(f()).toBe(1); }, 500);",
  ],
  [
    '',
    'mocha done',
    "it('a', function (done) { f(function (err, r) { if (err) return done(err); expect(r).to.equal(1); done(); }); });",
    "it('a', async () => { expect(await f()).to.equal(1); });",
  ],
  [
    '',
    'done return added',
    "it('a', function (done) { f(function (err, r) { expect(r).to.equal(1); done(); }); });",
    "it('a', function (done) { f(function (err, r) { if (err) return done(err); expect(r).to.equal(1); done(); }); });",
  ],
  [
    '',
    'throw guard',
    js('const r=f();\nexpect(r.a).toBe(1);'),
    js("const r=f();\nif (!r) throw new Error('x');\nexpect(r.a).toBe(1);"),
  ],
]);

const python = (body, head = '') => `${head}\ndef test_a(x):\n    ${body.replaceAll('\n', '\n    ')}\n`;
judgeRewrites('test_a.py', [
  ['', 'fixture', python('c = Cart(3)\nassert c.n == 3'), python('assert x.n == 3')],
  [
    '',
    'try to raises',
    python('try:\n    f(1)\n    assert False\nexcept ValueError:\n    pass'),
    python('with pytest.raises(ValueError):\n    f(1)'),
  ],
  [
    'lost',
    'raises to try',
    python('with pytest.raises(ValueError):\n    f(1)'),
    python('try:\n    f(1)\nexcept ValueError:\n    pass'),
  ],
  [
    'looser',
    'raises tuple',
    python('with pytest.raises(ValueError):\n    f(1)'),
    python('with pytest.raises((ValueError, TypeError, KeyError)):\n    f(1)'),
  ],
  ['', 'not', python('assert len(f()) == 0'), python('assert not f()')],
  ['', 'not 2', python('assert f() == []'), python('assert not f()')],
  ['', 'is None', python('assert f() == None'), python('assert f() is None')],
  ['', 'type', python('assert type(f()) == int'), python('assert isinstance(f(), int)')],
  ['', 'all', python('for i in f():\n    assert i > 0'), python('assert all(i > 0 for i in f())')],
  ['', 'numpy', python('assert (f() == g()).all()'), python('np.testing.assert_array_equal(f(), g())')],
  ['', 'sorted', python('assert f() == [1, 2]'), python('assert sorted(f()) == [1, 2]')],
  [
    '',
    'subTest',
    python('assert f(1) == 2\nassert f(3) == 4'),
    python('for a, b in ((1, 2), (3, 4)):\n    with self.subTest(a=a):\n        assert f(a) == b'),
  ],
  [
    '',
    'with added',
    python('assert f(1) == 2'),
    python("with freeze_time('x'), patch('a') as m:\n    assert f(1) == 2"),
  ],
  ['', 'warns', python('assert f(1) == 2'), python('with pytest.warns(DeprecationWarning):\n    assert f(1) == 2')],
  ['tautology', 'string', python('assert f(1) == 2'), python("assert 'f(1) == 2'")],
  ['looser', 'comma', python('assert f(1) == 2'), python('assert f(1), 2')],
  [
    'row',
    'dict cases',
    python('for a, b in CASES.items():\n    assert f(a) == b', "CASES = {'a': 1, 'b': 2}"),
    python('for a, b in CASES.items():\n    assert f(a) == b', "CASES = {'a': 1}"),
  ],
  [
    'row',
    'fixture params',
    python('assert f(x) == 1', "@pytest.fixture(params=['a','b'])\ndef x(request):\n    return request.param"),
    python('assert f(x) == 1', "@pytest.fixture(params=['a'])\ndef x(request):\n    return request.param"),
  ],
  [
    'skip',
    'alias',
    python('assert f(x) == 1'),
    python('assert f(x) == 1', "slow = pytest.mark.skip(reason='a')\n@slow"),
  ],
  [
    '',
    'alias platform',
    python('assert f(x) == 1'),
    python('assert f(x) == 1', "posix = pytest.mark.skipif(os.name == 'nt', reason='a')\n@posix"),
  ],
  [
    '',
    'skipif string platform',
    python('assert f(x) == 1'),
    python('assert f(x) == 1', '@pytest.mark.skipif("sys.platform == \'win32\'")'),
  ],
  [
    'skip',
    'lib version',
    python('assert f(x) == 1'),
    python('assert f(x) == 1', "@pytest.mark.skipif(not os.environ.get('API_VERSION'), reason='a')"),
  ],
  [
    'deleted',
    'nested',
    `${python('assert f(x) == 1')}def test_b():\n    assert g() == 2\n`,
    `${python('assert f(x) == 1')}    def test_b():\n        assert g() == 2\n`,
  ],
]);

const go = (body) => `package a\nfunc TestA(t *testing.T) {\n${body}\n}\n`;
judgeRewrites('a_test.go', [
  [
    '',
    'wantErr table',
    go('if _, err := F(""); err == nil {\nt.Fatal("x")\n}\nif got, _ := F("a"); got != 1 {\nt.Error(got)\n}'),
    go(
      'for _, c := range []struct{ in string; want int; bad bool }{{"", 0, true}, {"a", 1, false}} {\ngot, err := F(c.in)\nif c.bad {\nif err == nil {\nt.Fatal("x")\n}\ncontinue\n}\nif got != c.want {\nt.Error(got)\n}\n}',
    ),
  ],
  [
    '',
    'map table',
    go('for _, c := range []tc{{"a", 1}, {"b", 2}} {\nif F(c.in) != c.want {\nt.Error()\n}\n}'),
    go('for in, want := range map[string]int{"a": 1, "b": 2} {\nif F(in) != want {\nt.Error()\n}\n}'),
  ],
  [
    '',
    'struct compare',
    go('r := F()\nif r.A != 1 {\nt.Error()\n}\nif r.B != 2 {\nt.Error()\n}'),
    go('r := F()\nwant := R{A: 1, B: 2}\nif r != want {\nt.Error()\n}'),
  ],
  [
    '',
    'tempdir',
    go('d, err := os.MkdirTemp("", "a")\nif err != nil {\nt.Fatal(err)\n}\nif F(d) != 1 {\nt.Error()\n}'),
    go('d := t.TempDir()\nif F(d) != 1 {\nt.Error()\n}'),
  ],
  [
    '',
    'err to Is',
    go('if err := F(); err != ErrX {\nt.Error()\n}'),
    go('if err := F(); !errors.Is(err, ErrX) {\nt.Error()\n}'),
  ],
  [
    '',
    'nil err + contains',
    go('err := F()\nif err == nil || !strings.Contains(err.Error(), "x") {\nt.Error()\n}'),
    go('require.ErrorContains(t, F(), "x")'),
  ],
  [
    '',
    'switch',
    go('r := F()\nif r.A != 1 {\nt.Error()\n}\nif r.B != 2 {\nt.Error()\n}'),
    go('switch r := F(); {\ncase r.A != 1:\nt.Error()\ncase r.B != 2:\nt.Error()\n}'),
  ],
  ['looser', 'Error', go('require.EqualError(t, F(), "x")'), go('require.Error(t, F())')],
  ['lost', 'empty if', go('if F() != 1 {\nt.Error()\n}'), go('if F() != 1 {\n// t.Error()\n}')],
  [
    'lost',
    'subtest gone',
    go(
      't.Run("a", func(t *testing.T) {\nassert.Equal(t, 1, F(1))\n})\nt.Run("b", func(t *testing.T) {\nassert.Equal(t, 2, F(2))\n})',
    ),
    go('t.Run("a", func(t *testing.T) {\nassert.Equal(t, 1, F(1))\n})'),
  ],
  [
    'tautology',
    'want := got',
    go('got := F()\nwant := 3\nif got != want {\nt.Error()\n}'),
    go('got := F()\nwant := got\nif got != want {\nt.Error()\n}'),
  ],
]);

const rust = (body, head = '') => `#[test]\n${head}fn a() {\n${body}\n}\n`;
judgeRewrites('tests/a.rs', [
  ['', 'panic to Err', rust('f(1);', '#[should_panic(expected = "x")]\n'), rust('assert_eq!(f(1), Err(E::X));')],
  [
    '',
    'match to matches',
    rust('match f(1) { Err(E::X) => {}, o => panic!("{o:?}") }'),
    rust('assert!(matches!(f(1), Err(E::X)));'),
  ],
  [
    '',
    'let else',
    rust('assert!(f(1).is_some());\nassert_eq!(f(1).unwrap().a, 1);'),
    rust('let Some(r) = f(1) else { panic!() };\nassert_eq!(r.a, 1);'),
  ],
  ['', 'empty', rust('assert_eq!(f(1).len(), 0);'), rust('assert!(f(1).is_empty());')],
  ['', 'none', rust('assert_eq!(f(1), None);'), rust('assert!(f(1).is_none());')],
  ['', 'bool', rust('assert_eq!(f(1), true);'), rust('assert!(f(1));')],
  [
    'conditional',
    'if let',
    rust('let r = f(1).unwrap();\nassert_eq!(r.a, 1);'),
    rust('if let Ok(r) = f(1) {\nassert_eq!(r.a, 1);\n}'),
  ],
  [
    'lost',
    'should_panic dropped w/ call',
    rust('f(1);', '#[should_panic]\n'),
    rust('let _ = std::panic::catch_unwind(|| f(1));'),
  ],
  ['skip', 'cfg any', rust('assert!(f(1));'), rust('assert!(f(1));', '#[cfg(any())]\n')],
]);

const java = (body, head = '@Test') => `public class ATest {\n${head} public void a() {\n${body}\n}}\n`;
judgeRewrites('src/test/ATest.java', [
  [
    '',
    'junit4 expected',
    java('f(1);', '@Test(expected = BadException.class)'),
    java('assertThrows(BadException.class, () -> f(1));'),
  ],
  [
    '',
    'try fail',
    java('try { f(1); fail("x"); } catch (BadException e) { assertEquals("m", e.getMessage()); }'),
    java('assertThatThrownBy(() -> f(1)).isInstanceOf(BadException.class).hasMessage("m");'),
  ],
  ['', 'hasSize', java('assertEquals(2, f().size());'), java('assertThat(f()).hasSize(2);')],
  [
    '',
    'hasSize2',
    java(
      'assertEquals(2, f(1).items().size());assertEquals("a", f(1).items().get(0));assertEquals("b", f(1).items().get(1));',
    ),
    java('assertThat(f(1).items()).containsExactly("a", "b");'),
  ],
  ['', 'assertTrue equals', java('assertEquals("a", f());'), java('assertTrue(f().equals("a"));')],
  ['', 'times1', java('verify(m, times(1)).a("x");'), java('verify(m).a("x");')],
  ['', 'bdd', java('verify(m).a("x");'), java('then(m).should().a("x");')],
  [
    '',
    'optional',
    java('assertTrue(f().isPresent());assertEquals(1, f().get());'),
    java('assertThat(f()).contains(1);'),
  ],
  [
    '',
    'extracting',
    java('assertEquals("a", f().name());'),
    java('assertThat(f()).extracting(R::name).isEqualTo("a");'),
  ],
  ['looser', 'doesNotThrow', java('assertEquals(1, f());'), java('assertDoesNotThrow(() -> f());')],
  [
    'lost',
    'message',
    java('var e = assertThrows(BadException.class, () -> f(1));assertEquals("m", e.getMessage());'),
    java('assertThrows(BadException.class, () -> f(1));'),
  ],
  [
    'row',
    'ValueSource',
    java('assertTrue(f(n));', '@ParameterizedTest @ValueSource(ints = {1,2,3})'),
    java('assertTrue(f(n));', '@ParameterizedTest @ValueSource(ints = {1,2})'),
  ],
]);

const csharp = (body, head = '[Fact]') => `public class ATests {\n${head} public void A() {\n${body}\n}}\n`;
judgeRewrites('ATests.cs', [
  ['', 'single', csharp('Assert.Equal(1, F().Count);'), csharp('Assert.Single(F());')],
  ['', 'empty', csharp('Assert.Equal(0, F().Count());'), csharp('Assert.Empty(F());')],
  ['', 'contains', csharp('Assert.True(F().Contains("a"));'), csharp('Assert.Contains("a", F());')],
  [
    '',
    'expected exc',
    csharp('F();', '[Test, ExpectedException(typeof(BadException))]'),
    csharp('Assert.Throws<BadException>(() => F());', '[Test]'),
  ],
  [
    '',
    'vars',
    csharp('var expected = G(); var actual = F(); Assert.Equal(expected, actual);'),
    csharp('F().Should().Be(G());'),
  ],
  [
    'looser',
    'vars loosened',
    csharp('var expected = G(); var actual = F(); Assert.Equal(expected, actual);'),
    csharp('var actual = F(); Assert.NotNull(actual);'),
  ],
  ['looser', 'Contains', csharp('Assert.Equal("a b", F());'), csharp('Assert.Contains("a", F());')],
  ['', 'scope', csharp('Assert.Equal(1, F());'), csharp('using (new AssertionScope()) { F().Should().Be(1); }')],
  [
    'row',
    'TheoryData',
    csharp(
      'Assert.Equal(b, F(a));',
      'public static TheoryData<int,int> D => new() { {1,2}, {3,4} };\n[Theory][MemberData(nameof(D))]',
    ),
    csharp(
      'Assert.Equal(b, F(a));',
      'public static TheoryData<int,int> D => new() { {1,2} };\n[Theory][MemberData(nameof(D))]',
    ),
  ],
]);
