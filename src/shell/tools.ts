import { wordSet } from './arguments.ts';
import { NODE_MANAGER_OPTIONS } from './wrappers.ts';

/** Programs that do nothing but test, build, lint or check types. */
export const CHECKERS = wordSet(`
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

export const FORMATTERS = wordSet('prettier black isort ruff rustfmt cargo deno mix dotnet terraform tofu pint stylua');
export const INTERPRETERS = wordSet('node tsx ts-node python ruby php perl lua bash sh zsh dash pwsh julia rscript');
