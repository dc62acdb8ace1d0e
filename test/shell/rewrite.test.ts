import { expect, test } from 'vitest';
import { commandKey, unmaskedLine } from '../../src/shell/rewrite.ts';
import { storedCommand } from '../../src/shell/stored.ts';

test.each([
  ['npm  test 2>&1 | tail -20', 'npm test'],
  ['cd a&&node cli.js >log 2>&1\nls | grep a | sort', 'cd a && node cli.js; ls'],
  ['cat in | node cli.js | tee log', 'cat in | node cli.js'],
  ['node cli.js < in.txt > out.txt', 'node cli.js < in.txt'],
  ['(cd a && make) 2>&1 | head', '(cd a && make)'],
  ['! a || b & c &', '! a || b & c &'],
  ['ls | xargs cat', 'ls | xargs cat'],
  ['echo  "a', 'echo "a'],
])('the key of %j is %j', (line, key) => expect(commandKey(line)).toBe(key));

test.each([
  ['npm test -- cart 2>&1 | head -1', 'npm test -- cart'],
  ['npm test || true', 'npm test'],
  ['! npm test', 'npm test'],
  ['npm test &', 'npm test'],
  ['npm test > log 2>&1; rc=$?; echo $rc; tail log', 'npm test'],
  ['npm test | npx tap-spec', 'npm test'],
  ['cd a || exit 1; source .venv/bin/activate; echo go; pytest | tail', 'cd a && source .venv/bin/activate && pytest'],
  ['[ -f .env ] && source .env; npm test | tail', 'if [ -f .env ]; then source .env; fi && npm test'],
  ['npm run lint | tail; npm test | tail', 'npm run lint && npm test'],
  ['git stash; sed -i s/a/b/ a; npm test | tail; git stash pop', 'npm test'],
  ['(cd a && npm test | tail)', '(cd a && npm test)'],
  ["bash -c 'npm test | tail'", 'npm test'],
  ['if npm test; then echo ok; fi', 'npm test'],
  ['out=$(npm test); echo "$out"', 'out=$(npm test)'],
  ['node cli.js | head; ls', 'node cli.js'],
  ['node gen.js | node cli.js | head', '(set -o pipefail; node gen.js | node cli.js)'],
  ['API_KEY=hunter2 npm test | tail', 'API_KEY=*** npm test'],
  ['for d in a b; do make -C $d; done', undefined],
  ["docker exec web sh -c 'npm test | tail'", undefined],
  ['python - <<X | tail\nprint(1)\nX', undefined],
  ['echo "a | tail', undefined],
])('instead of %j, run %j', (line, instead) => expect(unmaskedLine(storedCommand(line))).toBe(instead));
