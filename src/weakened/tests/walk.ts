// Reads a test statement by statement, into its loops, its branches and the helpers that it calls.
import { type Chain, chainAt, indexOfText, lambdaOf, splitAt, statementsOf } from '../syntax.ts';
import { sizeOf, spell, type Token } from '../tokens.ts';
import { expectationsOfChain } from './assertions.ts';
import { addAssertions, addAttribute, addSkip, type Body, type FindHelper, type Place, under } from './body.ts';
import { expectationsOfCondition, thrown } from './expectations.ts';
import { bind, bindParameters, spellResolved, touch, usesIn } from './locals.ts';
import { tableOf, tablesOfAttributes } from './rows.ts';
import { afford, codeOf, innerFunction, type Scope, type Test } from './suite.ts';

const MAX_HELPER_DEPTH = 3;
const MAX_BLOCK_DEPTH = 50;
const HELPER_OWNER = /^(self|this|cls|s|suite|\w*[hH]elpers?|common)$/;
const LOGS = /^(console|t|log|logger|fmt|System|Console|print\w*|eprintln|dbg)\b|called/;

export function readBody(test: Test, findHelper: FindHelper): Body {
  const body: Body = { assertions: [], skips: [], tables: [], unseenCalls: [] };
  const sharedBy = ({ attributes, tables, hooks }: Scope) => [...attributes, ...tables, ...hooks];
  const isAffordable = (scope: Scope) => sharedBy(scope).every((tokens) => afford(test.suite, sizeOf(tokens) + 20));
  const around = test.suite.budget > 0 && test.around.every(isAffordable) ? test.around : [];

  body.tables = [...around, test].flatMap((scope) => tablesOfAttributes(scope, test.suite));
  const reading = { test, body, findHelper, inner: new Map(), steps: 0, depth: 0 };
  const place: Place = { reading, suite: test.suite, bindings: new Map(), repeated: body.tables.length > 0 };
  for (const { name, attributes, hooks } of [...around, test]) {
    for (const attribute of attributes) addAttribute(attribute, name, place);
    for (const hook of hooks) {
      const caller = { line: hook[0]?.line ?? test.line, depth: 1 };
      walkFunction(hook, { ...place, bindings: new Map(), incidental: true, caller });
    }
  }
  walkFunction(test.body, place);
  body.partial ||= test.suite.budget < 0;
  return body;
}

/** The body of a function or a loop, which is as far as a `return` or a `continue` reaches. */
function walkFunction(tokens: Token[], place: Place): void {
  const { skips, assertions } = place.reading.body;
  const first = skips.length;
  walkBlock(tokens, place);
  for (const { before } of skips.slice(first)) if (before) before.to ??= assertions.length;
}

const STATEMENTS: Record<string, (statement: Token[], place: Place) => void> = {
  if: walkIf,
  try: walkTry,
  for: walkLoop,
  foreach: walkLoop,
  while: walkLoop,
  with: walkWith,
  match: walkArms,
  switch: walkArms,
  select: walkArms,
};

function walkBlock(tokens: Token[], place: Place): void {
  const { reading } = place;
  if (++reading.depth > MAX_BLOCK_DEPTH) reading.body.partial = true;
  else walkStatements(tokens, place);
  reading.depth--;
}

function walkStatements(tokens: Token[], place: Place): void {
  const { language } = place.suite;
  const { assertions, skips } = place.reading.body;
  const first = assertions.length;
  for (const whole of statementsOf(tokens, language.lineEnds)) {
    const statement = whole[0]?.text === 'async' ? whole.slice(1) : whole;
    const keyword = statement[0]?.text ?? '';
    if (Object.hasOwn(STATEMENTS, keyword)) STATEMENTS[keyword]?.(statement, place);
    else if (keyword === 'assert' && (language.lexicon.indents || statement[1]?.kind === 'word')) {
      const [condition = []] = splitAt(statement.slice(1), ',', ':');
      addAssertions(expectationsOfCondition(condition, true, language.typed), statement, place);
    } else {
      // A branch that asserts and then leaves has done its work.
      const hasWorked = place.guard && assertions.length > first;
      const known = skips.length + assertions.length;
      walkStatement(statement, place);
      const onlyLeaves = /^(return|continue)$/.test(keyword) && skips.length + assertions.length === known;
      const passesError = /^(done|reject|next)$/.test(statement[1]?.text ?? '') && statement[2]?.inner[0] !== undefined;
      if (onlyLeaves && !passesError && !hasWorked && !place.caller) addSkip('early_return', statement, place);
    }
  }
}

function walkIf(statement: Token[], place: Place): void {
  const { assertions } = place.reading.body;
  const first = assertions.length;
  const branches = splitAt(statement, 'else', 'elif').map(branchOf);
  const asserting = branches.filter(({ setup, condition, block }, at) => {
    const known = assertions.length;
    if (setup.length > 0) walkStatement(setup, place);
    const isElse = condition.length === 0;
    const guard = isElse ? (branches[at - 1]?.condition ?? []) : condition;
    if (fails(block, place))
      addAssertions(expectationsOfCondition(guard, isElse, place.suite.language.typed), guard, place);
    else walkBlock(block, under(guard, place));
    return assertions.length > known;
  });
  // Where every branch asserts, something always is.
  if (asserting.length > 1 && asserting.length === branches.length && !place.guard) {
    for (const each of assertions.slice(first)) if (each.fault === 'conditional') each.fault = undefined;
  }
}

/** One branch of an `if`, or a loop, with or without its keyword. */
function branchOf(tokens: Token[]): { setup: Token[]; condition: Token[]; block: Token[] } {
  const keywords = /^(if|for|foreach|while)$/.test(tokens[0]?.text ?? '')
    ? tokens[1]?.text === 'await' && tokens[2]?.text === '('
      ? 2
      : 1
    : 0;
  const rest = tokens.slice(keywords);
  const last = rest.at(-1);
  if (last?.text !== '{') {
    const condition = keywords > 0 && rest[0]?.text === '(' ? rest[0].inner : undefined;
    return { setup: [], condition: condition ?? [], block: condition ? rest.slice(1) : rest };
  }
  const header = rest.length === 2 && rest[0]?.text === '(' ? rest[0].inner : rest.slice(0, -1);
  const semicolon = indexOfText(header, ';');
  return { setup: header.slice(0, Math.max(semicolon, 0)), condition: header.slice(semicolon + 1), block: last.inner };
}

/** Whether running the block fails the test. */
function fails(block: Token[], { suite: { language } }: Place): boolean {
  return statementsOf(block, language.lineEnds).some((statement) => {
    const name = dottedName(chainAt(statement, 0));
    if (name === 'assert' && statement[1]?.text === 'False') return true;
    if (!/^(throw|raise)$/.test(name)) return language.fails.test(name);
    return !statement.slice(0, 4).some(({ text }) => /Skip|Abort/.test(text));
  });
}

function walkTry(statement: Token[], place: Place): void {
  const blockOf = (part: Token[]) => part.at(-1)?.inner ?? [];
  const [attempt = [], ...handlers] = splitAt(statement, 'catch', 'except', 'finally', 'else');
  const keywords = statement.filter(({ text }) => /^(catch|except|finally|else)$/.test(text));
  const catches = new Set(handlers.filter((_, at) => /^(catch|except)$/.test(keywords[at]?.text ?? '')));
  const swallows = [...catches].some((handler) => {
    const passesOn = spell(blockOf(handler)).some((text) =>
      /^(throw|raise|[fF]ail|done|reject|expect|[aA]ssert\w*)$/.test(text),
    );
    return place.suite.language.catchesFailure?.test(spell(handler.slice(0, -1)).join(' ')) && !passesOn;
  });
  walkBlock(blockOf(attempt), { ...place, swallowed: place.swallowed || swallows });
  // `try { act(); fail(); } catch (Expected) {}`
  const mustThrow =
    place.reading.body.unseenCalls.slice(0, 9).some(({ name }) => /^expect\.(assertions|hasAssertions)$/.test(name)) ||
    fails(blockOf(attempt), place) ||
    handlers.some((each) => !catches.has(each) && fails(blockOf(each), place));
  const [caught] = catches;
  if (caught && mustThrow && !swallows) {
    addAssertions([{ ...thrown(blockOf(attempt), [caught.slice(0, -1)]), strictness: undefined }], statement, place);
  }
  for (const [at, handler] of handlers.entries()) {
    walkBlock(
      blockOf(handler),
      catches.has(handler) && !mustThrow ? { ...place, guard: keywords.slice(at, at + 1) } : place,
    );
  }
}

function walkLoop(statement: Token[], place: Place): void {
  const { condition, block } = branchOf(statement);
  const at = indexOfText(condition, 'of', 'in', 'range', ':');
  repeatOver(at === -1 ? [] : condition.slice(at + 1), place, (inner) => walkFunction(block, inner));
}

/** What a loop goes over is a table if the loop asserts. */
function repeatOver(source: Token[], place: Place, walk: (inner: Place) => void): void {
  const { assertions, tables } = place.reading.body;
  const first = assertions.length;
  const table = tableOf(source, place.suite, place.bindings);
  walk({ ...place, repeated: true });
  if (assertions.slice(first).some(({ incidental }) => !incidental)) tables.push(table);
}

/** An arm that fails asserts that it is not taken. */
function walkArms(statement: Token[], place: Place): void {
  const arms = statement.at(-1)?.text === '{' ? statement.slice(-1) : [];
  if (spell(arms).some((text) => /^(panic|unreachable|Fatalf?|Errorf?|fail|Fail)$/.test(text))) {
    addAssertions([{ subject: statement.slice(1, -1), expected: arms }], statement.slice(0, -1), place);
  }
  walkStatement(statement, place);
}

function walkWith(statement: Token[], place: Place): void {
  const block = statement.at(-1)?.inner ?? [];
  const header = statement.slice(1, -1);
  let { swallowed } = place;
  for (const item of splitAt(header.length === 1 ? (header[0]?.inner ?? []) : header, ',')) {
    const [expectation] = expectationsOfChain(item, chainAt(item, 0).links, false) ?? [];
    const text = spell(item).join(' ');
    if (expectation) addAssertions([{ ...expectation, subject: block }], item, place);
    const catches = expectation?.form === 'throws' || /\bsuppress\b/.test(text);
    swallowed ||= catches && place.suite.language.catchesFailure?.test(text);
  }
  walkBlock(block, { ...place, swallowed });
}

function walkStatement(tokens: Token[], place: Place): void {
  const { reading, bindings } = place;
  const inner = place.caller ? undefined : innerFunction(tokens);
  if (inner) {
    // One that is called is read at its calls. One that is handed on, as a decorator may do, is run by other code.
    reading.uses ??= usesIn(codeOf(reading.test));
    const uses = reading.uses.get(inner.name);
    if (uses === 'called') reading.inner.set(inner.name, inner);
    if (uses === 'named' || (!uses && tokens[0]?.text === 'def' && !inner.name.startsWith('test')))
      walkFunction(inner.body, { ...place, guard: undefined });
    return;
  }
  const equals = indexOfText(tokens, '=', ':=');
  const known = reading.body.assertions.length;
  const and = tokens.findLastIndex(({ text }) => text === '&&');
  if (equals === -1 && and > 0 && !place.suite.language.typed) {
    walkExpression(tokens.slice(0, and), place, false);
    walkExpression(tokens.slice(and + 1), under(tokens.slice(0, and), place), true);
  } else {
    const isIgnored =
      equals > 0 && tokens[equals - 1]?.text === '_' && tokens.some(({ text }) => text === 'catch_unwind');
    walkExpression(tokens.slice(equals + 1), isIgnored ? { ...place, swallowed: true } : place, equals === -1);
  }
  if (equals !== -1) bind(tokens.slice(0, equals), tokens.slice(equals + 1), bindings);
  else if (reading.body.assertions.length === known) touch(tokens, bindings);
  if (reading.body.assertions.length === known) reading.steps++;
}

function walkExpression(tokens: Token[], place: Place, isStatement: boolean): void {
  for (let at = 0; at < tokens.length; ) {
    if (tokens[at]?.kind === 'mark') {
      at++;
      continue;
    }
    const chain = chainAt(tokens, at);
    const isAlone = isStatement && (at === 0 || /^(await|return)$/.test(tokens[at - 1]?.text ?? ''));
    const inner = readChain(tokens, chain, place, isAlone);
    const own = tokens.slice(at, chain.end);
    const walkGroups = (within: Place) => {
      for (const { text, inner: held } of own) {
        if (text === '{') walkFunction(held, within);
        else if (held.length > 0) walkExpression(held, within, false);
      }
    };
    const loop = chain.links.find(({ name }) => /^(forEach|for_each|ForEach)$/.test(name));
    if (loop) repeatOver(tokens.slice(at, loop.at - 1), inner, walkGroups);
    else walkGroups(inner);
    at = chain.end;
  }
}

/** Records a skip, an assertion or a helper's call, and gives the place of the chain's own arguments. */
function readChain(tokens: Token[], chain: Chain, place: Place, isAlone: boolean): Place {
  const { links, end } = chain;
  const [head] = links;
  const last = links.at(-1);
  if (!head || !last || (links.length === 1 && !head.args)) return place;
  const { language } = place.suite;
  const own = tokens.slice(head.at, end);
  const name = dottedName(chain);

  const cause = last.args && language.skipCalls?.find(([pattern]) => pattern.test(name))?.[1];
  if (cause)
    addSkip(cause, own, place, /assume|If|When|Unless|That|^(test|ctx|context)\./.test(name) ? last.args?.[0] : []);
  if (cause || language.fails.test(name) || followHelper(chain, own, place, isAlone)) return place;

  const handler = last.name === 'catch' ? last.args?.[0] : undefined;
  const isCaught =
    handler !== undefined &&
    !spell(lambdaOf(handler)?.body ?? handler).some((text) => /^(throw|done|fail|expect|assert)$/.test(text));
  const expectations = expectationsOfChain(tokens, links, language.typed);
  if (expectations) {
    const isForgotten = isAlone && head.at === 0 && links.some((link) => /^(rejects|resolves)$/.test(link.name));
    addAssertions(expectations, own, { ...place, swallowed: place.swallowed || isForgotten || isCaught });
    const takesAnyError = expectations.some(({ form, strictness }) => form === 'throws' && strictness === 'present');
    return takesAnyError ? { ...place, swallowed: true } : place;
  }
  const unwrap = links.find((link) => /^(unwrap|expect)(_err)?$/.test(link.name));
  if (unwrap || (language.typed && tokens[end]?.text === '?')) {
    const subject = tokens.slice(head.at, unwrap ? unwrap.at - 1 : end);
    addAssertions([{ subject, expected: [] }], own, { ...place, incidental: true });
  } else if (isAlone && last.args && !LOGS.test(name)) {
    place.reading.body.unseenCalls.push({ name, texts: spellResolved(own, place.bindings) });
  }
  const isTooLate = name === 'setTimeout' && isAlone && !spell(own).some((text) => /^(done|resolve)$/.test(text));
  return isCaught || isTooLate || (isAlone && last.name === 'catch_unwind') ? { ...place, swallowed: true } : place;
}

function followHelper({ links }: Chain, own: Token[], place: Place, isAlone: boolean): boolean {
  const { reading, caller } = place;
  const isOwned = links.length === 2 && !links[0]?.args && HELPER_OWNER.test(links[0]?.name ?? '');
  const { name = '', args } = links[isOwned ? 1 : 0] ?? {};
  const inner = reading.inner.get(name);
  const helper = inner ? { suite: reading.test.suite, definition: inner } : reading.findHelper(name);
  const depth = (caller?.depth ?? 0) + 1;
  if (!helper?.definition.parameters || !args || depth > MAX_HELPER_DEPTH || place.bindings.has(name)) return false;
  const { suite, definition } = helper;
  if (!afford(reading.test.suite, sizeOf(definition.body) + place.bindings.size + 20)) return false;
  const parameters = bindParameters(helper.definition.parameters, args, place.bindings, suite.language.lineEnds);
  walkFunction(definition.body, {
    ...place,
    suite,
    bindings: inner ? new Map([...place.bindings, ...parameters]) : parameters,
    caller: { line: caller?.line ?? own[0]?.line ?? reading.test.line, depth },
    incidental: place.incidental || (!inner && !(isAlone && links.length === (isOwned ? 2 : 1))),
  });
  return links.length === (isOwned ? 2 : 1);
}

function dottedName({ links }: Chain): string {
  return links.map(({ name }) => name).join('.');
}
