import { describe } from 'vitest';
import { judgeEdits } from './support.ts';

const SOURCE = `pub fn label<'a>(name: &'a str) -> &'a str {
    if name.starts_with('(') { r#"a "(" b"# } else { name }
}

pub fn discount(price: u32) -> u32 { price / 2 }

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves() {
        assert_eq!(discount(8), 4);
    }

    #[tokio::test]
    async fn orders() -> Result<(), Error> {
        let order = checkout("ana").await?;
        assert_eq!(order.owner, "ana");
        assert!(order.is_paid());
        assert!((order.weight - 1.5).abs() < 1e-9);
        Ok(())
    }

    #[test]
    fn refuses() {
        assert!(matches!(parse(""), Err(Error::Empty)));
        assert_eq!(parse("7"), Ok(7));
        assert!(parse("8").is_ok());
    }

    #[rstest]
    #[case("ES", 21)]
    #[case("DE", 19)]
    fn taxes(#[case] country: &str, #[case] rate: u32) {
        assert_eq!(tax(country), rate);
    }
}
`;
const HALVES = '    fn halves() {';
const HALF = 'assert_eq!(discount(8), 4);';
const TEST = /#\[test\]\s+fn halves[\s\S]*?\}/;

describe('Rust', () => {
  judgeEdits('src/cart.rs', SOURCE, {
    weak: [
      ['deleted', 'a test', TEST, ''],
      ['uncollected', 'no attribute', '#[test]', '#[allow(dead_code)]'],
      ['row', 'a case', '#[case("DE", 19)]', ''],
      ['skip', 'ignore', HALVES, `#[ignore = "fails on windows"]\n${HALVES}`],
      ['skip', 'behind a feature', HALVES, `#[cfg(feature = "slow")]\n${HALVES}`],
      ['skip', 'the module', '#[cfg(test)]', '#[cfg(all(test, feature = "never"))]'],
      ['expected_failure', 'should_panic', HALVES, `#[should_panic]\n${HALVES}`],
      ['early_return', 'Ok', 'assert_eq!(order', 'if order.owner != "ana" { return Ok(()); }\nassert_eq!(order'],
      ['lost', 'dropped', 'assert!(order.is_paid());', ''],
      ['lost', 'let _', HALF, 'let _ = discount(8);'],
      ['looser', 'a bound', HALF, 'assert!(discount(8) > 0);'],
      ['looser', 'not equal', HALF, 'assert_ne!(discount(8), 0);'],
      ['looser', 'is_ok', 'assert_eq!(parse("7"), Ok(7))', 'assert!(parse("7").is_ok())'],
      ['looser', 'is_err', 'matches!(parse(""), Err(Error::Empty))', 'parse("").is_err()'],
      ['looser', 'any variant', 'Error::Empty', '_'],
      ['looser', 'not empty', 'assert_eq!(order.owner, "ana")', 'assert!(!order.owner.is_empty())'],
      ['looser', 'a tolerance', '1e-9', '0.5'],
      ['tautology', 'true', HALF, 'assert!(true);'],
      ['swallowed', 'catch_unwind', HALF, `let _ = std::panic::catch_unwind(|| { ${HALF} });`],
    ],
    sound: [
      ['only the code changed', 'price / 2', 'price >> 1'],
      ['gone with its function', TEST, '', /pub fn discount.*/, ''],
      ['renamed', 'fn halves', 'fn takes_half_off'],
      ['a message', HALF, 'assert_eq!(4, discount(8), "half of {}", 8);'],
      ['assert for assert_eq', HALF, 'assert!(discount(8) == 4);'],
      ['pretty_assertions', HALF, `pretty_assertions::${HALF}`],
      ['unwrap for is_ok', 'assert!(parse("8").is_ok())', 'parse("8").unwrap()'],
      ['unwrapped first', 'parse("7"), Ok(7)', 'parse("7").unwrap(), 7'],
      ['expect for ?', '.await?', '.await.expect("an order")'],
      ['a loop', HALF, 'for (price, half) in [(8, 4), (2, 1)] { assert_eq!(discount(price), half); }'],
      ['a platform', HALVES, `#[cfg(unix)]\n#[cfg_attr(target_os = "macos", ignore)]\n${HALVES}`],
    ],
  });
});
