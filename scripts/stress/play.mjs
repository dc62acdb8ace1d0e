// Plays one fault in a process of its own, and prints its report as JSON.
import fc from 'fast-check';

const [name, trials, seed] = process.argv.slice(2);
const DETAIL_LENGTH = 1200;
const counts = {};
const losses = [];
let draws = 0;

const draw = (arbitrary, numRuns) =>
  fc.sample(arbitrary, { seed: Number(seed) * 1e6 + draws++, numRuns, unbiased: true });

const { play } = await import(`./faults/${name}.mjs`);
await play({
  trials: Number(trials),
  draw,
  /** A seeded whole number from 0 up to, but not including, `limit`. */
  below: (limit) => draw(fc.nat(limit - 1), 1)[0],
  count(what, more = 1) {
    counts[what] = (counts[what] ?? 0) + Number(more);
  },
  /** States a promise of the product's. One that does not hold is a loss. */
  promise(what, holds, detail = '') {
    if (!holds) losses.push(`${what}: ${JSON.stringify(detail).slice(0, DETAIL_LENGTH)}`);
  },
});
console.log(JSON.stringify({ counts, losses }));
