// The little grammar that the six languages share: statements, lists and chains of calls.
import type { Token } from './tokens.ts';

const BLOCK_CONTINUES = /^(else|elif|catch|except|finally)$/;
const MAX_TYPE_TOKENS = 24;

/** Where `lineEnds` is false, only a semicolon or a block ends a statement. */
export function statementsOf(tokens: readonly Token[], lineEnds: boolean): Token[][] {
  const statements: Token[][] = [];
  let current: Token[] = [];
  for (const [at, token] of tokens.entries()) {
    const last = current.at(-1);
    if (last && startsStatement(current, last, token, lineEnds)) {
      statements.push(current);
      current = [];
    }
    if (token.text !== ';' || isInsideHeader(current, tokens[at + 1])) current.push(token);
    else if (current.length > 0) {
      statements.push(current);
      current = [];
    }
  }
  if (current.length > 0) statements.push(current);
  return statements;
}

function startsStatement(current: Token[], last: Token, next: Token, lineEnds: boolean): boolean {
  if (BLOCK_CONTINUES.test(next.text) && last.text !== '.') return false;
  const mayStart = next.kind === 'word' || next.text === '@' || next.text === '#';
  if (last.text === '{' && !next.opensLine && /^(as|in|of|is|satisfies|from|and|or|if|for)$/.test(next.text))
    return false;
  if (last.text === '{' && (mayStart || (next.text === '[' && next.opensLine))) return true;
  if (!lineEnds || !next.opensLine) return false;
  if (last.kind === 'mark' && !/^(\+\+|--|!|>|\*|\.\.\.)$/.test(last.text)) return false;
  // The body of an `if (…)` with no braces may be on the next line.
  if (current.length === 2 && last.text === '(' && /^(if|for|while)$/.test(current[0]?.text ?? '')) return false;
  return last.text !== 'else' && (mayStart || next.kind === 'string' || next.text === '(' || next.text === '[');
}

/** Go's `if x := f(); x != 1 {`. */
function isInsideHeader(current: Token[], next: Token | undefined): boolean {
  const [first, second] = current;
  return /^(if|for|switch)$/.test(first?.text ?? '') && second?.text !== '(' && next?.opensLine === false;
}

/** The parts between the separators, outside any bracket. */
export function splitAt(tokens: readonly Token[], ...separators: string[]): Token[][] {
  const parts: Token[][] = [[]];
  let typeEnd = -1;
  for (const [at, token] of tokens.entries()) {
    if (at > typeEnd && token.text === '<') typeEnd = endOfTypeArguments(tokens, at);
    if (at > typeEnd && separators.includes(token.text)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}

/** The index of the `>` that closes a `<` of type arguments; -1 if it is a comparison. */
export function endOfTypeArguments(tokens: readonly Token[], at: number): number {
  if (tokens[at]?.text !== '<' || tokens[at - 1]?.end !== tokens[at]?.start) return -1;
  let depth = 0;
  for (const [offset, token] of tokens.slice(at, at + MAX_TYPE_TOKENS).entries()) {
    if (token.text === '<') depth++;
    else if (token.text === '>' && --depth === 0) return at + offset;
    else if (token.kind === 'number' || /^(&&|\|\||[=!]=+)$/.test(token.text)) break;
  }
  return -1;
}

/** One name of `a.b(c).d<E>(f)`. */
export interface Link {
  name: string;
  /** The arguments of its first call, if it is called. */
  args?: Token[][];
  /** The arguments of a call of what that returns, as in `test.each(rows)(title, body)`. */
  nextArgs?: Token[][];
  types: Token[];
  /** The index of its name. */
  at: number;
}

export interface Chain {
  links: Link[];
  /** The index after its last token. */
  end: number;
}

/** The names and calls that follow one another from the word at `from`. */
export function chainAt(tokens: readonly Token[], from: number): Chain {
  const links: Link[] = [];
  let at = from;
  for (let name = tokens[at]; name && name.kind !== 'mark'; name = tokens[++at]) {
    const link: Link = { name: name.kind === 'word' ? name.text : '', types: [], at };
    links.push(link);
    at++;
    if (tokens[at]?.text === '!' && tokens[at - 1]?.end === tokens[at]?.start) at++;
    const typeEnd = endOfTypeArguments(tokens, at);
    if (typeEnd !== -1) [link.types, at] = [tokens.slice(at + 1, typeEnd), typeEnd + 1];
    for (let next = tokens[at]; next && isApplied(next); next = tokens[++at]) {
      const args = next.kind === 'string' ? [[next]] : splitAt(next.inner, ',');
      if (next.text !== '[') link[link.args ? 'nextArgs' : 'args'] = args;
    }
    if (!/^(\??\.|::)$/.test(tokens[at]?.text ?? '') || tokens[at + 1]?.kind !== 'word') break;
  }
  return { links, end: Math.max(at, from + 1) };
}

function isApplied({ text }: Token): boolean {
  return text === '(' || text === '[' || text.startsWith('`');
}

export function indexOfText(tokens: readonly Token[], ...texts: string[]): number {
  return tokens.findIndex((token) => texts.includes(token.text));
}

/** The parameters and the body, if the tokens are a function written as a value. */
export function lambdaOf(tokens: readonly Token[]): { parameters: Token[]; body: Token[] } | undefined {
  const arrow = indexOfText(tokens, '=>', '->');
  const opener = tokens[/^(async|move)$/.test(tokens[0]?.text ?? '') ? 1 : 0]?.text ?? '';
  if (arrow === -1 && !/^(function|func|\|\|?)$/.test(opener)) return undefined;
  const head = arrow === -1 ? tokens : tokens.slice(0, arrow);
  const last = tokens.at(-1);
  const parameters = head.find(({ text }) => text === '(')?.inner ?? head.slice(-1);
  const isBlock = last?.text === '{' && (arrow === -1 || arrow === tokens.length - 2);
  return { parameters, body: isBlock ? last.inner : tokens.slice(arrow + 1) };
}
