// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the shell's expansions
import { describe, expect, test } from 'vitest';
import { classify } from '../../src/shell/classify.ts';

const lines = (text) => text.trim().split(/\s*\n\s*| {2,}/);
const checksOf = (line) => classify(line).checks;
const checkOf = (line) => checksOf(line)[0];

describe.each(
  Object.entries({
    tests: `npm test  pnpm -s test:unit  bun scripts/e2e-flow.ts  ./run_tests.sh  go test ./...  cargo t  rake
      tox  make test  python tests/api.py  node --test  xcodebuild -scheme App test  npx c8 --include src mocha
      fnm exec --using 22 npm test  mise exec node@22 -- npm test  nvm exec 20 npm test  nvm exec 20 node a.test.js
      nvm exec node a.test.js  rtk npm test  rtk test bun run test  uv run --frozen pytest  rustup run nightly cargo test
      direnv exec . pytest  nix-shell --run 'cargo test'  doppler run -- npm test  pnpm test:storybook`,
    build: `npm run build  make  go build ./...  go test -c ./a  cargo test --no-run  pnpm compile-tests
      mvn package -DskipTests  ./gradlew build -x test  docker build .  vite build  cmake --build out`,
    lint: `npm run lint:fix  eslint --fix .  biome check --write  ruff check .  go vet ./...  cargo clippy  rtk lint
      npm run format:check  npm run format -- --check  gofmt -l .  tox -e lint  pnpm biome check  node --check a.js`,
    types:
      'tsc --noEmit  npm run typecheck  pnpm check-types  yarn type-check  npm run test:types  mypy .  deno check a',
    'build,types': 'npx tsc  tsc -b  cargo check',
    'tests,build': 'mvn verify  ./gradlew build  make all test',
    'tests,lint': 'npm run lint-and-test  turbo run lint test',
    'tests,build,lint,types': 'make check  ./verify.sh  npm run ci  npm run check',
    '': `jest --listTests  pytest --collect-only  go test -list .  cargo nextest list  ctest -N  tsc --showConfig
      eslint --print-config a.js  golangci-lint version  golangci-lint fmt  biome format --write .  cargo fmt  make -v
      npm run format  bun -e "test('a')"  go run ./test  vitest list  pnpm vitest list  dotnet test --list-tests`,
  }),
)('a check of [%s]', (kinds, samples) => {
  test.each(lines(samples))('%s', (line) =>
    expect(
      checksOf(line)
        .flatMap((each) => each.kinds)
        .join(),
    ).toBe(kinds),
  );
});

test.each([
  ['pnpm tsc --noEmit', 'tsc'],
  ['yarn -s eslint .', 'eslint'],
  ['npx -y vitest@3 run', 'vitest'],
  ['node node_modules/mocha/bin/mocha.js', 'mocha'],
  ['python3 -m pytest', 'pytest'],
  ['pnpm test', 'pnpm'],
  ['bun run lint', 'bun'],
])('%s is run by %s', (line, program) => expect(checkOf(line).program).toBe(program));

test.each([
  ['cd a &&  CI=1   npm \\\n test -- "a  b" 2>&1 | tail', 'CI=1 npm test -- "a  b"'],
  ['>log timeout 60 pytest <in.txt 2>/dev/null', 'timeout 60 pytest < in.txt'],
  ["bash -c 'go vet ./... | head'", 'go vet ./...'],
  ['test -z "$(gofmt -l .)"', 'test -z "$(gofmt -l .)"'],
])('the check in %j is %j', (line, text) => expect(checkOf(line).text).toBe(text));

test.each([
  ['npm test', ''],
  ['cd a && cd ./b/ && npm test', 'a/b'],
  ['cd a; cd ..; npm test', ''],
  ['cd ../a || exit 1; npm test', '../a'],
  ['cd a && cd /tmp/b && npm test', '/tmp/b'],
  ['cd / && npm test', '/'],
  ['cd && npm test', '~'],
  ['cd ~/.. && npm test', '~/..'],
  ['cd "$HOME/a b" && npm test', '~/a b'],
  ['D=/tmp/a; cd $D && npm test', '/tmp/a'],
  ['pushd a; pushd b; popd; npm test', 'a'],
  ['cd a; cd b; cd -; npm test', 'a'],
  ['(cd a && ls); npm test', ''],
  ['cd a | cat; npm test', ''],
  ["bash -c 'cd a'; npm test", ''],
  ["cd a; bash -c 'cd b && npm test'", 'a/b'],
  ['npm test; cd a', ''],
  ['cd $DIR && npm test', null],
  ['cd "$(pick)" && cd a && npm test', null],
  ['export D=$(mktemp -d); cd "$D/a" && npm test', '/tmp/mktemp/a'],
  ['cd a || cd b; npm test', null],
  ['if [ -d a ]; then cd a; fi; npm test', null],
  ["docker exec web sh -c 'npm test'", null],
])('%j checks in %j', (line, folder) => expect(checkOf(line).folder).toBe(folder));

test.each([
  ['npm test', 'own'],
  ['cd a && npm test && echo ok', 'own'],
  ['rm -rf dist; git status; npm test', 'own'],
  ['for i in 1 2; do curl a || exit 1; done; npm test', 'own'],
  ['set -o pipefail; npm test | tail', 'own'],
  ['npm test | tail; exit ${PIPESTATUS[0]}', 'own'],
  ['npm test & wait $!', 'own'],
  ['test -z "$(gofmt -l .)"', 'own'],
  ['[[ -z $(gofmt -l .) ]]', 'own'],
  ["bash -c 'npm test'", 'own'],
  ['npm ci && npm test', 'shared'],
  ['set -o pipefail; npm test | grep passed', 'shared'],
  ['npm run build && npm test', 'shared,shared'],
  ['npm run build && npm test | tail', 'shared,hidden'],
  ['npm run lint; npm test', 'hidden,own'],
  ['npm test || npm run lint', 'hidden,hidden'],
  ['npm test | tail', 'hidden'],
  ['npm test; exit 1', 'hidden'],
  ['! npm test', 'hidden'],
  ['npm test &', 'hidden'],
  ['for d in a b; do make -C $d; done', 'hidden'],
])('the status of %j is %s', (line, exits) =>
  expect(
    checksOf(line)
      .map(({ exit }) => exit)
      .join(),
  ).toBe(exits),
);

test.each([
  ['tsc | head', 'always'],
  ['cd a; tsc | head', 'always'],
  ['cd a && tsc | head', 'on_exit_0'],
  ['npm ci && tsc | head; echo done', 'unknown'],
  ['true || tsc | head', 'unknown'],
  ['tsc | head &', 'unknown'],
])('whether %j started: %s', (line, started) => expect(checkOf(line).started).toBe(started));

test.each([
  ['timeout 60 tsc | head', true],
  ["timeout 60 bash -c 'tsc | head'", true],
  ['time tsc', false],
])('%j is timed: %s', (line, timed) => expect(checkOf(line).timed).toBe(timed));

test.each([
  ['tsc', { filter: 'none', stderr: true, merged: false, mixed: false }],
  ['tsc 2>&1 | tail -20', { filter: 'tail', lines: 20, stderr: true, merged: true, mixed: false }],
  ['tsc |& tee log | tail -n 30 | tail', { filter: 'tail', lines: 10, merged: true }],
  ['tsc | head --lines=5', { filter: 'head', lines: 5, stderr: true, merged: false }],
  ['(cd a; tsc) 2>&1 | head -n5', { filter: 'head', lines: 5, merged: true, mixed: false }],
  ['tsc | tail -20 | head -5', { filter: 'lossy' }],
  ['tsc | head -c 100', { filter: 'lossy' }],
  ['tsc | grep error | tail', { filter: 'lossy' }],
  ['tsc | while read a; do echo $a; done', { filter: 'lossy' }],
  ['tsc 2>/dev/null | tail', { filter: 'tail', stderr: false }],
  ['tsc 2>&1 >/dev/null', { filter: 'discarded', stderr: true }],
  ['tsc &>/dev/null', { filter: 'discarded', stderr: false }],
  ['tsc | tail > log', { filter: 'discarded' }],
  ['tsc | tail -0', { filter: 'discarded' }],
  ['tsc > log 2>&1; tail -5 log', { filter: 'tail', lines: 5, stderr: true, merged: true, mixed: false }],
  ['tsc > log 2>&1; cat log | head', { filter: 'head', lines: 10, mixed: false }],
  ['out=$(tsc 2>&1); echo "$out" | tail -3', { filter: 'tail', lines: 3, merged: true, mixed: false }],
  ['tsc > log 2>&1 && cat log; true', { filter: 'lossy' }],
  ['tsc >> log 2>&1; tail log', { filter: 'discarded', mixed: true }],
  ['tsc > log 2>&1; echo ok > log; cat log', { filter: 'discarded' }],
  ['tsc > log 2>&1; tail other', { filter: 'discarded', mixed: true }],
  ['git stash && tsc | head', { mixed: true }],
  ['tsc | head; echo "$HOME"', { mixed: true }],
  ['rm -rf dist; echo start; npm ci >/dev/null; tsc | head; eslint .', { mixed: false }],
])('the output of %j', (line, output) => expect(checkOf(line).output).toMatchObject(output));

test.each([
  ['tsc; echo "exit: $?"', { 'exit: 0': 'passed', 'exit: $?': 'failed' }],
  ['tsc | head; echo "exit: ${PIPESTATUS[0]}"', { 'exit: 0': 'passed', 'exit: $?': 'failed' }],
  ['tsc > log; rc=$?; tail log; echo rc=$rc', { 'rc=0': 'passed', 'rc=$?': 'failed' }],
  ['tsc | head; echo "exit: $?"', { 'exit: 0': 'nothing', 'exit: $?': 'nothing' }],
  ['echo ---; tsc && echo OK || echo BAD', { '---': 'nothing', OK: 'passed', BAD: 'failed' }],
  ['if tsc; then echo OK; else echo BAD; fi', { OK: 'passed', BAD: 'failed' }],
  ['npm ci && tsc && echo OK || echo BAD', { OK: 'passed', BAD: 'nothing' }],
  ['tsc | head && echo OK', { OK: 'nothing' }],
])('what %j echoes', (line, meanings) => {
  expect(Object.fromEntries(checkOf(line).echoes.map(({ text, means }) => [text, means]))).toEqual(meanings);
});
