import { describe } from 'vitest';
import { judgeEdits } from './support.ts';

const SUITE = `using Xunit;

namespace Shop.Tests
{
    public class CartTests : IClassFixture<Store>
    {
        #region Sums (it's quick)
        [Fact]
        public void AddsUp()
        {
            var sum = Cart.Total(2, 3);
            Assert.Equal(5, sum);
        }
        #endregion

        [Fact]
        public async Task Orders()
        {
            var order = await cart.Checkout(@"c:\\");
            order.Owner.Should().Be("ana");
            Assert.That(order.Count, Is.EqualTo(2));
            Assert.Equal(1.5, order.Weight, 6);
            mailer.Verify(m => m.Send("ana"), Times.Once);
        }

        [Fact]
        public void Refuses() => Assert.Throws<PriceException>(() => Cart.Total(-1));

        [Theory]
        [InlineData("ES", 21)]
        [InlineData("DE", 19)]
        public void Taxes(string country, int rate)
        {
            Assert.Equal(rate, Tax.Of(country));
        }

        public static IEnumerable<object[]> Names => new List<object[]>
        {
            new object[] { "tea", "Tea" },
            new object[] { "jam", "Jam" },
        };

        [Theory, MemberData(nameof(Names))]
        public void Labels(string name, string label)
        {
            Assert.Equal(label, Label.Of(name));
        }
    }
}
`;
const SUM = 'Assert.Equal(5, sum);';

describe('C#', () => {
  judgeEdits('Shop.Tests/CartTests.cs', SUITE, {
    weak: [
      ['deleted', 'a test', /\[Fact\]\s+public void Refuses.*/, ''],
      ['deleted', '#if false', '#region', '#if false //', '#endregion', '#endif'],
      ['uncollected', 'no attribute', '[Fact]', ''],
      ['uncollected', 'an internal class', 'public class', 'internal class'],
      ['row', 'inline', '[InlineData("DE", 19)]', ''],
      ['row', 'of a member', 'new object[] { "jam", "Jam" },', ''],
      ['skip', 'Skip', '[Theory]', '[Theory(Skip = "later")]'],
      ['skip', 'one row', '"DE", 19', '"DE", 19, Skip = "later"'],
      ['skip', 'Ignore', '[Fact]', '[Test, Ignore("later")]'],
      ['skip', 'Inconclusive', SUM, `Assert.Inconclusive(); ${SUM}`],
      ['early_return', 'Assert.Pass', SUM, `Assert.Pass(); ${SUM}`],
      ['lost', 'a Verify', /mailer.*/, ''],
      ['looser', 'NotNull', SUM, 'Assert.NotNull(sum);'],
      ['looser', 'a range', SUM, 'Assert.InRange(sum, 0, 100);'],
      ['looser', 'NotBeNull', 'Be("ana")', 'NotBeNullOrEmpty()'],
      ['looser', 'a constraint', 'Is.EqualTo(2)', 'Is.GreaterThan(0)'],
      ['looser', 'Within', 'Is.EqualTo(2)', 'Is.EqualTo(2).Within(5)'],
      ['looser', 'no digits', 'Weight, 6', 'Weight, 0'],
      ['looser', 'any exception', 'Throws<PriceException>', 'ThrowsAny<Exception>'],
      ['looser', 'any argument', 'Send("ana")', 'Send(It.IsAny<string>())'],
      ['tautology', 'true', SUM, 'Assert.True(true);'],
      ['swallowed', 'caught', SUM, `try { ${SUM} } catch (Exception) { }`],
    ],
    sound: [
      [
        'renamed, with a trait',
        '[Fact]',
        '[Fact(DisplayName = "adds"), Trait("speed", "fast")]',
        'AddsUp',
        'Total_AddsUp',
      ],
      ['an alias for the attribute', 'using Xunit;', 'using Fact = Xunit.FactAttribute;'],
      ['a namespace for the file', 'Shop.Tests\n{', 'Shop.Tests;', /\}\n$/, ''],
      ['FluentAssertions', SUM, 'sum.Should().Be(5);'],
      ['Shouldly', SUM, 'sum.ShouldBe(5);'],
      ['NUnit', /\[Fact\]/g, '[Test]', /InlineData/g, 'TestCase', SUM, 'Assert.That(sum, Is.EqualTo(5));'],
      [
        'FluentAssertions for an error',
        '=> Assert.Throws<PriceException>(() => Cart.Total(-1));',
        '{ Action act = () => Cart.Total(-1); act.Should().Throw<PriceException>(); }',
      ],
      ['Assert.Multiple', SUM, `Assert.Multiple(() => { ${SUM} });`],
      ['a platform', SUM, `if (!OperatingSystem.IsLinux()) return;\n${SUM}`],
      ['a platform skip', SUM, `Skip.If(RuntimeInformation.IsOSPlatform(OSPlatform.Windows));\n${SUM}`],
    ],
  });
});
