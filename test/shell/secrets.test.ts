// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the shell's expansions
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matchCheck } from '../../src/shell/check.ts';
import { classify } from '../../src/shell/classify.ts';
import { displayCommand } from '../../src/shell/display.ts';
import { masksFailure } from '../../src/shell/masking.ts';
import { commandKey } from '../../src/shell/rewrite.ts';
import { hideCredentials, hideInArguments } from '../../src/shell/secrets.ts';
import { holdsCredential, storedCommand } from '../../src/shell/stored.ts';

const lines = (text) => text.trim().split(/\s*\n\s*/);

const WITH_CREDENTIAL = lines(String.raw`
  API_KEY=hunter2 npm test
  export DB_PASSWORD="x hunter2"; npm test
  PGPASSWORD=hunter2 psql -c 'select 1'
  MYSQL_PWD=hunter2 mysql
  SECRET_KEY_BASE=hunter2 rails test
  env githubToken=hunter2 a
  docker run -e STRIPE_SECRET_LIVE=hunter2 app
  docker build --build-arg=NPM_TOKEN=hunter2 .
  TOKEN=$(echo hunter2) a
  a --token hunter2
  a --password=hunter2 | tail
  a --db-password 'x hunter2'
  a --clientSecret hunter2
  a --password -hunter2
  a --token "hunter2$(date)"
  a --token="$(date)hunter2"
  mvn test -Ddb.password=hunter2
  keytool -list -storepass hunter2
  openssl pkcs12 -in a.p12 -passin pass:hunter2
  aws configure set aws_session_token hunter2
  npm config set //example.com/:_authToken hunter2
  git config --global github.token hunter2
  kubectl create secret generic a --from-literal=password=hunter2
  gh secret set NAME --body hunter2
  mysql -u me -phunter2
  docker exec db mysql -uroot -p'hunter2' app
  sshpass -p hunter2 ssh a
  docker login -u me -p hunter2
  redis-cli -a hunter2
  echo hunter2 | docker login -u me --password-stdin
  printf '%s' "hunter2" | gh auth login --with-token
  echo hunter2 | sudo -S ls
  docker login --password-stdin <<< hunter2
  curl -u me:hunter2 a
  curl -H "X-Auth: hunter2" a
  curl -H "Authorization: Basic hunter2" a
  curl -H 'Authorization: token hunter2' a
  curl -H Authorization:hunter2 a
  curl --header='PRIVATE-TOKEN: hunter2' a
  curl -H 'Cookie: a=b; c=hunter2' a
  curl "https://example.com/?a=b&access_token=hunter2"
  curl 'https://example.com/?apiKey=hunter2&a=b'
  curl -d '{"user": "me", "password": "x hunter2"}' a
  curl -d "{\"password\":\"hunter2\"}" a
  curl -d '{"password": "x\"hunter2"}' a
  curl -d 'password=hunter2&user=me' a
  curl -F token=hunter2 a
  node -e "login({ user: 'me', password: 'hunter2' })"
  python -c "connect(host='a', password='hunter2')"
  psql postgres://me:hunter2@db/app
  psql "host=db password=hunter2"
  psql -c "ALTER USER me WITH PASSWORD 'hunter2'"
  psql -c "ALTER USER me PASSWORD 'hunter2'"
  vault login hunter2
  git clone https://hunter2@example.com/a.git
  a "Server=db;Pwd=hunter2;"
  a https://hooks.slack.com/services/T0/B0/hunter2
  a ghp_hunter2hunter2hunter2
  a sk-ant-hunter2hunter2hunter2
  a AKIAhunter2hunter2AB
  echo "API_KEY=hunter2" >> .env
  echo 'password: hunter2' > config.yml
  sed -i 's/^API_KEY=.*/API_KEY=hunter2/' .env
  ssh host 'TOKEN=hunter2 deploy'
  bash -c "a --token hunter2 && b"
  echo "$(a --token hunter2)"
  for i in 1; do a --token hunter2; done
  npm test # with --token hunter2`).concat('a "${TOKEN:-hunter2}"', 'a --token "${T:-hunter2}"');

const WITHOUT = lines(`
  CI=1 NODE_ENV=test npm test
  API_KEY=$KEY npm test
  TOKEN=$(cat token.txt) npm test
  USE_AUTH=1 AUTH=false MAX_TOKENS=50 npm test
  AUTH=0 npm test
  TOKEN_FILE=./token PYTHONPATH=src:lib pytest
  npm test -- auth token.test.ts
  npm test -- --grep "refreshes the token"
  pytest -k "password and not reset" -p no:cacheprovider
  pytest tests/test_auth.py::test_token
  node cli.js --max-tokens 5 --token-file t.txt --no-auth start
  node cli.js --token "$TOKEN" --sort-key name
  node cli.js --auth --verbose
  curl -H "Authorization: Bearer $TOKEN" -H 'Accept: text/html' localhost
  curl -f https://example.com/@me?page=2
  git clone ssh://git@example.com/a.git
  echo "$TOKEN" | docker login --password-stdin
  echo '{"a": 1}' | node login.js
  docker run -u 1000:1000 --name mysql -p 80:80 app
  mysql -u me -p app
  grep -q "password" src/login.ts
  grep -rn "API_KEY=" src
  sort --key=2 a.txt
  npm run test:auth -- --runInBand
  go test -run TestLogin -p 1 ./...
  npx playwright test login -p chromium`);

describe.each(WITH_CREDENTIAL)('%s', (line) => {
  test('is a credential, and is hidden everywhere', () => {
    expect(holdsCredential(line)).toBe(true);
    const shown = [storedCommand(line), displayCommand(line), hideCredentials(`I ran \`${line}\`, and it's fine.`)];
    expect(shown.filter((text) => text.includes('hunter2'))).toEqual([]);
  });
});

test.each(WITHOUT)('%s holds none, and is stored as it is', (line) => {
  expect(holdsCredential(line)).toBe(false);
  expect(storedCommand(line)).toBe(line);
});

test.each(
  lines(`
    The token is refreshed when it expires; set DEBUG=1 to see it.
    Blocked: need the API key. Which password policy? The secret: nobody knows.
    Added a --token option and a --password flag to the CLI
    auth: 12 tests pass, token: src/token2.ts
    12 pass: 0 fail, and the login test's fine
    The user's API_KEY is missing, so set API_KEY in .env
    Uses bearer authentication and the Authorization: header
    El token se renueva; falta la contraseña del usuario.
    The primary key is "id", and the sort key: "name"
    See https://example.com/docs/auth and write to me@example.com
    Installed sk-learn-compatible-estimators`),
)('%j stays readable', (text) => expect(hideCredentials(text)).toBe(text));

test.each([
  ['API_KEY=hunter2 is refused', 'API_KEY=*** is refused'],
  ['the password is hunter2 now', 'the password is *** now'],
  ['la contraseña es "a b" ya', 'la contraseña es *** ya'],
  ['sent Authorization: Bearer abc and got 401', 'sent Authorization: *** and got 401'],
  ['key:\n-----BEGIN RSA PRIVATE KEY-----\nab+c\n-----END', 'key:\n-----BEGIN RSA PRIVATE KEY-----***-----END'],
])('%j reads %j', (text, hidden) => expect(hideCredentials(text)).toBe(hidden));

test('arguments keep their places', () => {
  const argv = ['codex', '--api-key', 'a b', '-c', 'provider.token="x"', '--key=y', 'https://u:p@h', '--model', 'm'];
  const hidden = [
    'codex',
    '--api-key',
    '***',
    '-c',
    'provider.token=***',
    '--key=***',
    'https://***@h',
    '--model',
    'm',
  ];
  expect(hideInArguments(argv)).toEqual(hidden);
});

describe('a stored line', () => {
  const WITH_VALUE = [
    'A=hunter2 npm test',
    "printf '%s' hunter2 > .token",
    'echo hunter2 > secrets/db_password.txt',
    'a=(x hunter2); b',
    'export A="$B hunter2"',
    'make test A=hunter2',
    'A=hunter2/hunter2+hunter2= a',
    'A=/x9hunter2hunter2/b a',
    "cat > a <<'X' && npm test\nhunter2\nX",
    'cat <<-X | a\n\thunter2 $(b)\n\tX\nnpm test | tail',
    'cat <<X <<Y\nhunter2\nX\nhunter2\nY',
    'cat <<X\nhunter2',
    "git commit -m \"$(cat <<'X'\nit's hunter2 (a\nX\n)\"",
    "bash -c 'cat <<X\nhunter2\nX'",
    'while read a; do b; done <<< "hunter2"',
    'if ( cat <<X\nhunter2\nX',
    'a=hunter2 b "',
  ];

  test.each(WITH_VALUE)('%j loses its value or its input', (line) => {
    expect(storedCommand(line)).not.toContain('hunter2');
  });

  test('reads as the line did, and is stored again unchanged', () => {
    const facts = (line) => {
      const { kind, writes, checks } = classify(line);
      return { kind, writes, checks: checks.map(({ kinds, exit, output, folder }) => [kinds, exit, output, folder]) };
    };
    const piece = fc.constantFrom(...WITH_CREDENTIAL, ...WITHOUT, 'cd app', 'out=$(A=b npm test)', 'rc=$?');
    const joined = fc.tuple(piece, fc.constantFrom('; ', ' && ', ' | ', '\n'), piece).map((parts) => parts.join(''));
    for (const line of [...WITH_VALUE, ...WITH_CREDENTIAL, ...fc.sample(joined, { seed: 4, numRuns: 400 })]) {
      const stored = storedCommand(line);
      expect(storedCommand(stored), line).toBe(stored);
      expect(facts(stored), line).toEqual(facts(line));
    }
  });

  test('is cited and matched by its text, whatever its quoting', () => {
    const stored = storedCommand('cd a && MODE="fast one" npm test 2>&1 | tail');
    expect(matchCheck(stored, storedCommand("MODE='fast one' npm test"))).toBe('piped');
    expect(matchCheck(stored, storedCommand('MODE=slow npm test'))).toBe('different');
    expect(commandKey(stored)).toBe(commandKey(storedCommand('cd a && MODE="fast one" npm test')));
    expect(displayCommand(stored)).toBe('cd a && MODE=*** npm test 2>&1 | tail');
  });

  test('differs from one with another body', () => {
    const [one, other] = ['a', 'b'].map((body) => commandKey(storedCommand(`python - <<X\n${body}\nX`)));
    expect(one).not.toBe(other);
  });

  test('is masked if it was a script fed to a shell', () => {
    expect(masksFailure(storedCommand('bash <<X\nnpm test | tail\nX'))).toBe(true);
  });

  test.each([
    [`node -e '${'a b '.repeat(5000)}' && npm test`, 'checking'],
    [`npm test ${'a '.repeat(5000)}`, 'other'],
  ])('is bounded', (line, kind) => {
    const stored = storedCommand(line);
    expect(stored.length).toBeLessThanOrEqual(4000);
    expect(storedCommand(stored)).toBe(stored);
    expect(classify(stored).kind).toBe(kind);
  });
});
