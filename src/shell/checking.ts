import { afterOptions, operands, programName, wordSet } from './arguments.ts';
import { type Invocation, invoke } from './invocation.ts';
import {
  BUILD_BY_DEFAULT,
  BUILDERS,
  CHECKERS,
  FORMATTERS,
  INTERPRETERS,
  PLAIN_BUILDERS,
  PLAIN_RUNNERS,
  RUNNERS,
} from './tools.ts';

const CHECK_WORDS = wordSet(`test tests unittest unittests spec specs e2e smoke coverage cov check checks verify
  validate ci lint typecheck types tsc build compile assemble vet clippy nextest analyze analyse credo dialyzer eunit`);
/** These rule a name out wherever they come, and the next ones when they lead it. */
const OTHER_WORDS = wordSet('deploy publish install setup seed clean updates');
const OTHER_VERBS = wordSet('release start serve generate gen create');
const VERBOSE_WITH_V = wordSet('pytest py.test unittest nose2 nosetests tox nox behave mypy flake8 ctest ginkgo prove');
const NO_RUN = /^(--(version|help|init|list|listTests|collect-only|co|showConfig|print-config)|-h|-V|-version|-list)$/;

/** Whether this is a test, build, lint or type-check command. */
export function isChecking(invocation: Invocation): boolean {
  const { program, path, args, wrappers } = invocation;
  if (args.some((word) => NO_RUN.test(word))) return false;
  if (CHECKERS.has(program)) {
    const asksVersion = args.join() === '-v' && !VERBOSE_WITH_V.has(program);
    return !asksVersion && !/^(init|install|version|help|list)$/.test(args[0] ?? '');
  }
  if (checksByOption(invocation)) return true;
  if (RUNNERS.has(program) || PLAIN_RUNNERS.has(program)) return runsCheck(invocation);
  if (BUILDERS.has(program) || PLAIN_BUILDERS.has(program)) return buildsCheck(invocation);
  if (INTERPRETERS.has(program)) return interpretsCheck(invocation);
  const isScript = /[/.]/.test(path) && !/^\/(usr\/)?bin\//.test(path);
  const isTask = wrappers.length > 0 && program !== 'test';
  return (isScript || isTask) && namesCheck(path.slice(path.lastIndexOf('/') + 1));
}

/** `test:unit`, `run_tests.sh` and `:app:testDebug` do; `latest`, `deploy-test` and `install-test-deps` do not. */
function namesCheck(name: string): boolean {
  const words = name.split(/[^a-zA-Z\d]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  const checks = words.some((word) => CHECK_WORDS.has(word) || CHECKERS.has(word));
  return checks && !OTHER_VERBS.has(words[0] ?? '') && !words.some((word) => OTHER_WORDS.has(word));
}

function checksByOption({ program, args }: Invocation): boolean {
  const has = (option: RegExp) => args.some((word) => option.test(word));
  if (FORMATTERS.has(program)) return has(/^(--?check(-only|-formatted)?|--verify-no-changes|--test)$/);
  if (program === 'cmake') return has(/^--build$/);
  if (program === 'gofmt') return has(/^-[ld]$/) && !has(/^-w$/);
  if (program === 'pre-commit') return args[0] === 'run';
  const options = args.slice(0, args.length - afterOptions(args, '--import -r --require --loader').length);
  if (program === 'node' || program === 'tsx') return options.some((word) => /^(--test|--check|-c)$/.test(word));
  return /^((ba|z)?sh -n|php -l|(ruby|perl) -w?c)$/.test(`${program} ${options[0]}`);
}

function runsCheck({ program, args }: Invocation): boolean {
  const [verb = '', ...rest] = operands(args, RUNNERS.get(program));
  const command = `${program} ${verb}`;
  if (/^(npm t|pnpm t|cargo [btc]|cypress run)$/.test(command)) return true;
  if (/^(npm ci|(cargo|docker|docker-compose|podman) run)$/.test(command)) return false;
  if (/^(nx (run-many|affected)|yarn workspaces)$/.test(command)) return rest.some(namesCheck);
  if (command === 'yarn workspace') return namesCheck(rest[rest[1] === 'run' ? 2 : 1] ?? '');
  if (/^(run|run-script|task|flake|CMD|buildx)$/.test(verb)) return namesCheck(rest[0] ?? '');
  if (namesCheck(verb)) return true;
  // These also run the programs of a package, with no `exec`.
  if (!/^(pnpm|yarn|bun)$/.test(program) || !verb) return false;
  const tool = invoke(args.slice(args.indexOf(verb)));
  return !RUNNERS.has(tool.program) && isChecking(tool);
}

function buildsCheck({ program, args }: Invocation): boolean {
  if (args.some((word) => /^(-n|--dry-run)$/.test(word))) return false;
  const targets = operands(args, BUILDERS.get(program)).filter((word) => !/^\w+=|^\d+$|^\$[({]/.test(word));
  if (targets.length === 0) return BUILD_BY_DEFAULT.has(program);
  const wholeBuild = program.startsWith('mvn') ? /^(package|install)$/ : /^all$/;
  return targets.some((target) => wholeBuild.test(target) || namesCheck(target));
}

function interpretsCheck({ args }: Invocation): boolean {
  const [script = '', ...rest] = afterOptions(args, '--import -r --require --loader -I -W -X -o');
  if (/^(-[cep]|--eval|--print|-)$/.test(args[args.length - rest.length - 2] ?? '')) return false;
  if (INTERPRETERS.has(programName(script))) return false;
  return /^(\.\/)?(tests?|specs?)\//.test(script) || isChecking(invoke([`./${script}`, ...rest]));
}
