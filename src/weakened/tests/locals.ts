// A test's local names and their values, so that `expect(price)` and `expect(fare(18))` are about the same thing.
import { indexOfText, splitAt } from '../syntax.ts';
import { eachToken, spell, type Token } from '../tokens.ts';

interface Binding {
  /** Spelled out, with the names in it replaced in turn. */
  value: string[];
  tokens: Token[];
  /** It is made of literals alone, and nothing has had a chance to change it. */
  constant: boolean;
}

export type Bindings = Map<string, Binding>;

/** Longer values stay names, so that a chain of them cannot grow without end. */
const MAX_VALUE_TOKENS = 120;
const LITERAL_WORD = /^(true|false|null|nil|undefined|True|False|None)$/;
const NOISE = /^(await|new|&|\*|mut)$/;

export function spellResolved(tokens: readonly Token[], bindings: Bindings): string[] {
  const texts = spell(tokens);
  const resolved: string[] = [];
  for (const [at, text] of texts.entries()) {
    const value = isReference(texts, at) ? bindings.get(text)?.value : undefined;
    if (value) resolved.push(...value);
    else if (!NOISE.test(text)) resolved.push(text === '?.' ? '.' : text);
  }
  return resolved;
}

/** A name that is neither a member nor a key. */
function isReference(texts: string[], at: number): boolean {
  return (
    /^[A-Za-z_$]/.test(texts[at] ?? '') && !/^\??\.$/.test(texts[at - 1] ?? '') && !/^[:=]$/.test(texts[at + 1] ?? '')
  );
}

/** Whether the value is settled by the test's own text, whatever the code under test does. */
export function isConstant(tokens: readonly Token[], bindings: Bindings): boolean {
  const texts = spell(tokens);
  const isCalled = texts.some((text, at) => text === '(' && /^\w/.test(texts[at - 1] ?? ''));
  const isFilledIn = tokens.some(({ kind, text }) => kind === 'string' && /^[f`$]/.test(text) && text.includes('{'));
  return (
    !isCalled &&
    !isFilledIn &&
    texts.every((text, at) => !isReference(texts, at) || LITERAL_WORD.test(text) || bindings.get(text)?.constant)
  );
}

/** Records an assignment. Of several names, each stands for its own part of the value. */
export function bind(target: Token[], tokens: Token[], bindings: Bindings): void {
  const typed = indexOfText(target, ':');
  const pattern = typed === -1 ? target : target.slice(0, typed);
  const last = pattern.at(-1);
  const isMember =
    indexOfText(pattern, '.') !== -1 || (last?.text === '[' && !/^(const|let|var)$/.test(pattern[0]?.text ?? ''));
  const value = spellResolved(tokens, bindings);
  // An empty list or object is there to be filled.
  const constant = isConstant(tokens, bindings) && value.some((text) => /^["\w]/.test(text));
  if (!constant) touch(tokens, bindings);
  if (isMember) {
    touch(pattern, bindings);
    return;
  }
  const parts = splitAt(last?.kind === 'group' ? last.inner : pattern, ',');
  const values = splitAt(tokens, ',');
  for (const [at, part] of parts.entries()) {
    const name = part.at(-1)?.text ?? '';
    const paired = parts.length > 1 && values.length === parts.length ? values[at] : undefined;
    const member = last?.text === '{' ? ['.', part[0]?.text ?? ''] : parts.length > 1 ? ['.', `_${at}`] : [];
    // A second literal may be given in a callback that never runs.
    const isReassigned = constant && bindings.get(name)?.constant !== undefined && isConstantValue(bindings.get(name));
    if (paired)
      bindings.set(name, {
        value: spellResolved(paired, bindings),
        tokens: paired,
        constant: isConstant(paired, bindings),
      });
    else if (isReassigned) bindings.delete(name);
    else
      bindings.set(name, { value: value.length > MAX_VALUE_TOKENS ? [name] : [...value, ...member], tokens, constant });
  }
}

function isConstantValue(binding: Binding | undefined): boolean {
  return (
    binding !== undefined &&
    binding.tokens.length === 1 &&
    (binding.tokens[0]?.kind !== 'word' || LITERAL_WORD.test(binding.value[0] ?? ''))
  );
}

/** A statement that names a value may have changed it. */
export function touch(tokens: readonly Token[], bindings: Bindings): void {
  eachToken(tokens, ({ text }) => {
    const binding = bindings.get(text);
    if (binding?.constant) bindings.set(text, { ...binding, value: [text], constant: false });
  });
}

/** A helper's parameters, as the values of one call. Java and C# put a parameter's name last. */
export function bindParameters(parameters: Token[], args: Token[][], outer: Bindings, nameFirst: boolean): Bindings {
  const names = splitAt(parameters, ',')
    .map((parameter) => (nameFirst || indexOfText(parameter, ':') !== -1 ? parameter[0] : parameter.at(-1))?.text ?? '')
    .filter((name) => !/^(self|cls|&)$/.test(name));
  const bindings: Bindings = new Map();
  for (const [at, arg] of args.entries()) {
    const isNamed = arg[1]?.text === '=';
    const tokens = isNamed ? arg.slice(2) : arg;
    const name = (isNamed ? arg[0]?.text : names[at]) ?? '';
    const value = spellResolved(tokens, outer);
    bindings.set(name, {
      value: value.length > MAX_VALUE_TOKENS ? [name] : value,
      tokens,
      constant: isConstant(tokens, outer),
    });
  }
  return bindings;
}

/** What a test does with a name after it first has it: only calls it, hands it on, or nothing. */
export type Use = 'called' | 'named' | undefined;

export function usesIn(code: string[]): Map<string, Use> {
  const uses = new Map<string, Use>();
  for (const [at, text] of code.entries()) {
    if (!uses.has(text)) uses.set(text, undefined);
    else if (uses.get(text) !== 'named') uses.set(text, code[at + 1] === '(' ? 'called' : 'named');
  }
  return uses;
}
