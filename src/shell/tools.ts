import { wordSet } from './arguments.ts';
import { NODE_MANAGER_OPTIONS } from './wrappers.ts';

export type CheckKind = 'tests' | 'build' | 'lint' | 'types';

/** Programs that do nothing but check. */
export const CHECKERS: Record<CheckKind, ReadonlySet<string>> = {
  tests: wordSet(`jest vitest mocha ava tap tape uvu jasmine karma cucumber cucumber-js wdio vscode-test
    pytest py.test unittest doctest nose2 nosetests tox nox behave rspec phpunit pest paratest behat
    gotestsum ginkgo cargo-nextest ctest prove busted bats shellspec invoke-pester`),
  build: wordSet(`webpack rollup rolldown esbuild tsup tsdown py_compile compileall sphinx-build rustc
    gcc g++ cc c++ clang clang++ gfortran javac kotlinc scalac msbuild xcodebuild swiftc ghc`),
  lint: wordSet(`eslint oxlint tslint xo standard stylelint knip publint flake8 pylint pyflakes pycodestyle bandit
    rubocop standardrb phpcs staticcheck golangci-lint golint govulncheck clang-tidy cppcheck ktlint detekt checkstyle
    swiftlint hlint luacheck clj-kondo shellcheck hadolint yamllint actionlint tflint ansible-lint markdownlint
    markdownlint-cli2 vale invoke-scriptanalyzer`),
  types: wordSet('tsc tsgo vue-tsc svelte-check tsd attw mypy pyright basedpyright pytype phpstan psalm'),
};

/** The words by which a script, a task or a subcommand says what it checks. */
export const KIND_WORDS: Record<CheckKind, ReadonlySet<string>> = {
  tests: wordSet('test tests unittest unittests spec specs e2e smoke coverage cov nextest eunit'),
  build: wordSet('build compile assemble'),
  lint: wordSet('lint vet clippy analyze analyse credo'),
  types: wordSet('typecheck typechecks types dialyzer'),
};

/** Subcommands whose name does not say their kind, or says the wrong one. */
export const SUBCOMMANDS: [command: RegExp, kinds: CheckKind[]][] = [
  [/^((p?npm|cargo) t|cypress run)$/, ['tests']],
  [/^cargo b$/, ['build']],
  [/^cargo (c|check)$/, ['build', 'types']],
  [/^((biome|ruff|django|django-admin|manage\.py|poetry) (check|ci)|(terraform|tofu|composer) validate)$/, ['lint']],
  [/^(deno|astro|flow|ty|pyre|pyrefly|gleam) check$/, ['types']],
  [/^(npm ci|(cargo|docker|docker-compose|podman|go|dotnet|swift) run)$/, []],
];

/** Programs that check when their subcommand, script or task is named like a check; with their valued options. */
export const RUNNERS = new Map(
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
export const PLAIN_RUNNERS =
  wordSet(`deno turbo nx lerna rush moon mise biome playwright cypress vite next nuxt nuxi astro
  ng nest parcel gatsby react-scripts vue-cli-service flow ruff ty pyre pyrefly uv poetry pdm hatch rye django-admin
  django manage.py setup.py rails artisan dotnet swift dart flutter mix rebar3 gleam stack cabal dune zig nimble
  crystal lein bazel bazelisk buck2 pants meson forge hardhat tofu helm buf dbt sqlfluff mkdocs docker podman nix r`);

/** Programs that take a list of targets; with their valued options. */
const MAKE_OPTIONS = '-C --directory -f --file -I -o -W';
const GRADLE_OPTIONS = '-x --exclude-task -p --project-dir';
const MAVEN_OPTIONS = '-f --file -pl --projects -P -s -T';
export const BUILDERS = new Map(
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
export const PLAIN_BUILDERS = wordSet('rake sbt mill ant scons gulp grunt mage invoke poe run-s run-p npm-run-all');
export const BUILD_BY_DEFAULT = wordSet('make gmake ninja rake ant scons');

export const FORMATTERS = wordSet(`prettier oxfmt black isort ruff rustfmt cargo deno mix dotnet terraform tofu pint
  stylua`);
export const INTERPRETERS = wordSet(
  'node tsx ts-node python ruby php perl lua bash sh zsh dash pwsh powershell julia rscript',
);
