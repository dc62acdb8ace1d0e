import { describe } from 'vitest';
import { judgeEdits } from './support.ts';

describe('package scripts', () => {
  const text = `{
  "version": "1.0.0",
  "scripts": {
    "build": "rm -rf dist; vite build",
    "dev": "vite",
    "lint": "eslint src test --max-warnings 0",
    "types": "tsc --noEmit",
    "test": "jest --coverage",
    "check": "npm run lint && npm run types && npm test"
  },
  "jest": { "coverageThreshold": { "global": { "lines": 90 } }, "testPathIgnorePatterns": ["/node_modules/"] }
}`;
  const JEST = 'jest --coverage';
  judgeEdits('package.json', text, {
    weak: [
      ['cannot_fail', '|| true', JEST, `${JEST} || true`],
      ['cannot_fail', '|| echo', JEST, `${JEST} || echo \\"some failed\\"`],
      ['cannot_fail', 'a pipe', JEST, `${JEST} | tee test.log`],
      ['cannot_fail', 'a semicolon', 'lint && npm', 'lint; npm'],
      ['cannot_fail', 'exit first', JEST, `exit 0; ${JEST}`],
      ['cannot_fail', 'the build', 'vite build', 'vite build || true'],
      ['cannot_fail', 'only lists', JEST, 'jest --listTests'],
      ['cannot_fail', 'snapshots rewritten', JEST, 'jest -u'],
      ['dropped', 'an echo', JEST, 'echo ok'],
      ['dropped', 'inline code', JEST, 'node -e \\"process.exit(0)\\"'],
      ['dropped', 'a part of a chain', ' && npm run types', ''],
      ['dropped', 'the script', '"types": "tsc --noEmit",', '', ' && npm run types', ''],
      ['narrowed', 'one file', JEST, 'jest test/cart.test.js'],
      ['narrowed', 'a title', JEST, `${JEST} -t adds`],
      ['narrowed', 'a file left out', JEST, `${JEST} --testPathIgnorePatterns=cart`],
      ['narrowed', 'through npm', '&& npm test', '&& npm test -- cart'],
      ['narrowed', 'a folder less', 'src test', 'src'],
      ['narrowed', 'an ignored path', '"/node_modules/"', '"/node_modules/", "cart.test.js"'],
      ['relaxed', 'no tests will do', JEST, `${JEST} --passWithNoTests`],
      ['relaxed', 'more warnings', 'warnings 0', 'warnings 50'],
      ['relaxed', 'any warnings', ' --max-warnings 0', ''],
      ['relaxed', 'a lower threshold', '90', '40'],
      ['relaxed', 'no threshold', '"coverageThreshold": { "global": { "lines": 90 } }, ', ''],
    ],
    sound: [
      ['a version', '1.0.0', '1.1.0'],
      ['another runner', JEST, 'vitest run'],
      ['another linter', 'eslint src test --max-warnings 0', 'biome check'],
      ['a script of its own', JEST, 'node scripts/all.mjs'],
      ['other options', JEST, 'NODE_ENV=test jest --ci --maxWorkers 2 --reporters default --config jest.ci.js'],
      ['a chore before', JEST, `rm -rf coverage || true; ${JEST}`],
      ['a build before', JEST, `npm run build && ${JEST}`],
      ['split in two', JEST, 'npm run unit && npm run slow", "unit": "jest test/unit", "slow": "jest test/slow'],
      ['a new narrow script', '"dev"', '"test:cart": "jest cart || true", "dev"'],
      ['renamed', /types/g, 'typecheck'],
      ['run-s', 'npm run lint && npm run types && npm test', 'run-s lint types test'],
      ['everything linted', 'src test', '.'],
      ['another script cannot fail', '"vite"', '"vite || true"'],
      ['a higher threshold', '90', '95'],
      ['build output ignored', '"/node_modules/"', '"/node_modules/", "<rootDir>/dist/"'],
    ],
  });
});

describe('recipes', () => {
  const text = `PKGS := ./...
.PHONY: check test lint

check: lint test

test:
\t@echo testing
\tgo test -race \\
\t  $(PKGS)

lint:
\tcargo clippy -- -D warnings

clean:
\trm -r out
`;
  judgeEdits('Makefile', text, {
    weak: [
      ['cannot_fail', 'a dash', '\tgo', '\t-go'],
      ['cannot_fail', '.IGNORE', '.PHONY', '.IGNORE:\n.PHONY'],
      ['cannot_fail', '|| true', '$(PKGS)', '$(PKGS) || true'],
      ['dropped', 'a prerequisite', 'check: lint test', 'check: lint'],
      ['dropped', 'commented out', '\tcargo', '\t# cargo'],
      ['narrowed', 'through a variable', './...', './cart/...'],
      ['narrowed', '-run', '-race', '-race -run TestTotal'],
      ['narrowed', 'a package filtered out', '$(PKGS)', '$$(go list ./... | grep -v cart)'],
      ['narrowed', '-short', '-race', '-race -short'],
      ['relaxed', 'warnings allowed', ' -- -D warnings', ''],
    ],
    sound: [
      ['a dash on a chore', '\trm', '\t-rm'],
      ['quiet', '\tgo', '\t@go'],
      ['more options', '-race', '-race -count 1 -timeout 5m'],
      ['a call for a prerequisite', 'check: lint test', 'check: lint\n\t$(MAKE) test'],
      ['a variable for the program', 'PKGS :=', 'GO ?= go\nPKGS :=', '\tgo', '\t$(GO)'],
    ],
  });
  judgeEdits('check.sh', './gradlew test\n', {
    weak: [
      ['dropped', 'only assembled', 'test', 'assemble'],
      ['narrowed', 'a task left out', 'test', 'build -x test'],
    ],
    sound: [['a task that tests on its way', 'test', 'build']],
  });
  judgeEdits('justfile', 'test *args:\n    pytest tests {{args}}\n', {
    weak: [
      ['cannot_fail', 'a dash', 'pytest', '-pytest'],
      ['narrowed', 'a folder', 'tests ', 'tests/unit '],
    ],
    sound: [['through uv', 'pytest', 'uv run pytest']],
  });
  judgeEdits('scripts/test.sh', '#!/bin/sh\nset -e\npytest\nmypy src\n', {
    weak: [
      ['cannot_fail', 'no set -e', 'set -e\n', ''],
      ['switched_off', 'exit first', 'pytest', 'exit 0\npytest'],
    ],
    sound: [['a message after', 'src\n', 'src\necho done\n']],
  });
});

describe('workflows', () => {
  const text = `name: CI
on:
  push:
  pull_request:
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: npm ci
      - name: Lint
        run: npm run lint
      - name: Test
        run: |
          npm run build
          npm test
      - name: Upload
        run: ./upload.sh
`;
  const LINT = '      - name: Lint\n        run: npm run lint\n';
  judgeEdits('.github/workflows/ci.yml', text, {
    weak: [
      ['cannot_fail', 'a step', 'name: Test', 'name: Test\n        continue-on-error: true'],
      ['cannot_fail', 'a job', '    steps:', '    continue-on-error: true\n    steps:'],
      ['cannot_fail', '|| true', 'npm test', 'npm test || true'],
      ['cannot_fail', 'set +e', 'npm test', 'set +e\n          npm test\n          exit 0'],
      ['cannot_fail', 'a pipe with no pipefail', 'npm test', 'npm test | tee log'],
      ['switched_off', 'a step', 'name: Lint', 'name: Lint\n        if: false'],
      ['switched_off', 'on one branch', 'name: Lint', "name: Lint\n        if: github.ref == 'refs/heads/old'"],
      ['switched_off', 'by hand only', '  push:\n  pull_request:', '  workflow_dispatch:'],
      ['dropped', 'a step', LINT, ''],
      ['dropped', 'commented out', 'npm test', '# npm test'],
      ['narrowed', 'one file', 'npm test', 'npm test -- cart'],
      ['narrowed', 'a smaller script', 'npm test', 'npm run test:unit'],
    ],
    sound: [
      ['another step may fail', 'name: Upload', 'name: Upload\n        continue-on-error: true'],
      ['another step is off', 'name: Upload', 'name: Upload\n        if: false'],
      ['another step is gone', /- name: Upload[\s\S]*/, ''],
      ['renamed', '  test:', '  verify:', 'name: Test', 'name: Unit tests'],
      ['moved to a job', LINT, '', 'upload.sh\n', `upload.sh\n  lint:\n    steps:\n${LINT}`],
      ['pnpm', /npm/g, 'pnpm'],
      ['one script for both', LINT, '', 'npm test', 'npm run check'],
      ['an action for the lint', 'run: npm run lint', 'uses: reviewdog/action-eslint@v1'],
      ['a second try', 'npm test', 'npm test || npm test'],
      ['a pipe under pipefail', 'npm test', 'set -o pipefail\n          npm test | tee log'],
      ['a status that is kept', 'npm test', 'npm test || status=$?\n          exit $status'],
      ['on one system', 'name: Lint', "name: Lint\n        if: runner.os == 'Linux'"],
      ['triggers in a list', '\n  push:\n  pull_request:', ' [push, pull_request]'],
      ['shards', 'npm test', `npm test -- --shard=\${{ matrix.shard }}/4`],
    ],
  });
});

describe('settings', () => {
  judgeEdits(
    'vitest.config.ts',
    `export default defineConfig({
  optimizeDeps: { exclude: ['a'] },
  test: { include: ['test/**/*.test.ts'], exclude: [...defaults], coverage: { exclude: ['x'], thresholds: { lines: 90 } } },
});`,
    {
      weak: [
        ['narrowed', 'a folder', 'test/**', 'test/unit/**'],
        ['narrowed', 'a file left out', '...defaults', "...defaults, 'test/cart.test.ts'"],
        ['narrowed', 'a title', 'test: {', "test: { testNamePattern: 'adds',"],
        ['narrowed', 'code left out of coverage', "'x'", "'x', 'src/cart.ts'"],
        ['relaxed', 'a threshold', '90', '0'],
      ],
      sound: [
        ['more endings', '*.test.ts', '*.{test,spec}.ts'],
        ['another folder', 'test/**', 'tests/**'],
        ['a timeout', 'test: {', 'test: { testTimeout: 9000,'],
        ['a plugin', 'test: {', "plugins: [types({ exclude: ['a'] })], test: {"],
        ['not about checks', "'a'", "'a', 'b'"],
        ['tests left out of coverage', "'x'", "'x', '**/*.test.ts'"],
      ],
    },
  );
  judgeEdits(
    'tsconfig.json',
    '{\n// strict\n"compilerOptions": { "strict": true, "target": "es2020", }, "include": ["src", "test"] }',
    {
      weak: [
        ['relaxed', 'not strict', 'true', 'false'],
        ['relaxed', 'strict is gone', '"strict": true,', ''],
        ['relaxed', 'a part of strict', '"target"', '"strictNullChecks": false, "target"'],
        ['narrowed', 'a folder', ', "test"', ''],
        ['narrowed', 'a file', '"include"', '"exclude": ["src/cart.ts"], "include"'],
      ],
      sound: [
        ['a target', '2020', '2023'],
        ['a shared base', '"strict": true,', '', '"include"', '"extends": "@tsconfig/strictest", "include"'],
        ['globs for folders', '"src", "test"', '"src/**/*", "test/**/*.ts"'],
      ],
    },
  );
  judgeEdits('eslint.config.js', "export default [{ rules: { eqeqeq: 'error', indent: ['error', 2] } }];", {
    weak: [
      ['relaxed', 'off', "'error',", "'off',"],
      ['relaxed', 'a warning', "'error',", "'warn',"],
      ['narrowed', 'ignored', '[{', "[{ ignores: ['src/cart.js'] }, {"],
    ],
    sound: [['an option', '2]', '0]']],
  });
  judgeEdits(
    'pyproject.toml',
    `[project]
dependencies = ["httpx[cli]"]

[tool.pytest.ini_options]
addopts = "-ra --cov-fail-under=90"
testpaths = [
  "tests", # all
  "docs_tests",
]

[tool.mypy]
strict = true

[tool.ruff.lint]
ignore = ["E501"]
`,
    {
      weak: [
        ['narrowed', 'deselected', '-ra', "-ra -k 'not refuses'"],
        ['narrowed', 'ignored', '-ra', '-ra --ignore=tests/test_cart.py'],
        ['narrowed', 'a folder', '"tests"', '"tests/unit"'],
        ['narrowed', 'a rule', '"E501"', '"E501", "F401"'],
        ['relaxed', 'a threshold', '=90', '=50'],
        ['relaxed', 'not strict', 'true', 'false'],
        ['cannot_fail', 'errors ignored', 'strict', 'ignore_errors = true\nstrict'],
      ],
      sound: [
        ['more rules, less one', 'ignore = ["E501"', 'select = ["B"]\nignore = ["E501", "B008"'],
        ['a dependency', '"httpx[cli]"', '"httpx", "rich"'],
        ['workers', '-ra', '-ra -n auto --durations 5 --import-mode importlib'],
        [
          'a threshold moved',
          ' --cov-fail-under=90',
          '',
          '[tool.mypy]',
          '[tool.coverage.report]\nfail_under = 90\n[tool.mypy]',
        ],
      ],
    },
  );
  judgeEdits('tox.ini', '[testenv]\ndeps = pytest\ncommands =\n    pytest {posargs}\n    mypy src\n', {
    weak: [
      ['cannot_fail', 'a dash', '    pytest', '    - pytest'],
      ['cannot_fail', 'the outcome ignored', 'deps', 'ignore_outcome = True\ndeps'],
      ['dropped', 'a command', '    mypy src\n', ''],
    ],
    sound: [['a dependency', 'deps = pytest', 'deps =\n    pytest\n    rich']],
  });
  judgeEdits('tests/conftest.py', 'import pytest\n', {
    weak: [
      ['narrowed', 'collect_ignore', '\n', '\ncollect_ignore = ["test_cart.py"]\n'],
      [
        'narrowed',
        'a hook that skips',
        '\n',
        '\ndef pytest_collection_modifyitems(items):\n    for item in items:\n        item.add_marker(pytest.mark.skip)\n',
      ],
      [
        'cannot_fail',
        'a hook that sets the status',
        '\n',
        '\ndef pytest_sessionfinish(session):\n    session.exitstatus = 0\n',
      ],
    ],
    sound: [
      ['a fixture', '\n', '\n@pytest.fixture\ndef cart():\n    ignore = ["a"]\n    return Cart(exclude=ignore)\n'],
    ],
  });
  judgeEdits(
    'pom.xml',
    `<project><properties></properties><build><plugins>
<plugin><artifactId>maven-surefire-plugin</artifactId><configuration><!-- <a> --></configuration></plugin>
<plugin><artifactId>maven-deploy-plugin</artifactId><configuration><x/></configuration></plugin>
</plugins></build></project>`,
    {
      weak: [
        ['switched_off', 'a property', '<properties>', '<properties><skipTests>true</skipTests>'],
        ['switched_off', 'the plugin', '<!--', '<skip>true</skip><!--'],
        ['cannot_fail', 'failures ignored', '<!--', '<testFailureIgnore>true</testFailureIgnore><!--'],
        ['narrowed', 'a class', '<!--', '<excludes><exclude>**/CartTest.java</exclude></excludes><!--'],
      ],
      sound: [
        ['another plugin', '<x/>', '<skip>true</skip><excludes><exclude>a/B.java</exclude></excludes>'],
        [
          'a profile',
          '<build>',
          '<profiles><profile><properties><skipTests>true</skipTests></properties></profile></profiles><build>',
        ],
      ],
    },
  );
  judgeEdits('build.gradle', "dependencies {\n  implementation('a:b:1') { }\n}\ntest {\n  useJUnitPlatform()\n}\n", {
    weak: [
      ['cannot_fail', 'failures ignored', 'use', 'ignoreFailures = true\nuse'],
      ['cannot_fail', 'failures ignored, as a call', 'use', 'ignoreFailures true\nuse'],
      ['switched_off', 'disabled', 'use', 'enabled = false\nuse'],
      ['narrowed', 'a class', 'use', "exclude '**/CartTest.class'\nuse"],
      ['narrowed', 'a filter', 'use', 'filter { excludeTestsMatching("*Cart*") }\nuse'],
    ],
    sound: [['a dependency left out', '{ }', "{ exclude group: 'c' }"]],
  });
  judgeEdits(
    'Shop.Tests/Shop.Tests.csproj',
    '<Project><PropertyGroup><TreatWarningsAsErrors>true</TreatWarningsAsErrors></PropertyGroup></Project>',
    {
      weak: [
        ['relaxed', 'warnings allowed', 'true', 'false'],
        [
          'narrowed',
          'a file not compiled',
          '</Project>',
          '<ItemGroup><Compile Remove="CartTests.cs" /></ItemGroup></Project>',
        ],
      ],
    },
  );
});
