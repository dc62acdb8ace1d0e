// Is this command a check, and of which kinds?

import { afterOptions, operands, programName, wordSet } from './arguments.ts';
import { type Invocation, invoke } from './invocation.ts';
import {
  BUILD_BY_DEFAULT,
  BUILDERS,
  CHECKERS,
  type CheckKind,
  FORMATTERS,
  INTERPRETERS,
  KIND_WORDS,
  PLAIN_BUILDERS,
  PLAIN_RUNNERS,
  RUNNERS,
  SUBCOMMANDS,
} from './tools.ts';

const EVERY_KIND: CheckKind[] = ['tests', 'build', 'lint', 'types'];

/** A name with one of these is a check, but does not say of which kind. */
const CHECK_WORDS = wordSet('check checks verify validate ci');
/** Beside such a word, these say which. */
const QUALIFIERS: [CheckKind, ReadonlySet<string>][] = [
  ['types', wordSet('type ts typescript')],
  ['lint', wordSet('format formatting fmt style prettier biome ruff black spotless')],
];
/** These rule a name out wherever they come, and the next ones when they lead it. */
const OTHER_WORDS = wordSet('deploy publish install setup seed clean updates');
const OTHER_VERBS = wordSet('release start serve generate gen create list dev');

const VERBOSE_WITH_V = wordSet('pytest py.test unittest nose2 nosetests tox nox behave mypy flake8 ctest ginkgo prove');
const NO_RUN =
  /^(--(version|help|list|list-?tests|listFilesOnly|collect-only|co|show-?config|print-config|show-only)|-list)(=|$)/i;
const INTERPRETER_OPTIONS = '--import -r --require --loader --env-file -I -W -X -o -ExecutionPolicy';

export function isChecking(invocation: Invocation): boolean {
  return checkKinds(invocation).length > 0;
}

/** What the command checks; nothing if it is no test, build, lint or type check. */
export function checkKinds(invocation: Invocation): CheckKind[] {
  if (asksOnly(invocation) || invocation.args.includes('--init')) return [];
  const kinds = kindsByProgram(invocation);
  const buildsTestsOnly =
    invocation.args.includes('--no-run') || (invocation.program === 'go' && invocation.args.includes('-c'));
  return buildsTestsOnly && kinds.includes('tests') ? ['build'] : kinds;
}

/** Whether a checking tool is only asked for a list, its version or its help. */
export function onlyAsksChecker(invocation: Invocation): boolean {
  return asksOnly(invocation) && kindsByProgram(invocation).length > 0;
}

function asksOnly({ program, args }: Invocation): boolean {
  // With a value after them, these mean other things: `./test.sh -h localhost`.
  if (args.some((word) => NO_RUN.test(word)) || /^(-h|--fixtures|--markers)$/.test(args.at(-1) ?? '')) return true;
  if (/^(-V|-version)$/.test(args.join()) || (program === 'ctest' && args.includes('-N'))) return true;
  if (!kindOf(program, CHECKERS)) return /^(nextest|test) list$/.test(args.slice(0, 2).join(' '));
  return /^(version|help|list|linters)$/.test(args[0] ?? '') || (args.join() === '-v' && !VERBOSE_WITH_V.has(program));
}

function kindsByProgram(invocation: Invocation): CheckKind[] {
  const { program, path, wrappers } = invocation;
  const kind = kindOf(program, CHECKERS);
  if (kind) return checkerKinds(kind, invocation);
  const byOption = kindByOption(invocation);
  if (byOption) return [byOption];
  if (RUNNERS.has(program) || PLAIN_RUNNERS.has(program)) return runnerKinds(invocation);
  if (BUILDERS.has(program) || PLAIN_BUILDERS.has(program)) return builderKinds(invocation);
  if (INTERPRETERS.has(program)) return scriptKinds(invocation);
  const isScript = /[/.]/.test(path) && !/^\/(usr\/)?bin\//.test(path);
  const isTask = wrappers.length > 0 && program !== 'test';
  return isScript || isTask ? kindsInName(path.slice(path.lastIndexOf('/') + 1)) : [];
}

function kindOf(word: string, table: Record<CheckKind, ReadonlySet<string>>): CheckKind | undefined {
  return EVERY_KIND.find((kind) => table[kind].has(word));
}

/** `test:unit`, `run_tests.sh` and `:app:testDebug` name tests; `latest` and `install-test-deps` name no check. */
function kindsInName(name: string): CheckKind[] {
  const stem = name.replace(/\.(?!(test|spec)$)\w{1,4}$/, '');
  const words = stem.split(/[^a-zA-Z\d]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  if (OTHER_VERBS.has(words[0] ?? '') || words.some((word) => OTHER_WORDS.has(word))) return [];
  const named = words.flatMap((word) => kindOf(word, KIND_WORDS) ?? kindOf(word, CHECKERS) ?? []);
  // `test:types` checks types and `build:tests` builds, but `lint-and-test` does both.
  if (words.includes('and') && named.length > 0) return union([named]);
  const kind = named.find((each) => each === 'lint' || each === 'types') ?? named[0];
  if (kind) return [kind];
  if (!words.some((word) => CHECK_WORDS.has(word))) return [];
  const qualified = QUALIFIERS.find(([, qualifiers]) => words.some((word) => qualifiers.has(word)));
  return qualified ? [qualified[0]] : EVERY_KIND;
}

function union(lists: CheckKind[][]): CheckKind[] {
  return EVERY_KIND.filter((kind) => lists.some((kinds) => kinds.includes(kind)));
}

function checkerKinds(kind: CheckKind, { program, args }: Invocation): CheckKind[] {
  if (/^(init|install|fmt|format|cache|config|serve)$/.test(args[0] ?? '')) return [];
  if (program === 'xcodebuild' && args.includes('test')) return ['tests'];
  const emits = /^(tsc|tsgo)$/.test(program) && !args.some((word) => /^--noEmit$/i.test(word));
  if (emits) return ['build', 'types'];
  const environments = /^[tn]ox$/.test(program) ? union(args.flatMap((word) => word.split(',')).map(kindsInName)) : [];
  return environments.length > 0 && /^-[es]$/.test(args[0] ?? '') && args.length === 2 ? environments : [kind];
}

function kindByOption({ program, args }: Invocation): CheckKind | undefined {
  const has = (option: RegExp) => args.some((word) => option.test(word));
  const options = args.slice(0, args.length - afterOptions(args, INTERPRETER_OPTIONS).length);
  const isTaskRunner = RUNNERS.has(program) || PLAIN_RUNNERS.has(program);
  const rows: [applies: boolean, CheckKind][] = [
    [
      FORMATTERS.has(program) && has(/^(--?check(-only|-formatted)?|--list-different|--verify-no-changes|--test)$/),
      'lint',
    ],
    [isTaskRunner && has(/^(fmt|format)$/) && has(/^--check$/), 'lint'],
    [/^(gofmt|gofumpt|goimports)$/.test(program) && has(/^-[ld]$/) && !has(/^-w$/), 'lint'],
    [/^(pre-commit|prek|lefthook)$/.test(program) && args[0] === 'run', 'lint'],
    [program === 'cmake' && has(/^--build$/), 'build'],
    [/^(node|tsx)$/.test(program) && options.includes('--test'), 'tests'],
    [/^((ba|z)?sh -n|php -l|(ruby|perl) -w?c|node -c|(node|bun) --check)$/.test(`${program} ${options[0]}`), 'lint'],
  ];
  return rows.find(([applies]) => applies)?.[1];
}

function runnerKinds(invocation: Invocation): CheckKind[] {
  const { program, args } = invocation;
  if (/^(bun|deno)$/.test(program) && /^(-[ep]|--eval|--print|eval)$/.test(args[0] ?? '')) return [];
  const [verb = '', ...rest] = operands(args, RUNNERS.get(program));
  const command = `${program} ${verb}`;
  const known = SUBCOMMANDS.find(([pattern]) => pattern.test(command));
  if (known) return known[1];
  if (/^(nx (run-many|affected)|yarn workspaces|turbo .*)$/.test(command))
    return union([verb, ...rest].map(kindsInName));
  if (command === 'yarn workspace') return kindsInName(rest[rest[1] === 'run' ? 2 : 1] ?? '');
  if (/^(run|run-script|task|flake|CMD|buildx)$/.test(verb)) return kindsInName(baseName(rest[0] ?? ''));
  const tool = packageProgram(invocation);
  const byTool = tool ? checkKinds(tool) : [];
  return byTool.length > 0 || (tool && kindOf(tool.program, CHECKERS)) ? byTool : kindsInName(baseName(verb));
}

/** What `pnpm`, `yarn` or `bun` runs if it has no such script: the program of a package, with no `exec`. */
export function packageProgram({ program, args }: Invocation): Invocation | undefined {
  if (!/^(pnpm|yarn|bun)$/.test(program)) return undefined;
  const tool = invoke(afterOptions(args, RUNNERS.get(program)));
  return RUNNERS.has(tool.program) ? undefined : tool;
}

/** The tool that does the checking, as `tsc` in `pnpm tsc` and `mocha` in `node node_modules/mocha/bin/mocha.js`. */
export function checkingTool(invocation: Invocation): Invocation {
  const [script = '', ...args] =
    invocation.program === 'node' ? afterOptions(invocation.args, INTERPRETER_OPTIONS) : [];
  const tool = script.includes('node_modules/')
    ? invoke([script.replace(/\.[cm]?js$/, ''), ...args])
    : packageProgram(invocation);
  return tool && !tool.program.includes('.') && isChecking(tool) ? tool : invocation;
}

function baseName(path: string): string {
  return /^(\.\/)?tests?\//.test(path) ? 'test' : path.slice(path.lastIndexOf('/') + 1);
}

function builderKinds({ program, args }: Invocation): CheckKind[] {
  if (args.some((word) => /^(-n|--dry-run)$/.test(word))) return [];
  const targets = operands(args, BUILDERS.get(program)).filter((word) => !/^\w+=|^\d+$|^\$[({]/.test(word));
  if (args.join() === '-v') return [];
  if (targets.length === 0) return BUILD_BY_DEFAULT.has(program) ? [program === 'rake' ? 'tests' : 'build'] : [];
  const skipsTests = /-D(skipTests|maven\.test\.skip)(?!=false)|(-x|--exclude-task) test/.test(args.join(' '));
  const kindsOfTarget = (target: string): CheckKind[] => {
    const isWholeBuild = /^(mvnw? (package|install|verify)|gradlew? (.*:)?build)$/.test(`${program} ${target}`);
    if (isWholeBuild) return skipsTests ? ['build'] : ['tests', 'build'];
    return target === 'all' ? ['build'] : kindsInName(target);
  };
  return union(targets.map(kindsOfTarget));
}

function scriptKinds({ args }: Invocation): CheckKind[] {
  const [script = '', ...rest] = afterOptions(args, INTERPRETER_OPTIONS);
  if (/^(-[cep]|--eval|--print|-)$/.test(args[args.length - rest.length - 2] ?? '')) return [];
  if (INTERPRETERS.has(programName(script))) return [];
  return /^(\.\/)?(tests?|specs?)\//.test(script) ? ['tests'] : checkKinds(invoke([`./${script}`, ...rest]));
}
