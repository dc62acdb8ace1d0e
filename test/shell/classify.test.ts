import { describe, expect, test } from 'vitest';
import { classify, isTrivial } from '../../src/shell/classify.ts';

const lines = (text) => text.trim().split(/\s*\n\s*| {2,}/);

const KINDS = {
  checking: lines(`
    npm test  npm t  npm run lint  npm run test:unit -- -u  npm --prefix app test  npm run -w web build  npm run ci
    pnpm run typecheck  pnpm --filter web type-check  pnpm -r test  pnpm vitest run  pnpm exec biome check
    yarn workspace web test  yarn playwright test  bun test  bun run build  deno task check  npx -y jest@29
    node_modules/.bin/tsc --noEmit  npx prettier --check .  node --test  node --import tsx --test  node check.js
    npx nx run-many -t test  npx turbo run build  npx cypress run  node node_modules/.bin/jest
    pytest -x  pytest -v  python3.12 -m pytest  python -W error -m unittest discover  uv run --with x pytest
    poetry run mypy .  python manage.py test  python test_api.py  ruff check .  coverage run -m pytest
    python -m build  .venv/bin/pytest  pre-commit run -a  black --check .  python tests/api.py
    cargo test  cargo +nightly clippy  cargo fmt --check  cargo nextest run  go test ./...  go -C app vet ./...
    make  make -j 4  make -C app  make clean test  make CC=clang  make -j$(nproc)  cmake --build out  ctest
    ./gradlew :app:testDebugUnitTest  mvn -q clean install  ./mvnw verify  sbt test  dotnet build  swift test
    bundle exec rspec  bundle exec rake  bin/rails test  php artisan test  vendor/bin/phpunit  composer test
    mix test  zig build  flutter analyze  bazel test //...  terraform validate  just lint  docker build .
    ./test.sh  bash scripts/run_tests.sh  script/test  bash -n install.sh  gcc -o a a.c
    npm run test:server  npm run build:release  python -mpytest  nix develop .#ci -c cargo test
    CI=1 npm test  env -u X CI=1 npm test  time npm test  timeout -k 5 60 npm test  sudo -u ci make check
    bash -lc 'cd app && npm test'  sh -euo pipefail -c "pytest"  eval "npm test"  out=$(npm test)
    docker compose run --rm -e A=1 web pytest  cd app && npm test 2>&1 | tail  for d in a b; do make -C $d; done`),
  reading: lines(`
    cat test.log  grep -rn "npm test" . | head  ls -la 2>/dev/null  sed -n 1,20p a.ts  find . -name '*.test.ts'
    cd src && rg pytest 2>&1  wc -l < a.txt  cat a; echo ---; cat b  which pytest
    pytest --version  test -f a  [[ -f a ]]  command -v pytest  echo $(date)  tsc -v`),
  trivial: lines(`
    echo ok  true  :  cd src && echo "npm test passed"  sleep 1; pwd  A=1  export A=1  set -e  source env.sh
    exit 0  odd status  npx odd verify  bash -c 'echo ok'  /bin/echo ok  env A=1 true  # npm test  echo $(pwd)
    for i in 1 2; do echo $i; done  echo ok > out.txt`),
  other: lines(`
    npm install  npm ci  npm i -D jest  npm run dev  pnpm add vitest  yarn add test  pip install pytest
    make deploy  make -C test clean  make -n  git commit -m "npm test"  git checkout test
    npx tsc --init  npx playwright install  npx prettier --write .  cargo run test  go run ./cmd  mkdir build
    node server.js --test  python -c "import test"  ./deploy-test.sh  docker run test
    cat a > b  sed -i s/a/b/ a  find . -delete  sort -o a a  rm -rf test
    npx npm-check-updates  npm run start:test  make install-test-deps
    npm run latest  ./gradlew bootRun -x test  constructor  if (Test-Path a) { npm test }`),
};

describe.each(Object.entries(KINDS))('%s', (kind, samples) => {
  test.each(samples)('%s', (line) => {
    expect(classify(line).kind).toBe(kind);
    expect(isTrivial(line)).toBe(kind === 'trivial');
  });
});

test.each([
  ['! npm test', true],
  ["cd a && bash -c '! pytest'", true],
  ['! grep -q x a && npm test', false],
  ['npm test', false],
])('%s is negated: %s', (line, negated) => expect(classify(line).negated).toBe(negated));

test.each([
  ['odd flow odd off', ['odd off']],
  ['cd a && node dist/odd.cjs flow', ['']],
  ['odd flow "odd" USE none', ['odd use none']],
  ['odd status', []],
  ['odd flow; echo odd flow odd use none', ['']],
])('%s gives `odd flow` %j', (line, words) => expect(classify(line).flowCommands).toEqual(words));

test('reads are the operands of plain reads', () => {
  expect(classify('cat -n "my plan.md" && rm b.md; head c.md').reads).toEqual(['my plan.md', 'c.md']);
});

describe('touches', () => {
  const touches = (line) => classify(line).touches.some((word) => word.includes('plan'));

  test.each([
    "sed -i 's/ /x/' plan.md",
    'cat > plan.md <<X\na\nX',
    'echo x >> plan.md',
    'git show HEAD:a > plan.md',
    '{ cat a; } &> plan.md',
    'python - <<X\nopen("plan.md", "w")\nX',
    'cat > fix.py <<X\nopen("plan.md", "w")\nX\npython fix.py',
    'f=plan.md; rm $f',
    'for f in plan.md; do rm $f; done',
    'cd plan && rm *',
    "bash -c 'rm plan.md'",
    `sh -c 'rm "$1"' _ plan.md`,
    'ls | tee plan.md',
    'echo plan.md | xargs rm',
    'source tick.sh plan.md',
    'if ($a) { Set-Content plan.md x }',
  ])('%j may write it', (line) => expect(touches(line)).toBe(true));

  test.each([
    'cat plan.md',
    'cat plan.md > copy.md',
    'for f in plan*.md; do cat "$f"; done',
    'f=plan.md; cat $f',
    '[ -f plan.md ] && cat plan.md && npm test',
    'echo "--- plan.md"; cat plan.md',
    'git checkout main -- plan.md',
    'git commit -m "$(cat <<X\nTick plan.md\nX\n)"',
    'grep x plan.md && npm test',
    'cd plan && ls && echo ok',
    "bash -c 'cat plan.md'",
  ])('%j does not', (line) => expect(touches(line)).toBe(false));
});
