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
const WORD = /[\w$\u00aa-\ufefe]+/y;
const NUMBER = /\d\w*(?:\.\d\w*)?(?:(?<=[eE])[-+]\d+)?/y;
const MARK = /[=!]==?|=>|->|::|:=|&&|\|\||\?\.|\.\.\.?|\+\+|--|[-+*<>]=|\\.|[\s\S]/y;
const REGEX_LITERAL = /\/(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\[\n]){1,500}\/[a-z]*/y;
const TEMPLATE_PART = /\\[\s\S]|\$\{|[`{}]/g;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
const EMPTY: Token[] = [];

/** Undefined if the brackets do not balance, or nest too deeply. Every file goes through here, so it allocates little. */
export function tokenise(source: string, lexicon: Lexicon): Token[] | undefined {
  const [comment, string] = [new RegExp(lexicon.comment, 'y'), new RegExp(lexicon.string, 'y')];
  const root: Token[] = [];
  const open: Token[] = [];
  let siblings = root;
  let line = 1;
  let opensLine = true;

  for (let start = 0, end = 0; start < source.length; start = end) {
    const first = source.charAt(start);
    let kind: Token['kind'] | undefined;
    end = start + 1;
    if (first === '\n') {
      line++;
      opensLine = source[start - 1] !== '\\' || opensLine;
    } else if (first === ')' || first === ']' || first === '}') {
      const group = open.pop();
      if (!group || CLOSERS[group.text] !== first) return undefined;
      group.end = end;
      siblings = open[open.length - 1]?.inner ?? root;
      opensLine = false;
    } else if (first === '(' || first === '[' || first === '{') kind = 'group';
    else if (first === ',' || first === ';') kind = 'mark';
    else if (first <= ' ' || first === '\u00a0' || (first === '\\' && source[end] === '\n')) continue;
    else if ((first === '/' || first === '#') && endOfMatch(comment, source, start)) end = comment.lastIndex;
    else if (endOfMatch(string, source, start)) {
      kind = 'string';
      end = string.lastIndex;
    } else {
      const literalEnd = lexicon.templates && endOfLiteral(source, start, siblings[siblings.length - 1]);
      const pattern = first >= '0' && first <= '9' ? NUMBER : WORD;
      end = literalEnd || endOfMatch(pattern, source, start);
      kind = literalEnd ? 'string' : !end ? 'mark' : pattern === WORD ? 'word' : 'number';
      end ||= endOfMatch(MARK, source, start);
    }

    const text = end === start + 1 ? first : source.slice(start, end);
    if (kind) {
      const token: Token = { kind, text, inner: kind === 'group' ? [] : EMPTY, line, opensLine, start, end };
      siblings.push(token);
      opensLine = false;
      if (kind === 'group') siblings = token.inner;
      if (kind === 'group' && open.push(token) > MAX_DEPTH) return undefined;
    }
    if (text.length > 1 && kind !== 'word') {
      for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) line++;
    }
  }
  if (open.length > 0) return undefined;
  return lexicon.indents ? nestByIndent(root, source) : root;
}

/** Where a match of the sticky pattern ends; 0 if there is none. */
function endOfMatch(pattern: RegExp, source: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(source) ? pattern.lastIndex : 0;
}

/** Where a template or a regular expression that starts here ends. */
function endOfLiteral(source: string, start: number, previous: Token | undefined): number | undefined {
  if (source[start] === '`') return endOfTemplate(source, start);
  if (source[start] !== '/') return undefined;
  const afterValue = previous && (previous.kind === 'mark' ? /^(<|!|\+\+)$/ : /^(?!return$|case$)/).test(previous.text);
  if (afterValue && !(previous.text === '!' && previous.end === start)) return undefined;
  return endOfMatch(REGEX_LITERAL, source, start);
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

/** How many characters the tokens span. */
export function sizeOf(tokens: readonly Token[]): number {
  return (tokens.at(-1)?.end ?? 0) - (tokens[0]?.start ?? 0);
}
