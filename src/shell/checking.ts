import { afterOptions, operands, programName, wordSet } from './arguments.ts';
import { type Invocation, invoke } from './invocation.ts';
import { NODE_MANAGER_OPTIONS } from './wrappers.ts';

/** Programs that do nothing but test, build, lint or check types. */
const CHECKERS = wordSet(`
  jest vitest mocha ava tap tape uvu jasmine karma cucumber cucumber-js wdio tsd tsc tsgo vue-tsc svelte-check
  eslint oxlint tslint xo standard stylelint knip publint attw webpack rollup rolldown esbuild tsup tsdown
  pytest py.test unittest doctest nose2 nosetests tox nox behave mypy pyright basedpyright pytype flake8 pylint
  pyflakes pycodestyle bandit py_compile compileall sphinx-build
  rspec rubocop standardrb phpunit pest paratest behat phpstan psalm phpcs
  rustc gotestsum ginkgo staticcheck golangci-lint golint govulncheck
  gcc g++ cc c++ clang clang++ gfortran clang-tidy cppcheck ctest javac kotlinc scalac ktlint detekt checkstyle
  msbuild xcodebuild swiftc swiftlint ghc hlint luacheck busted prove clj-kondo
  bats shellspec shellcheck hadolint yamllint actionlint tflint ansible-lint markdownlint markdownlint-cli2 vale`);

/** Programs that check when their subcommand, script or task is named like a check; with their valued options. */
const RUNNERS = new Map(
  Object.entries({
    npm: `${NODE_MANAGER_OPTIONS} -w`,
    pnpm: NODE_MANAGER_OPTIONS,
    yarn: NODE_MANAGER_OPTIONS,
    bun: NODE_MANAGER_OPTIONS,
    cargo: '-C -Z --config --color --manifest-path',
    go: '-C',
    composer: '-d --working-dir',
    'docker-compose': '-f --file -p --profile',
    terraform: '',
  }),
);
const PLAIN_RUNNERS = wordSet(`deno turbo nx lerna rush moon mise biome playwright cypress vite next nuxt nuxi astro
  ng nest parcel gatsby react-scripts vue-cli-service flow ruff ty pyre pyrefly uv poetry pdm hatch rye django-admin
  django manage.py setup.py rails artisan dotnet swift dart flutter mix rebar3 gleam stack cabal dune zig nimble
  crystal lein bazel bazelisk buck2 pants meson forge hardhat tofu helm buf dbt sqlfluff mkdocs docker podman nix r`);

/** Programs that take a list of targets; with their valued options. */
const MAKE_OPTIONS = '-C --directory -f --file -I -o -W';
const GRADLE_OPTIONS = '-x --exclude-task -p --project-dir';
const MAVEN_OPTIONS = '-f --file -pl --projects -P -s -T';
const BUILDERS = new Map(
  Object.entries({
    make: MAKE_OPTIONS,
    gmake: MAKE_OPTIONS,
    ninja: MAKE_OPTIONS,
    gradle: GRADLE_OPTIONS,
    gradlew: GRADLE_OPTIONS,
    mvn: MAVEN_OPTIONS,
    mvnw: MAVEN_OPTIONS,
    just: '-f --justfile -d',
    task: '-d --dir -t',
  }),
);
const PLAIN_BUILDERS = wordSet('rake sbt mill ant scons gulp grunt mage invoke poe run-s run-p npm-run-all');
const BUILD_BY_DEFAULT = wordSet('make gmake ninja rake ant scons');

const FORMATTERS = wordSet('prettier black isort ruff rustfmt cargo deno mix dotnet terraform tofu pint stylua');
const INTERPRETERS = wordSet('node tsx ts-node python ruby php perl lua bash sh zsh dash pwsh julia rscript');

const CHECK_WORDS = wordSet(`test tests unittest unittests spec specs e2e smoke coverage cov check checks verify
  validate ci lint typecheck types tsc build compile assemble vet clippy nextest analyze analyse credo dialyzer eunit`);
const OTHER_WORDS = wordSet('deploy publish release install setup seed clean start serve server generate gen');
const NO_RUN = /^(--(version|help|init|list|listTests|collect-only|co|showConfig|print-config)|-h|-V)$/;

/** Whether this is a test, build, lint or type-check command. */
export function isChecking(invocation: Invocation): boolean {
  const { program, path, args, wrappers } = invocation;
  if (args.some((word) => NO_RUN.test(word))) return false;
  if (CHECKERS.has(program)) return !/^(init|install|version|help|list)$/.test(args[0] ?? '');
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
  return checks && !words.some((word) => OTHER_WORDS.has(word));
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
  const [first = '', ...rest] = operands(args, RUNNERS.get(program));
  if (program === 'npm' && /^(ci|t)$/.test(first)) return first === 't';
  if (program === 'cypress') return first === 'run';
  if (program === 'cargo' && /^[btc]$/.test(first)) return true;
  if (program === 'nx' && /^(run-many|affected)$/.test(first)) return rest.some(namesCheck) || args.some(namesCheck);
  if (program === 'yarn' && /^workspaces?$/.test(first))
    return namesCheck(rest.find((w, at) => at > 0 && w !== 'run') ?? '');
  if (/^(run|run-script|task|flake|cmd|buildx)$/i.test(first)) {
    return !/^(cargo|docker|podman|docker-compose)$/.test(program) || first === 'buildx'
      ? namesCheck(rest[0] ?? '')
      : false;
  }
  const tool = invoke(args.slice(args.indexOf(first)));
  const isTool = /^(pnpm|yarn|bun)$/.test(program) && !RUNNERS.has(tool.program);
  return namesCheck(first) || (isTool && isChecking(tool));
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
