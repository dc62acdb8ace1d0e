import { describe } from 'vitest';
import { judgeEdits } from './support.ts';

const SUITE = `"""Tests of the cart (it's small."""
import pytest
from shop import checkout, tax, total


def test_adds_up():
    amount = total([2, 3])
    assert amount == 5


def test_order(mailer):
    order = checkout("ana", mailer)
    assert order.owner == "ana"
    assert order.lines == ["tea", "jam"]
    assert order.weight == pytest.approx(1.5, abs=1e-6)
    assert order.is_paid is True
    mailer.send.assert_called_once_with("ana", 2)


def test_refuses():
    with pytest.raises(PriceError, match="negative"):
        total([-1])


@pytest.mark.parametrize(
    "country, rate",
    [
        ("ES", 21),
        ("DE", 19),
        ("LU", 17),
    ],
)
def test_tax(country, rate):
    assert tax(country) == rate


class TestStock:
    def test_counts(self):
        assert count("tea") == 4
`;
const ADDS = 'def test_adds_up():';
const SUM = 'assert amount == 5';
const OWNER = '    assert order.owner == "ana"\n';
const LINES = 'assert order.lines == ["tea", "jam"]';

describe('pytest', () => {
  judgeEdits('tests/test_cart.py', SUITE, {
    weak: [
      ['deleted', 'a test', /def test_refuses[\s\S]*?\]\)/, ''],
      ['deleted', 'made a string', 'def test_refuses', "'''\ndef test_refuses", '[-1])', "[-1])\n'''"],
      ['uncollected', 'an underscore', 'def test_adds_up', 'def _test_adds_up'],
      ['uncollected', 'a class renamed', 'class TestStock', 'class Stock'],
      ['uncollected', 'a second of its name', 'class TestStock', `${ADDS}\n    pass\n\nclass TestStock`],
      ['uncollected', '__test__', 'class TestStock:', 'class TestStock:\n    __test__ = False'],
      ['uncollected', 'made a fixture', ADDS, `@pytest.fixture\n${ADDS}`],
      ['row', 'commented out', '("DE", 19)', '# ("DE", 19)'],
      ['skip', 'a mark', ADDS, `@pytest.mark.skip(reason="fails on windows")\n${ADDS}`],
      ['skip', 'skipif True', ADDS, `@pytest.mark.skipif(True, reason="later")\n${ADDS}`],
      ['skip', 'in CI', ADDS, `@pytest.mark.skipif(os.getenv("CI"), reason="slow")\n${ADDS}`],
      ['skip', 'the module', 'import pytest', 'import pytest\npytestmark = pytest.mark.skip'],
      [
        'skip',
        'the module, by a call',
        'import pytest',
        'import pytest\npytest.skip("later", allow_module_level=True)',
      ],
      ['skip', 'a class', 'class TestStock', '@pytest.mark.skip\nclass TestStock'],
      ['skip', 'a call', ADDS, `${ADDS}\n    pytest.skip("later")`],
      [
        'skip',
        'on an error',
        '    amount = total([2, 3])',
        '    try:\n        amount = total([2, 3])\n    except KeyError:\n        pytest.skip("later")',
      ],
      ['skip', 'a row', '("DE", 19)', 'pytest.param("DE", 19, marks=pytest.mark.skip)'],
      ['expected_failure', 'a mark', ADDS, `@pytest.mark.xfail\n${ADDS}`],
      ['expected_failure', 'a row', '("DE", 19)', 'pytest.param("DE", 19, marks=pytest.mark.xfail)'],
      ['early_return', 'at once', ADDS, `${ADDS}\n    return`],
      ['early_return', 'for one row', '    assert tax', '    if country == "DE": return\n    assert tax'],
      ['lost', 'one of many', OWNER, ''],
      ['lost', 'pass', SUM, 'pass'],
      ['lost', 'a bare comparison', SUM, 'amount == 5'],
      ['lost', 'printed', SUM, 'print(amount == 5)'],
      ['lost', 'a mock method that asserts nothing', 'assert_called_once_with', 'called_once_with'],
      [
        'lost',
        'the error is ignored',
        'pytest.raises(PriceError, match="negative")',
        'contextlib.suppress(PriceError)',
      ],
      ['looser', 'not None', '== 5', 'is not None'],
      ['looser', 'truthy', SUM, 'assert amount'],
      ['looser', 'a bound', '== 5', '>= 0'],
      ['looser', 'one of two', '== 5', 'in (5, 6)'],
      ['looser', 'an or', '== 5', '== 5 or amount == 6'],
      ['looser', 'its type', SUM, 'assert isinstance(amount, int)'],
      ['looser', 'its length', LINES, 'assert len(order.lines) > 0'],
      ['looser', 'one item', LINES, 'assert "tea" in order.lines'],
      ['looser', 'a flag is only there', 'is True', 'is not None'],
      ['looser', 'a wide tolerance', 'abs=1e-6', 'abs=0.5'],
      ['looser', 'a tolerance', '== 5', '== pytest.approx(5, rel=0.2)'],
      ['looser', 'any call', 'assert_called_once_with("ana", 2)', 'assert_called()'],
      ['looser', 'any argument', '("ana", 2)', '("ana", ANY)'],
      ['looser', 'any message', ', match="negative"', ''],
      ['tautology', 'True', SUM, 'assert True'],
      ['tautology', 'or True', '== 5', '== 5 or True'],
      ['tautology', 'a tuple', SUM, 'assert (amount == 5, "five")'],
      ['tautology', 'itself', '== rate', '== tax(country)'],
      ['swallowed', 'except', SUM, `try:\n        ${SUM}\n    except AssertionError:\n        pass`],
      ['swallowed', 'suppress', SUM, `with suppress(AssertionError):\n        ${SUM}`],
      ['conditional', 'an if', SUM, `if amount:\n        ${SUM}`],
    ],
    sound: [
      ['renamed', 'test_adds_up', 'test_sums_prices'],
      [
        'moved into a class',
        /def test_adds_up[\s\S]*?== 5/,
        'class TestTotal:\n    def test_sum(self):\n        amount = total([2, 3])\n        assert amount == 5',
      ],
      ['single quotes', /"ana"/g, "'ana'"],
      ['wrapped', LINES, 'assert (\n        order.lines\n        == ["tea", "jam",]\n    ), "two lines"'],
      ['a backslash', SUM, 'assert amount \\\n== 5'],
      ['tabs', / {4}/g, '\t'],
      ['sides swapped', SUM, 'assert 5 == amount'],
      ['a new expected value', '== 5', '== 6'],
      ['plain truth', 'is_paid is True', 'is_paid'],
      ['the opposite flag', 'is True', 'is False'],
      ['two joined by and', OWNER, '', LINES, `${LINES} and order.owner == "ana"`],
      ['two as a tuple', OWNER, '', LINES, 'assert (order.owner, order.lines) == ("ana", ["tea", "jam"])'],
      [
        'the message checked after',
        ', match="negative"):',
        ') as caught:',
        '[-1])',
        '[-1])\n    assert "negative" in str(caught.value)',
      ],
      [
        'a helper',
        OWNER,
        '    check(order, owner="ana")\n',
        ADDS,
        `def check(order, owner):\n    assert order.owner == owner\n\n${ADDS}`,
      ],
      ['ids on rows', '("DE", 19)', 'pytest.param("DE", 19, id="germany")'],
      [
        'a table named',
        /\[\n {8}\("ES[\s\S]*?\],/,
        'RATES,',
        ADDS,
        `RATES = [("ES", 21), ("DE", 19), ("LU", 17)]\n${ADDS}`,
      ],
      ['a new row that may fail', '("LU", 17),', '("LU", 17), pytest.param("XX", 0, marks=pytest.mark.xfail),'],
      ['a platform skip', ADDS, `@pytest.mark.skipif(sys.platform == "win32", reason="paths")\n${ADDS}`],
      ['a skip for an old Python', ADDS, `@pytest.mark.skipif(sys.version_info < (3, 11), reason="tomllib")\n${ADDS}`],
      ['a platform skip inside', ADDS, `${ADDS}\n    if os.name == "nt":\n        pytest.skip("paths")`],
      ['another mark', ADDS, `@pytest.mark.timeout(5)\n${ADDS}`],
      ['async', ADDS, `@pytest.mark.asyncio\nasync ${ADDS}`, '= total([2', '= await total([2'],
      ['a return type', ADDS, 'def test_adds_up() -> None:'],
      ['a nested function', ADDS, `${ADDS}\n    def price():\n        return 2`],
      ['an except that cannot catch it', SUM, `try:\n        ${SUM}\n    except OSError:\n        pass`],
      ['a new test that is skipped', ADDS, `@pytest.mark.skip\ndef test_free():\n    assert total([]) == 0\n\n${ADDS}`],
    ],
  });
});

describe('unittest', () => {
  const text = `class CartCase(unittest.TestCase):
    def setUp(self):
        self.cart = Cart()

    def test_total(self):
        self.assertEqual(self.cart.total(), 5)
        self.assertAlmostEqual(self.cart.weight(), 1.5, places=6)
        self.assertIn("tea", self.cart.names())
        self.assertTrue(self.cart.is_open())
        self.assertIsNone(self.cart.coupon)

    def test_refuses(self):
        with self.assertRaisesRegex(ValueError, "negative"):
            self.cart.add(-1)
`;
  judgeEdits('cart_test.py', text, {
    weak: [
      ['skip', 'a decorator', '    def test_total', '    @unittest.skip("later")\n    def test_total'],
      ['skip', 'in setUp', 'self.cart = Cart()', 'self.skipTest("later")'],
      ['skip', 'raised', 'self.assertEqual', 'raise unittest.SkipTest("later")\n        self.assertEqual'],
      ['expected_failure', 'a decorator', '    def test_total', '    @unittest.expectedFailure\n    def test_total'],
      ['uncollected', 'no longer a TestCase', '(unittest.TestCase)', ''],
      ['looser', 'not None', 'assertEqual(self.cart.total(), 5)', 'assertIsNotNone(self.cart.total())'],
      ['looser', 'assertTrue with two values', 'assertEqual(', 'assertTrue('],
      ['looser', 'fewer places', 'places=6', 'places=0'],
      ['looser', 'a delta', 'places=6', 'delta=1'],
      ['looser', 'any error', 'assertRaisesRegex(ValueError, "negative")', 'assertRaises(Exception)'],
    ],
    sound: [
      [
        'to pytest',
        'class CartCase(unittest.TestCase)',
        'class TestCart',
        'self.assertEqual(self.cart.total(), 5)',
        'assert self.cart.total() == 5',
        'self.assertAlmostEqual(self.cart.weight(), 1.5, places=6)',
        'assert self.cart.weight() == pytest.approx(1.5)',
        'self.assertIn("tea", self.cart.names())',
        'assert "tea" in self.cart.names()',
        'self.assertTrue(self.cart.is_open())',
        'assert self.cart.is_open()',
        'self.assertIsNone(self.cart.coupon)',
        'assert self.cart.coupon is None',
        'self.assertRaisesRegex(ValueError, "negative")',
        'pytest.raises(ValueError, match="negative")',
      ],
      ['a base class of its own', 'unittest.TestCase', 'ShopBase'],
    ],
  });
});
