// What a test does: its assertions, the ways in which it may not reach them, and the rows of its tables.
import { type Expectation, expectationsOfChain, expectationsOfCondition, thrown } from './assertions.ts';
import type { Cause } from './finding.ts';
import { PLATFORM } from './languages.ts';
import { type Bindings, bind, bindParameters, isConstant, resolve, touch } from './locals.ts';
import { type Row, rowsOf, rowsOfAttributes } from './rows.ts';
import type { Definition, Suite, Test } from './suite.ts';
import { type Chain, chainAt, indexOfText, lambdaOf, splitAt, statementsOf } from './syntax.ts';
import { spell, type Token, written } from './tokens.ts';

export interface Assertion extends Omit<Expectation, 'subject' | 'expected'> {
  /** Spelled out, with local names replaced by their values. */
  subject: string[];
  expected: string[];
  /** The same for two assertions that say the same. */
  identity: string;
  line: number;
  text: string;
  /** Why it may be unable to fail. */
  fault?: Exclude<Cause<'assertion'>, 'lost' | 'looser'>;
  /** It is part of setting up: it may stand in for another assertion, but is not missed when it goes. */
  incidental: boolean;
  /** It runs once for each row of a table. */
  repeated: boolean;
}

export interface Skip {
  cause: Cause<'skipped'>;
  line: number;
  text: string;
  conditional: boolean;
  /** The assertions that it comes before, as a range; absent if it stands for the whole test. */
  before?: { from: number; to: number };
}

export interface Body {
  assertions: Assertion[];
  skips: Skip[];
  /** The attribute that expects the whole test to throw, as a failed assertion does. */
  mustThrow?: Assertion;
  /** Undefined for a table whose rows are out of sight. */
  tables: (Row[] | undefined)[];
  /** Statements that call what we cannot see into, and that may assert. */
  opaque: { name: string; args: string[] }[];
}

/** Where a statement stands. */
interface Place {
  suite: Suite;
  bindings: Bindings;
  /** The conditions around it. */
  guards: Token[][];
  swallowed?: boolean;
  incidental?: boolean;
  repeated?: boolean;
  /** The line of the test that led into a helper, and how many helpers deep. */
  caller?: { line: number; depth: number };
}

const MAX_HELPER_DEPTH = 3;
const MAX_HELPER_STATEMENTS = 400;

export type FindHelper = (name: string) => { suite: Suite; definition: Definition } | undefined;

export function readBody(test: Test, findHelper: FindHelper): Body {
  const { language } = test.suite;
  const body: Body = { assertions: [], skips: [], tables: rowsOfAttributes(test), opaque: [] };
  const { assertions } = body;
  let helperStatements = 0;

  function add(expectations: Expectation[], tokens: Token[], place: Place): void {
    for (const expectation of expectations) {
      let [subject, expected] = [expectation.subject, expectation.expected].map((side) =>
        resolve(side, place.bindings),
      ) as [string[], string[]];
      const [fixedSubject, fixedExpected] = [expectation.subject, expectation.expected].map((side) =>
        isConstant(side, place.bindings),
      );
      // Libraries differ on which side comes first.
      if (fixedSubject && !fixedExpected && expectation.form !== 'throws') [subject, expected] = [expected, subject];
      const isTautology =
        expectation.form !== 'throws' &&
        ((fixedSubject && fixedExpected) || (expectation.strictness === 'exact' && subject.join() === expected.join()));
      const isGuarded = place.guards.some((guard) => !isPlatform(guard, place) && !isAsserted(guard, place));
      assertions.push({
        ...expectation,
        subject,
        expected,
        identity: [...subject, expectation.strictness, expectation.form, expectation.tolerance, ...expected].join(' '),
        line: place.suite === test.suite ? (tokens[0]?.line ?? test.line) : (place.caller?.line ?? test.line),
        text: written(tokens, place.suite.source),
        fault: isTautology ? 'tautology' : place.swallowed ? 'swallowed' : isGuarded ? 'conditional' : undefined,
        incidental: place.incidental ?? false,
        repeated: place.repeated ?? false,
      });
    }
  }

  function isPlatform(condition: Token[], { suite, bindings }: Place): boolean {
    const texts = resolve(condition, bindings);
    const named = texts.flatMap((text) => spell(suite.definitions.get(text)?.body.slice(0, 20) ?? []));
    // What a reason says of a platform is no condition.
    return PLATFORM.test(
      [...texts, ...named].filter((text) => !/^".*\s/.test(text) && !/^"(?!os\.)/.test(text)).join(' '),
    );
  }

  /** A guard that repeats the last assertion only tells the compiler what is known. */
  function isAsserted(guard: Token[], { bindings }: Place): boolean {
    const [condition] = expectationsOfCondition(guard, true, false);
    const subject = resolve(condition?.subject ?? [], bindings).join();
    return assertions.slice(-5).some((each) => !each.fault && each.subject.join() === subject);
  }

  function skip(cause: Cause<'skipped'>, tokens: Token[], place: Place, condition: Token[] = []): void {
    if ([...place.guards, condition].some((guard) => isPlatform(guard, place))) return;
    const guard = place.guards.at(-1);
    const text = `${guard ? `if ${written(guard, place.suite.source)}: ` : ''}${written(tokens, place.suite.source)}`;
    const line = place.caller?.line ?? tokens[0]?.line ?? test.line;
    const conditional = guard !== undefined || condition.some(({ kind }) => kind === 'word');
    const isWhole = place.caller !== undefined || place.incidental;
    body.skips.push({
      cause,
      line,
      text,
      conditional,
      before: isWhole ? undefined : { from: assertions.length, to: -1 },
    });
  }

  /** The body of a function or a loop, which is as far as a `return` or a `continue` reaches. */
  function walkFunction(tokens: Token[], place: Place): void {
    const first = body.skips.length;
    walkBlock(tokens, place);
    for (const { before } of body.skips.slice(first)) if (before?.to === -1) before.to = assertions.length;
  }

  function walkBlock(tokens: Token[], place: Place): void {
    const first = assertions.length;
    for (const statement of statementsOf(tokens, language.lineEnds)) {
      if (place.caller && ++helperStatements > MAX_HELPER_STATEMENTS) return;
      const keyword = statement[statement[0]?.text === 'async' ? 1 : 0]?.text ?? '';
      if (keyword === 'if') walkIf(statement, place);
      else if (keyword === 'try') walkTry(statement, place);
      else if (/^(for|foreach|while)$/.test(keyword)) walkLoop(statement, place);
      else if (keyword === 'with') walkWith(statement, place);
      else if (keyword === 'assert' && (language.lexicon.indents || statement[1]?.kind === 'word')) {
        const [condition = []] = splitAt(statement.slice(1), ',', ':');
        add(expectationsOfCondition(condition, true, language.typed), statement, place);
      } else {
        // A branch that asserts and then leaves has done its work.
        const hasWorked =
          place.guards.length > 0 &&
          (assertions.length > first || place.guards.some((guard) => isAsserted(guard, place)));
        const leaves = /^(return|continue)$/.test(keyword) && !hasWorked && !place.caller && !place.incidental;
        const skipsBefore = body.skips.length;
        const assertionsBefore = assertions.length;
        walkExpression(statement, place);
        if (leaves && body.skips.length === skipsBefore && assertions.length === assertionsBefore)
          skip('early_return', statement, place);
      }
    }
  }

  function walkIf(statement: Token[], place: Place): void {
    const branches = splitAt(statement, 'else', 'elif').map(branchOf);
    const counts = branches.map(({ setup, condition, block }, at) => {
      const first = assertions.length;
      if (setup.length > 0) walkExpression(setup, place);
      const guard = condition.length > 0 ? condition : (branches[at - 1]?.condition ?? []);
      if (fails(block)) {
        const shown = statement.slice(0, Math.max(indexOfText(statement, '{'), 0) || undefined);
        add(expectationsOfCondition(guard, condition.length === 0, language.typed), shown, place);
      } else walkBlock(block, { ...place, guards: [...place.guards, guard] });
      return { first, last: assertions.length };
    });
    // Where every branch asserts, something always is.
    if (branches.length > 1 && place.guards.length === 0 && counts.every(({ first, last }) => last > first)) {
      for (const each of assertions.slice(counts[0]?.first)) if (each.fault === 'conditional') each.fault = undefined;
    }
  }

  function fails(block: Token[]): boolean {
    return statementsOf(block, language.lineEnds).some((statement) => {
      const name = dottedName(chainAt(statement, 0));
      return /^(throw|raise)$/.test(name)
        ? !spell(statement.slice(0, 4)).some((text) => /Skip|Abort/.test(text))
        : language.fails.test(name);
    });
  }

  function walkTry(statement: Token[], place: Place): void {
    const [attempt = [], ...handlers] = splitAt(statement, 'catch', 'except', 'finally', 'else');
    const blockOf = (part: Token[]) => part.at(-1)?.inner ?? [];
    const catches = handlers.filter((handler) =>
      /^(catch|except)$/.test(statement[statement.indexOf(handler[0] as Token) - 1]?.text ?? ''),
    );
    const swallows = catches.some((handler) => {
      const caught = spell(handler.slice(0, -1)).join(' ');
      const rethrows = spell(blockOf(handler)).some((text) =>
        /^(throw|raise|fail|Fail|done|reject|expect|[aA]ssert\w*)$/.test(text),
      );
      return language.catchesFailure?.test(caught) && !rethrows;
    });
    walkBlock(blockOf(attempt), { ...place, swallowed: place.swallowed || swallows });
    // `try { act(); fail(); } catch (Expected) {}`
    if (catches[0] && !swallows && fails(blockOf(attempt)))
      add([{ ...thrown(blockOf(attempt), [catches[0].slice(0, -1)]), strictness: undefined }], statement, place);
    for (const handler of handlers) {
      const isCatch = catches.includes(handler) && !fails(blockOf(attempt));
      walkBlock(blockOf(handler), isCatch ? { ...place, guards: [...place.guards, statement.slice(0, 1)] } : place);
    }
  }

  function walkLoop(statement: Token[], place: Place): void {
    const { condition, block } = branchOf(statement);
    const at = indexOfText(condition, 'of', 'in', 'range', ':');
    if (at !== -1 && !place.incidental) body.tables.push(rowsOf(condition.slice(at + 1), place.suite, place.bindings));
    walkFunction(block, { ...place, repeated: true });
  }

  function walkWith(statement: Token[], place: Place): void {
    const block = statement.at(-1)?.inner ?? [];
    const header = statement.slice(statement[0]?.text === 'async' ? 2 : 1, -1);
    let swallowed = place.swallowed;
    for (const item of splitAt(header.length === 1 ? (header[0]?.inner ?? []) : header, ',')) {
      const { links } = chainAt(item, 0);
      const [expectation] = expectationsOfChain(item, links, false) ?? [];
      const caught = spell(item).join(' ');
      if (expectation) add([{ ...expectation, subject: block }], item, place);
      if ((expectation?.form === 'throws' || /\bsuppress\b/.test(caught)) && language.catchesFailure?.test(caught))
        swallowed = true;
    }
    walkBlock(block, { ...place, swallowed });
  }

  function walkExpression(tokens: Token[], place: Place, isStatement = true): void {
    const equals = isStatement ? indexOfText(tokens, '=', ':=') : -1;
    const first = assertions.length;
    if (isStatement && /^(def|function|fn)$/.test(tokens[0]?.text ?? '') && tokens[1]) {
      // It may be called, or handed to the code under test.
      walkFunction(tokens.at(-1)?.inner ?? [], { ...place, guards: [] });
      return;
    }
    for (let at = equals + 1; at < tokens.length; ) {
      const token = tokens[at] as Token;
      const chain = token.kind === 'mark' ? undefined : chainAt(tokens, at);
      const end = chain?.end ?? at + 1;
      const isAlone = isStatement && equals === -1 && (at === 0 || /^(await|return)$/.test(tokens[at - 1]?.text ?? ''));
      if (chain && !walkChain(tokens, chain, place, isAlone)) {
        const names = chain.links.map(({ name }) => name);
        const loop = chain.links.find(({ name }) => /^(forEach|for_each|ForEach)$/.test(name));
        if (loop) body.tables.push(rowsOf(tokens.slice(at, loop.at - 1), place.suite, place.bindings));
        const handler = chain.links.find(({ name }) => name === 'catch')?.args?.[0];
        const swallows =
          (handler && spell(lambdaOf(handler)?.body ?? handler).length === 0) ||
          (names.includes('catch_unwind') && (isAlone || tokens[1]?.text === '_'));
        const inner = {
          ...place,
          repeated: place.repeated || loop !== undefined,
          swallowed: place.swallowed || swallows,
        };
        for (let index = at; index < end; index++) walkGroup(tokens, index, inner);
      }
      at = end;
    }
    if (equals !== -1) bind(tokens.slice(0, equals), tokens.slice(equals + 1), place.bindings);
    else if (isStatement && assertions.length === first) touch(tokens, place.bindings);
  }

  function walkGroup(tokens: Token[], at: number, place: Place): void {
    const group = tokens[at];
    if (group?.kind !== 'group') return;
    if (group.text !== '{') walkExpression(group.inner, place, false);
    else if (/^(match|switch|select)$/.test(tokens[0]?.text ?? '')) {
      // An arm that fails asserts that it is not taken.
      if (spell(group.inner).some((text) => /^(panic|unreachable|Fatalf?|Errorf?|fail|Fail)$/.test(text)))
        add([{ subject: tokens.slice(1, at), expected: [] }], tokens.slice(0, at), place);
      walkFunction(group.inner, place);
    } else walkFunction(group.inner, place);
  }

  /** Whether the chain was an assertion, a skip or a helper's call, so that there is no more to read in it. */
  function walkChain(tokens: Token[], chain: Chain, place: Place, isAlone: boolean): boolean {
    const { links, end } = chain;
    const [head] = links;
    const last = links.at(-1);
    if (!head || !last || (links.length === 1 && !head.args)) return false;
    const own = tokens.slice(head.at, end);
    const name = dottedName(chain);
    const cause = last.args && language.skipCalls?.find(([pattern]) => pattern.test(name))?.[1];
    if (cause) {
      skip(
        cause,
        own,
        place,
        /assume|If|When|Unless|That|^(test|ctx|context)\./.test(name) ? (last.args?.[0] ?? []) : [],
      );
      return true;
    }
    const helper =
      links.length === 1 ||
      (links.length === 2 && !head.args && /^(self|this|cls|s|suite|\w*[hH]elpers?|common)$/.test(head.name))
        ? findHelper(last.name)
        : undefined;
    const depth = (place.caller?.depth ?? 0) + 1;
    if (helper?.definition.parameters && last.args && depth <= MAX_HELPER_DEPTH && !place.bindings.has(last.name)) {
      const bindings = bindParameters(
        helper.definition.parameters,
        last.args,
        place.bindings,
        language.lineEnds || !language.typed,
      );
      const caller = { line: place.caller?.line ?? own[0]?.line ?? test.line, depth };
      walkFunction(helper.definition.body, {
        ...place,
        suite: helper.suite,
        bindings,
        caller,
        incidental: place.incidental || !isAlone,
      });
      return false;
    }
    const expectations = language.fails.test(name) ? undefined : expectationsOfChain(tokens, links, language.typed);
    if (expectations) {
      const isAwaited = head.at > 0 || tokens.length > end;
      const isForgotten = !isAwaited && links.some((link) => /^(rejects|resolves)$/.test(link.name));
      const isCaught = last.name === 'catch';
      add(expectations, own, { ...place, swallowed: place.swallowed || isForgotten || isCaught });
      return true;
    }
    const unwrap = links.find((link) => /^(unwrap|expect)(_err)?$/.test(link.name));
    if (unwrap || tokens[end]?.text === '?')
      add([{ subject: tokens.slice(head.at, unwrap ? unwrap.at - 1 : end), expected: [] }], own, {
        ...place,
        incidental: true,
      });
    else if (isAlone && last.args && !/^(console|t|log|logger|fmt|System|Console|print\w*|eprintln|dbg)\b/.test(name)) {
      body.opaque.push({ name, args: resolve(own, place.bindings) });
    }
    return false;
  }

  const start: Place = { suite: test.suite, bindings: new Map(), guards: [], repeated: body.tables.length > 0 };
  for (const scope of [...test.around, test]) {
    for (const attribute of scope.attributes) {
      const text = spell(attribute).join(' ');
      const cause = language.markers.find(([pattern]) => pattern.test(text))?.[1];
      if (language.throws?.test(text)) {
        add([thrown([], [attribute.slice(1)])], attribute, start);
        body.mustThrow = assertions.at(-1);
      }
      if (!cause || isPlatform(attribute, start)) continue;
      const conditional = /^(\w+ \. )*(\w*(if|unless)\w*|cfg\w*|Enabled\w+) \((?! (true|True|false|False)\b)/i.test(
        text,
      );
      body.skips.push({
        cause,
        line: attribute[0]?.line ?? test.line,
        text: written(attribute, test.suite.source),
        conditional,
      });
    }
    for (const hook of scope.hooks)
      walkFunction(hook, {
        ...start,
        bindings: new Map(),
        incidental: true,
        caller: { line: hook[0]?.line ?? test.line, depth: 1 },
      });
  }
  walkFunction(test.body, start);
  return body;
}

function dottedName({ links }: Chain): string {
  return links.map(({ name }) => name).join('.');
}

/** One branch of an `if`, or a loop, with or without its keyword. */
function branchOf(tokens: Token[]): { setup: Token[]; condition: Token[]; block: Token[] } {
  const rest = tokens.slice(tokens.findIndex(({ text }) => !/^(if|for|foreach|while|async|await)$/.test(text)));
  const last = rest.at(-1);
  if (last?.text !== '{') {
    const hasCondition = rest.length < tokens.length && rest[0]?.text === '(';
    return {
      setup: [],
      condition: hasCondition ? (rest[0]?.inner ?? []) : [],
      block: rest.slice(hasCondition ? 1 : 0),
    };
  }
  const header = rest.length === 2 && rest[0]?.text === '(' ? rest[0].inner : rest.slice(0, -1);
  const semicolon = indexOfText(header, ';');
  return { setup: header.slice(0, Math.max(semicolon, 0)), condition: header.slice(semicolon + 1), block: last.inner };
}
