// Source text as a tree of tokens. It knows strings, comments, brackets and indentation, and no grammar.

export interface Token {
  kind: 'word' | 'number' | 'string' | 'mark' | 'group';
  /** As written; for a group, its opening bracket. An indented block is a group of `{`. */
  text: string;
  /** What a group holds. */
  inner: Token[];
  line: number;
  /** A line break comes before it. */
  opensLine: boolean;
  start: number;
  end: number;
}

/** A pattern that fails must fail within one line, or run to the end of the text: that keeps reading linear. */
export interface Lexicon {
  comment: RegExp;
  string: RegExp;
  /** Blocks are made by indentation. */
  indents?: true;
  /** It has JavaScript's templates and regular expressions. */
  templates?: true;
}

export const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
export const QUOTED = /"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'/;

const MAX_DEPTH = 100;
const WORD = /[A-Za-z_$\u00aa-\ufefe][\w$\u00aa-\ufefe]*/;
const NUMBER = /\d\w*(?:\.\d\w*)?(?:(?<=[eE])[-+]\d+)?/;
const MARK = /[=!]==?|=>|->|::|:=|&&|\|\||\?\.|\.\.\.?|\+\+|--|[-+*<>]=|\\.|[^\s]/;
const REGEX_LITERAL = /\/(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\[\n]){1,500}\/[a-z]*/y;
const TEMPLATE_PART = /\\[\s\S]|\$\{|[`{}]/g;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
const EMPTY: Token[] = [];

const scanners = new WeakMap<Lexicon, RegExp>();

/** Undefined if the brackets do not balance, or nest too deeply. */
export function tokenise(source: string, lexicon: Lexicon): Token[] | undefined {
  const scanner = scannerFor(lexicon);
  const root: Token[] = [];
  const open: Token[] = [];
  let siblings = root;
  let line = 1;
  let nextBreak = source.indexOf('\n');
  scanner.lastIndex = 0;

  for (let match = scanner.exec(source); match; match = scanner.exec(source)) {
    const gap = match[1] ?? '';
    if (match[2] !== undefined) {
      // A comment, which may hold the line break that the next token comes after.
      continue;
    }
    const start = match.index + gap.length;
    for (; nextBreak !== -1 && nextBreak < start; nextBreak = source.indexOf('\n', nextBreak + 1)) line++;
    const previous = siblings[siblings.length - 1];
    let kind: Token['kind'] = match[3] ? 'string' : match[4] ? 'word' : match[5] ? 'number' : 'mark';
    const literalEnd = kind === 'mark' && lexicon.templates ? endOfLiteral(source, start, previous) : undefined;
    if (literalEnd) [kind, scanner.lastIndex] = ['string', literalEnd];
    const end = scanner.lastIndex;
    if (end === start) break;
    const text = source.slice(start, end);

    if (kind === 'mark' && ')]}'.includes(text)) {
      const group = open.pop();
      if (!group || CLOSERS[group.text] !== text) return undefined;
      group.end = end;
      siblings = open.at(-1)?.inner ?? root;
      continue;
    }
    const opensLine = !previous || breaksLine(source, previous.end, start, lexicon);
    const token: Token = { kind, text, inner: EMPTY, line, opensLine, start, end };
    siblings.push(token);
    if (kind === 'mark' && '([{'.includes(text)) {
      token.kind = 'group';
      siblings = token.inner = [];
      if (open.push(token) > MAX_DEPTH) return undefined;
    }
  }
  if (open.length > 0) return undefined;
  return lexicon.indents ? nestByIndent(root, source) : root;
}

function scannerFor(lexicon: Lexicon): RegExp {
  const parts = [lexicon.comment, lexicon.string, WORD, NUMBER].map(({ source }) => `(${source})`).join('|');
  const scanner = scanners.get(lexicon) ?? new RegExp(`((?:\\s|\\\\\\r?\\n)*)(?:${parts}|${MARK.source}|$)`, 'y');
  scanners.set(lexicon, scanner);
  return scanner;
}

function breaksLine(source: string, from: number, to: number, { indents }: Lexicon): boolean {
  if (to - from === 0) return false;
  const gap = source.slice(from, to);
  return gap.includes('\n') && !(indents && gap.trimStart().startsWith('\\'));
}

/** Where a template or a regular expression that starts here ends. */
function endOfLiteral(source: string, start: number, previous: Token | undefined): number | undefined {
  if (source[start] === '`') return endOfTemplate(source, start);
  if (source[start] !== '/') return undefined;
  const afterValue = previous && (previous.kind === 'mark' ? /^(<|!|\+\+)$/ : /^(?!return$|case$)/).test(previous.text);
  if (afterValue && !(previous.text === '!' && previous.end === start)) return undefined;
  REGEX_LITERAL.lastIndex = start;
  return REGEX_LITERAL.test(source) ? REGEX_LITERAL.lastIndex : undefined;
}

function endOfTemplate(source: string, start: number): number {
  const open = ['`'];
  TEMPLATE_PART.lastIndex = start + 1;
  for (let match = TEMPLATE_PART.exec(source); match; match = TEMPLATE_PART.exec(source)) {
    const [part] = match;
    const inText = open.at(-1) === '`';
    if (part === (inText ? '`' : '}')) open.pop();
    else if (part === '${' || (!inText && (part === '`' || part === '{'))) open.push(part);
    if (open.length === 0) return TEMPLATE_PART.lastIndex;
  }
  return source.length;
}

const BLOCK_OPENER = /^(if|elif|else|for|while|try|except|finally|with|def|class|async|match|case)$/;

/** Turns what follows the colon of each `if`, `def` and the like into a group, as if it had braces. */
function nestByIndent(tokens: Token[], source: string): Token[] | undefined {
  const root: Token[] = [];
  const open: { block: Token; indent: number }[] = [];
  let indent = 0;
  let opening = false;
  for (const token of tokens) {
    if (token.opensLine) {
      indent = token.start - source.lastIndexOf('\n', token.start) - 1;
      while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
      opening = BLOCK_OPENER.test(token.text);
    }
    for (const { block } of open) block.end = token.end;
    const siblings = open.at(-1)?.block.inner ?? root;
    if (opening && token.text === ':') {
      const block: Token = { ...token, kind: 'group', text: '{', inner: [] };
      siblings.push(block);
      if (open.push({ block, indent }) > MAX_DEPTH) return undefined;
      opening = false;
    } else {
      siblings.push(token);
    }
  }
  return root;
}

/** A string's content, without its quotes or prefix. */
export function contentOf({ text }: Pick<Token, 'text'>): string {
  const [opening = '', hashes = '', quotes = ''] = /^[\w@$]{0,3}(#*)("""|'''|["'`/])/.exec(text) ?? [];
  if (!opening) return text;
  const end = text.startsWith('/') ? text.lastIndexOf('/') : text.length - quotes.length - hashes.length;
  return text.slice(opening.length, end);
}

/** Calls `visit` for every token, those inside groups too. */
export function eachToken(tokens: readonly Token[], visit: (token: Token) => void): void {
  for (const token of tokens) {
    visit(token);
    if (token.kind === 'group') eachToken(token.inner, visit);
  }
}

/**
 * The tokens as plain texts that formatting does not alter: no commas or semicolons, one spelling for a number, and
 * a `"` before a string's content.
 */
export function spell(tokens: readonly Token[], into: string[] = []): string[] {
  for (const token of tokens) {
    if (token.kind === 'group') {
      into.push(token.text);
      spell(token.inner, into).push(CLOSERS[token.text] ?? '');
    } else if (token.kind === 'string') into.push(`"${contentOf(token).replace(/\\(?=["'])/g, '')}`);
    else if (token.kind === 'number') into.push(spellNumber(token.text));
    else if (token.text !== ',' && token.text !== ';') into.push(token.text);
  }
  return into;
}

function spellNumber(text: string): string {
  const digits = text.replaceAll('_', '');
  const value = /^0[xob]/i.test(digits) ? Number(digits) : Number.parseFloat(digits);
  return Number.isFinite(value) ? String(value) : text;
}

/** The tokens as they were written. */
export function written(tokens: readonly Token[], source: string): string {
  return source.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
}
