import fc from 'fast-check';
import { expect, test } from 'vitest';
import { displayCommand } from '../../src/shell/display.ts';

test.each([
  'npm test -- T2',
  '! npm test',
  'pytest -x -k "a or b" -p no:cacheprovider',
  'cd app && npm test 2>&1 | tail -20',
  'npx jest --passWithNoTests --maxWorkers=2 auth.test.ts',
  'npm test -- auth token.test.ts',
  'git log --author me -u',
  'grep -q "x=1" a.txt',
  'python -u tests/a.py::test_token',
  'curl -f https://example.com/@me?page=2',
  'docker run -u 1000:1000 -p 80:80 app',
  'node cli.js --max-tokens 5 --token-file t.txt --no-auth start',
  'make -j$(nproc)',
  '[ "$a" = b ]',
])('%s is shown as it is', (line) => expect(displayCommand(line)).toBe(line));

test.each([
  ['CI=1 key="a b" npm test', 'CI=*** key=*** npm test'],
  ['export a=b c=$(cat d e); env -i f=g h', 'export a=*** c=$(cat d e); env -i f=*** h'],
  ["bash -c 'a=b npm test' && c", "bash -c 'a=*** npm test' && c"],
  ['node check.js --token hunter2 <<X\nbody\nX', 'node check.js --token *** <<X …'],
  ['curl https://me:pw@example.com/a', 'curl https://***@example.com/a'],
  ['\n npm\ttest \u001b[2J\r\n', 'npm test [2J'],
  [`pytest ${'a'.repeat(200)}`, `pytest ${'a'.repeat(112)}…`],
])('%j is shown as %j', (line, shown) => expect(displayCommand(line)).toBe(shown));

test.each([
  'A=hunter2 a',
  'A+=hunter2 a',
  'a=(x hunter2) b',
  'A=x\\ hunter2 a',
  "A=$'x hunter2' a",
  'a && b=hunter2 c',
  'sudo -u me env a=hunter2 b',
  'env -u X a=hunter2 b',
  'env "A=x hunter2" b',
  'make test API_URL=hunter2',
  'docker run -e a=hunter2 --env=B=hunter2 -eC=hunter2 app',
  'bash -c "a=\\"x hunter2\\" b"',
  'bash -c "sh -c \'a --token hunter2\'"',
  'echo $(a=hunter2 b)',
  'echo "$(b --token hunter2)"',
  'echo `a=hunter2 b`',
  'a --password=hunter2',
  'a "--password=x hunter2"',
  'a "--token" hunter2',
  'a --db-password "x hunter2"',
  'a --API-KEY hunter2',
  'a --clientSecret hunter2',
  'a -token hunter2',
  'mvn test -Ddb.password=hunter2',
  'npm test --//example.com/:_authToken=hunter2',
  'kubectl create secret generic a --from-literal=password=hunter2',
  'curl -u me:hunter2 a',
  'curl -sSu me:hunter2 a',
  'curl -ume:hunter2 a',
  'curl --user=me:hunter2 a',
  'curl -H "Authorization: Basic hunter2" a',
  "curl -H 'X-Api-Key: hunter2' a",
  "curl -H 'X-Vault-Token: hunter2' a",
  "curl -H 'Cookie: a=b; c=hunter2' a",
  'curl "https://example.com/?a=b&access_token=hunter2"',
  'curl https://example.com/?token=hunter2',
  'curl -d \'{"password": "x hunter2"}\' a',
  'curl -d "{\\"password\\":\\"hunter2\\"}" a',
  'curl -d "user=me&password=hunter2" a',
  'psql postgres://me:x@hunter2@db/app',
  'psql postgres://me:x/hunter2@db/app',
  'psql "host=db password=hunter2"',
  'a "Server=db;Password=hunter2;"',
  'mysql -u me -phunter2',
  'sshpass -p hunter2 ssh a',
  'docker login -u me -p hunter2',
  'redis-cli -a hunter2',
  'a ghp_hunter2hunter2hunter2',
  'A="x hunter2',
  'if (a) { b --token hunter2',
  '$env:A = "x hunter2"; npm test',
  `A=${'a'.repeat(1975)} b https://me:hunter2hunter2@example.com`,
])('%s keeps its secret', (line) => expect(displayCommand(line)).not.toContain('hunter2'));

test('any text becomes one short line without control characters', () => {
  const anyText = fc.string({ unit: 'binary', size: 'large' });
  fc.assert(
    fc.property(anyText, (line) => /^[^\p{Cc}\u2028\u2029]{0,120}$/u.test(displayCommand(line))),
    { seed: 4 },
  );
});
