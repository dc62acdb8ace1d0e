// Telling which item of the old version became which of the new, in time that grows with their number.

/** A feature that more items than this share says nothing of any of them. */
const MAX_SHARING = 40;

export function indexBy<Item>(items: Iterable<Item>, keysOf: (item: Item) => Iterable<string>): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const known = index.get(key);
      if (known) known.push(item);
      else index.set(key, [item]);
    }
  }
  return index;
}

/** Pairs the items that have the same key, in order, and takes them out of both sets. */
export function pairBy<Item>(old: Set<Item>, fresh: Set<Item>, keyOf: (item: Item) => string): [Item, Item][] {
  if (old.size === 0) return [];
  const index = indexBy([...fresh].reverse(), (item) => [keyOf(item)]);
  return [...old].flatMap((was) => {
    const now = index.get(keyOf(was))?.pop();
    return now === undefined ? [] : takePair(old, fresh, was, now);
  });
}

/** Pairs the items whose tokens are most alike, by a score from 0 to 1, and takes them out of both sets. */
export function pairBySimilarity<Item>(
  old: Set<Item>,
  fresh: Set<Item>,
  tokensOf: (item: Item) => string[],
  accepts: (was: Item, now: Item, score: number) => boolean,
): [Item, Item][] {
  if (old.size === 0) return [];
  const features = new Map([...old, ...fresh].map((item) => [item, featuresOf(tokensOf(item))]));
  const of = (item: Item) => features.get(item) ?? new Set<string>();
  const index = indexBy(fresh, of);
  const scored = [...old].flatMap((was) => {
    const lists = [...of(was)].map((feature) => index.get(feature) ?? []).sort((a, b) => a.length - b.length);
    const candidates = new Set<Item>();
    for (const list of lists) for (const now of list.slice(0, MAX_SHARING - candidates.size)) candidates.add(now);
    return [...candidates].map((now) => ({ was, now, score: overlap(of(was), of(now)) }));
  });
  return scored
    .sort((a, b) => b.score - a.score)
    .flatMap(({ was, now, score }) =>
      old.has(was) && fresh.has(now) && accepts(was, now, score) ? takePair(old, fresh, was, now) : [],
    );
}

function takePair<Item>(old: Set<Item>, fresh: Set<Item>, was: Item, now: Item): [Item, Item][] {
  old.delete(was);
  fresh.delete(now);
  return [[was, now]];
}

/** The names and values, alone and with the next. Punctuation is alike everywhere. */
function featuresOf(tokens: string[]): Set<string> {
  const words = tokens.filter((text) => /^["\w]/.test(text));
  return new Set([...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)]);
}

function overlap(a: Set<string>, b: Set<string>): number {
  const [small, large] = a.size < b.size ? [a, b] : [b, a];
  let shared = 0;
  for (const feature of small) if (large.has(feature)) shared++;
  return (2 * shared) / (a.size + b.size);
}

/** The items that `others` has no match for, one for one. */
export function unmatched<Item>(
  items: readonly Item[],
  others: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left <= 0;
  });
}
