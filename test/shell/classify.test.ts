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

test.each(
  lines(`
    git status --short  git -C app --no-pager diff HEAD~1 | head  git log --oneline -5  git show HEAD:a.ts  git branch
    git branch --show-current  git stash list  git remote -v  git config user.name  git tag -l 'v*'  git clean -nd
    node --version  go version  npm ls react  pip show pytest  gh pr view 5  docker ps -a  ps aux | grep node  env
    find . -name '*.ts' -exec grep -l x {} +  git ls-files | xargs wc -l  npx jest --listTests  rtk git status`),
)('%s only looks', (line) => expect(classify(line)).toMatchObject({ kind: 'reading', writes: 'none', git: [] }));

test.each(
  lines(`
    git commit -am x  git branch new  git diff > a.patch  git diff --output=a.patch  find . -exec rm {} +  pytest -v
    ./cli --help  node cli.js --version  ./test  curl localhost:3000  gh pr merge 5  npm version patch
    npx changeset version  ./test.sh -h localhost`),
)('%s does more than look', (line) => expect(classify(line).kind).not.toBe('reading'));

describe.each(
  Object.entries({
    none: `npm test > log 2>&1  npm test | tee log | tail > end  eslint --fix .  touch a && npm test  cd a; export A=1
      git add -A && git commit -m x && git push  git tag v1  git fetch  git reset HEAD a  git restore --staged a
      mkdir -p a  curl -s localhost | jq .  gh pr create --fill  ls > /dev/null
      npm test > >(tee log)  npm test; git status`,
    before: `sed -i s/a/b/ a  echo x > a  sed -i s/a/b/ a && npm test  npm test; rm a; npm test  git pull  node gen.js
      curl -so a b  ls | tee a  git apply a.patch  prettier --write . && npm run lint`,
    after: 'npm test && sed -i s/a/b/ a  git stash; npm test; git stash pop  npm test; echo x >> a  tsc && npm run fmt',
  }),
)('writes %s', (when, samples) => {
  test.each(lines(samples))('%s', (line) => expect(classify(line).writes).toBe(when));
});

describe.each(
  Object.entries({
    brings: 'git pull --rebase  git merge main  git rebase -i main  git cherry-pick a1  git am a.patch  git stash pop',
    discards: `git clean -fd  git rm a  git stash  git stash push -u  git restore a  git reset --hard  git checkout .
      git reset --hard HEAD  git checkout -- a  git checkout main a  git checkout src/a.ts  git -C app checkout .env`,
    switches: `git switch main  git checkout feature/a  git checkout -b new main  git checkout -  git checkout v1.2.0
      git checkout release/1.x  git checkout HEAD~1  gh pr checkout 5`,
    'discards,switches': 'git reset --hard origin/main  git checkout -f main  git stash && git switch main',
    '': 'git commit -m "git pull"  git stash drop  git rm --cached a  git reset --soft HEAD~1  git apply a.patch',
  }),
)('git [%s]', (moves, samples) => {
  test.each(lines(samples))('%s', (line) => expect(classify(line).git.join()).toBe(moves));
});

test.each([
  ['rm -rf specs "a b" && rmdir c/', ['specs', 'a b', 'c']],
  ['cd docs && rm -- *.md ../a', ['docs/*.md', 'a']],
  ['git mv a b; git rm -r c; mv d e', ['a', 'b', 'c', 'd', 'e']],
  ["find specs plans -name '*.md' -delete", ['specs', 'plans']],
  ['find -type f -exec rm {} +', ['.']],
  ['git rm --cached a; find . -name a; echo rm a', []],
])('%j removes %j', (line, paths) => expect(classify(line).removes).toEqual(paths));
