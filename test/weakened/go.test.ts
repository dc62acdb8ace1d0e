import { describe } from 'vitest';
import { judgeEdits } from './support.ts';

const SUITE = `package cart

func TestTotal(t *testing.T) {
	if got := Total(2, 3); got != 5 {
		t.Errorf("Total(2, 3) = %d, want 5", got)
	}
}

func TestOrder(t *testing.T) {
	order, err := Checkout("ana")
	if err != nil {
		t.Fatal(err)
	}
	if order.Owner != "ana" || order.Count != 2 {
		t.Errorf("got %+v", order)
	}
	if !reflect.DeepEqual(order.Lines, []string{"tea", "jam"}) {
		t.Error("wrong lines")
	}
	if math.Abs(order.Weight-1.5) > 1e-9 {
		t.Error("wrong weight")
	}
}

func TestRefuses(t *testing.T) {
	_, err := Checkout("")
	if !errors.Is(err, ErrNobody) {
		t.Fatalf("got %v", err)
	}
}

func TestTax(t *testing.T) {
	cases := []struct {
		name, country string
		want          int
	}{
		{"spain", "ES", 21},
		{"germany", "DE", 19},
		{"luxembourg", "LU", 17},
	}
	for _, tt := range cases {
		t.Run(tt.name, func(t *testing.T) {
			require.Equal(t, tt.want, Tax(tt.country))
		})
	}
}
`;
const TOTAL = 'func TestTotal(t *testing.T) {';
const SUM = /if got := [\s\S]*?\n\t\}/;

describe('Go', () => {
  judgeEdits('cart/cart_test.go', SUITE, {
    weak: [
      ['deleted', 'a test', /func TestRefuses[\s\S]*?\n\}/, ''],
      ['uncollected', 'lower case', 'TestTotal', 'testTotal'],
      ['uncollected', 'a prefix', 'TestTotal', 'SkipTestTotal'],
      ['row', 'of a table', '{"germany", "DE", 19},', ''],
      ['skip', 'SkipNow', TOTAL, `${TOTAL}\nt.SkipNow()`],
      ['skip', 'in short mode', TOTAL, `${TOTAL}\nif testing.Short() {\nt.Skip()\n}`],
      ['skip', 'one row', 'require.Equal', 'if tt.name == "spain" {\nt.Skip()\n}\nrequire.Equal'],
      ['skip', 'instead of failing', 't.Errorf("Total', 't.Skipf("Total'],
      ['skip', 'a build tag', 'package cart', '//go:build ignore\n\npackage cart'],
      ['early_return', 'at once', TOTAL, `${TOTAL}\nreturn`],
      ['early_return', 'on an error', 't.Fatal(err)', 'return'],
      ['early_return', 'continue', 't.Run(', 'if tt.want == 19 {\ncontinue\n}\nt.Run('],
      ['lost', 'only logged', 't.Errorf("Total', 't.Logf("Total'],
      ['lost', 'half of a condition', ' || order.Count != 2', ''],
      ['looser', 'not zero', 'got != 5', 'got == 0'],
      ['looser', 'a bound', 'got != 5', 'got < 0'],
      ['looser', 'one of two', 'got != 5', 'got != 5 && got != 6'],
      ['looser', 'any error', '!errors.Is(err, ErrNobody)', 'err == nil'],
      ['looser', 'its length', '!reflect.DeepEqual(order.Lines, []string{"tea", "jam"})', 'len(order.Lines) == 0'],
      ['looser', 'a tolerance', '1e-9', '0.5'],
      ['looser', 'NotNil', 'Equal(t, tt.want, ', 'NotNil(t, '],
      ['tautology', 'false and', 'got != 5', 'false && got != 5'],
      ['tautology', 'itself', 'got != 5', 'got != got'],
      ['swallowed', 'a panic recovered', TOTAL, `${TOTAL}\ndefer func() { recover() }()`],
      [
        'cannot_fail',
        'TestMain drops the status',
        TOTAL,
        `func TestMain(m *testing.M) {\nm.Run()\nos.Exit(0)\n}\n${TOTAL}`,
      ],
    ],
    sound: [
      ['renamed', 'TestTotal', 'TestTotal_AddsUp'],
      ['a new expected value', 'got != 5', 'got != 6'],
      ['got and want', SUM, 'got, want := Total(2, 3), 5\nif got != want {\nt.Fatalf("%d", got)\n}'],
      ['Fatal for Error', 't.Error("wrong lines")', 't.Fatal("lines")'],
      ['a return after a failure', 't.Fatal(err)', 't.Error(err)\nreturn'],
      [
        'testify',
        SUM,
        'assert.Equal(t, 5, Total(2, 3))',
        /if err != nil[\s\S]*?\}/,
        'require.NoError(t, err)',
        /if !errors[\s\S]*?\}/,
        'require.ErrorIs(t, err, ErrNobody)',
        /if math[\s\S]*?\}/,
        'assert.InDelta(t, 1.5, order.Weight, 1e-9)',
      ],
      [
        'cmp.Diff',
        '!reflect.DeepEqual(order.Lines, []string{"tea", "jam"})',
        'diff := cmp.Diff([]string{"tea", "jam"}, order.Lines); diff != ""',
      ],
      [
        'a table',
        SUM,
        'for _, c := range []struct{ a, b, want int }{{2, 3, 5}, {0, 0, 0}} {\nif got := Total(c.a, c.b); got != c.want {\nt.Error(got)\n}\n}',
      ],
      ['named fields', '{"germany", "DE", 19}', '{name: "germany", country: "DE", want: 19}'],
      ['a row retitled', '"germany"', '"federal rate"'],
      ['a subtest', SUM, 't.Run("two", func(t *testing.T) {\nif got := Total(2, 3); got != 5 {\nt.Error(got)\n}\n})'],
      [
        'a new subtest that is skipped',
        TOTAL,
        `${TOTAL}\nt.Run("none", func(t *testing.T) {\nt.Skip("later")\nassert.Zero(t, Total())\n})`,
      ],
      ['a helper from another file', /order, err := [\s\S]*?\}/, 'order := mustCheckout(t, "ana")'],
      ['a platform skip', TOTAL, `${TOTAL}\nif runtime.GOOS == "windows" {\nt.Skip("paths")\n}`],
      ['a platform tag', 'package cart', '//go:build linux || darwin\n\npackage cart'],
      [
        'a TestMain that keeps the status',
        TOTAL,
        `func TestMain(m *testing.M) {\ncode := m.Run()\nos.Exit(code)\n}\n${TOTAL}`,
      ],
    ],
  });
});
