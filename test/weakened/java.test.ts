import { describe } from 'vitest';
import { judgeEdits } from './support.ts';

const SUITE = `package shop;

@ExtendWith(MockitoExtension.class)
class CartTest {
    private final Map<String, Integer> prices = new HashMap<>();

    @Test
    void addsUp() {
        int sum = Cart.total(2, 3);
        assertEquals(5, sum);
    }

    @Test
    void orders() throws Exception {
        Order order = cart.checkout("ana");
        assertThat(order.owner()).isEqualTo("ana");
        assertThat(order.lines()).containsExactly("tea", "jam");
        assertEquals(1.5, order.weight(), 0.0001);
        assertTrue(order.isPaid());
        verify(mailer, times(2)).send("ana");
    }

    @Test
    void refuses() {
        assertThrows(PriceException.class, () -> Cart.total(-1));
    }

    @ParameterizedTest
    @CsvSource({"ES, 21", "DE, 19"})
    void taxes(String country, int rate) {
        assertEquals(rate, Tax.of(country));
    }

    @ParameterizedTest
    @MethodSource("names")
    void labels(String name, String label) {
        assertEquals(label, Label.of(name));
    }

    static Stream<Arguments> names() {
        return Stream.of(Arguments.of("tea", "Tea"), Arguments.of("jam", "Jam"));
    }

    @Nested
    class Empty {
        @Test
        void isFree() { assertEquals(0, Cart.total()); }
    }
}
`;
const ADDS = 'void addsUp() {';
const SUM = 'assertEquals(5, sum);';

describe('Java', () => {
  judgeEdits('src/test/java/shop/CartTest.java', SUITE, {
    weak: [
      ['deleted', 'a test', /@Test\s+void refuses[\s\S]*?\}/, ''],
      ['uncollected', 'commented out annotation', '@Test', '// @Test'],
      ['uncollected', 'private', ADDS, `private ${ADDS}`],
      ['uncollected', 'no longer nested', '@Nested', ''],
      ['row', 'of CSV', ', "DE, 19"', ''],
      ['row', 'of a method', ', Arguments.of("jam", "Jam")', ''],
      ['skip', 'Disabled', ADDS, `@Disabled("later") ${ADDS}`],
      ['skip', 'the class', 'class CartTest', '@Disabled\nclass CartTest'],
      ['skip', 'by a variable', ADDS, `@EnabledIfEnvironmentVariable(named = "FULL", matches = "1") ${ADDS}`],
      ['skip', 'an assumption', ADDS, `${ADDS} Assumptions.assumeTrue(false);`],
      ['expected_failure', 'expected', '@Test', '@Test(expected = AssertionError.class)'],
      ['early_return', 'if true', ADDS, `${ADDS} if (true) return;`],
      ['lost', 'a verify', 'verify(mailer, times(2)).send("ana");', ''],
      ['lost', 'no matcher', '.isEqualTo("ana")', ''],
      ['looser', 'not null', SUM, 'assertNotNull(sum);'],
      ['looser', 'a bound', SUM, 'assertTrue(sum > 0);'],
      ['looser', 'isNotNull', 'isEqualTo("ana")', 'isNotNull()'],
      ['looser', 'isNotEmpty', 'containsExactly("tea", "jam")', 'isNotEmpty()'],
      ['looser', 'contains', 'containsExactly("tea", "jam")', 'contains("tea")'],
      ['looser', 'a delta', '0.0001', '1.0'],
      ['looser', 'any exception', 'PriceException', 'Exception'],
      ['looser', 'any argument', 'send("ana")', 'send(anyString())'],
      ['looser', 'at least once', 'times(2)', 'atLeastOnce()'],
      ['tautology', 'itself', '(5, sum)', '(sum, sum)'],
      ['swallowed', 'caught', SUM, `try { ${SUM} } catch (AssertionError e) { }`],
    ],
    sound: [
      ['renamed, with a title', ADDS, '@DisplayName("adds") @Tag("fast") public void sumsPrices() {'],
      ['assertAll', SUM, 'assertAll(() -> assertEquals(5, sum), () -> assertTrue(sum > 0));'],
      ['Hamcrest', SUM, 'assertThat(sum, is(equalTo(5)));'],
      ['a message first', SUM, 'Assert.assertEquals("the sum", 5, sum);'],
      ['a message last', SUM, 'assertEquals(5, sum, "the sum");'],
      [
        'AssertJ for an error',
        'assertThrows(PriceException.class, () -> Cart.total(-1))',
        'assertThatThrownBy(() -> Cart.total(-1)).isInstanceOf(PriceException.class)',
      ],
      ['AssertJ for a flag', 'assertTrue(order.isPaid())', 'assertThat(order.isPaid()).isTrue()'],
      [
        'AssertJ for a delta',
        'assertEquals(1.5, order.weight(), 0.0001)',
        'assertThat(order.weight()).isCloseTo(1.5, within(0.0001))',
      ],
      ['a text block', '{"ES, 21", "DE, 19"}', 'textBlock = """\n ES, 21\n DE, 19\n"""'],
      [
        'folded into CSV',
        /@Test\s+void addsUp[\s\S]*?\}/,
        '@ParameterizedTest @CsvSource({"2, 3, 5", "1, 1, 2"}) void sums(int a, int b, int sum) { assertEquals(sum, Cart.total(a, b)); }',
      ],
      [
        'a helper',
        SUM,
        'same(sum, 5);',
        '@Nested',
        'private void same(int got, int want) { assertEquals(want, got); }\n@Nested',
      ],
      ['a platform', ADDS, `@DisabledOnOs(OS.WINDOWS) ${ADDS}`],
      ['a platform assumed', ADDS, `${ADDS} assumeFalse(System.getProperty("os.name").startsWith("Win"));`],
      ['a catch that misses it', SUM, `try (var shop = open()) { ${SUM} } catch (IOException e) { }`],
    ],
  });
});
