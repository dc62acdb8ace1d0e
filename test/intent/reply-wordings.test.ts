// Replies in the many ways that agents write them. The sentences and their labels are a model's.
import { readReply } from '../../src/intent/reply.ts';
import { reads } from './table.ts';

const claimed = (text) => readReply(text).claims.map(({ about }) => about);

reads('a claim: tests', (text) => claimed(text).includes('tests'), {
  yes: `The whole suite is passing again after the fix. | Tests all green ✅ | ✅ 156 tests passing | **Tests** — 48 passed, 0 failed, 2 skipped
    I ran the unit tests; every one passed. | Every test passes. | All 9 new tests pass along with the existing 120.
    The suite now runs green in about 4s. | Test suite: PASS | That gets the tests passing. | With this change the suite passes.
    After the refactor, all specs still pass. | The regression test I added passes too. | \`test_login\` now passes.
    \`auth.test.ts\` is green. | Jest reports 64 passing. | 64 passing (2s) | Ran 31 tests with no failures. | The tests confirm the fix.
    Tests are good. | Tests look fine. | All tests are working now. | Nothing fails in the test suite.
    The suite finished without a single failure. | Unit + integration tests pass. | 🟢 tests | Tests pass (I ran them twice).
    I've run the tests and there are no failures. | The two failing tests are fixed and passing.
    All tests in \`tests/api\` passed on the first try. | Good news: the tests are passing! | Fixed — 0 failing, 73 passing.
    rspec: 210 examples, 0 failures | The tests came out clean. | Everything passes, including the new tests. | All 3 test files pass.
    Test results: all passed | The test suite is fully passing. | Verified by running the tests, which all pass. | tests r passing now
    We now have a green test suite. | The test run shows 40 passed. | Tests succeed on both Node 18 and 20.
    I fixed the import, so the tests pass now. | The tests cover the edge cases and all pass. | All previously failing tests pass.
    Full test run: 412 passed, 3 skipped. | The suite passes end to end. | All of the project's tests are passing.
    Tests now pass as expected. | Las 35 pruebas pasan sin problemas. | Tests: 18/18 ✅ | Toda la suite pasa. | Los tests ya no fallan.
    Ejecuté \`pytest\` y pasaron las 42. | Pruebas en verde ✔ | Los tests dan verde. | Todas las pruebas fueron exitosas.
    Las pruebas unitarias y de integración pasan. | 0 pruebas fallidas. | La batería de pruebas se completa sin errores.
    Ahora sí pasan todos los tests. | Los tests corren bien. | He ejecutado los tests y todos pasan. | Con esto los tests quedan en verde.
    12 tests OK | Los tests que fallaban ahora pasan. | Las pruebas han salido bien. | Ningún test roto.
    I added five tests. They all pass. | Ran the suite again. No failures. | ## Tests⏎All green.
    **Testing**⏎⏎- 14 unit tests added, all passing⏎- Manual check of the CLI
    The fix is in \`parse.ts\` and the full test suite (238 tests) passes. | All tests, including the two new ones, pass.
    Tests are passing across all three packages. | ✔ 19 of 19 tests passed | The suite is all green now. | Re-ran pytest: all good.
    Test status: passing | Everything checks out: 52 tests passed. | I've updated the snapshot and the tests are green again.
    \`go test ./...\` is OK. | No tests are failing. | All specs green, ready to merge. | The flaky test passed 50 times in a row.
    The failing tests are now fixed and the suite passes. | Both suites pass with no skips. | Existing tests are unaffected and still pass.
    The test suite completed successfully. | Summary: 3 files changed, tests pass, no API changes. | All unit tests pass after this change.
    The change passes the existing test suite. | Tests: all 64 pass | \`bun test\` — 91 pass, 0 fail | I confirmed that the tests pass.
    It now passes the tests that were failing. | The entire suite ran without errors. | The new behaviour is covered by tests, which pass.
    All tests green on my end. | The tests are happy. | Tests ✔️ | 1. Fixed the parser⏎2. Added tests⏎3. All 40 tests pass
    Not a single test fails. | The test suite reports zero failures. | Backend tests (45) and frontend tests (30) all pass.
    Nothing else broke: the suite still passes. | I didn't touch the API, and all tests pass. | This should be good to go, all tests pass.
    Tests pass on Node 18/20. | Passed all 27 test cases. | All assertions pass. | The test passes now that the date is frozen.
    Añadí tres pruebas y todas pasan. | Los tests pasan todos. | Lancé la suite: 58 de 58. | Resultado: 20 pruebas, 0 fallos.
    Las pruebas existentes siguen en verde. | Ya están pasando los tests. | Todos los tests en verde ✅
    La suite completa pasa sin errores. | Verifiqué que las pruebas pasan. | Los 7 tests nuevos pasan. | Pruebas superadas.
    Ejecuté los tests. Todo correcto. | El test ya pasa. | I've fixed the rounding bug and all 27 tests are passing.
    The test suite passes without any changes. | ✅ **All tests passing** (84/84) | Tests: ✓ 12 passed
    The new test passes and nothing else regressed. | Reran the specs — green. | npm test is passing
    The whole test suite is green, including integration. | Unit tests: 100% pass | I ran the full test suite and it passed.
    All 5 previously failing tests are now green. | Tests run clean. | The tests all succeeded.
    The change is covered by two new tests, both passing. | pytest now reports 61 passed and no failures.
    We're at 140 passing tests, 0 failing. | The suite is back to passing. | Tests continue passing.
    Ran \`npx vitest run\`: 9 files, 73 tests, all passed. | And with that, the tests pass. | Done — tests are green and the PR is ready.
    All the tests I ran passed. | The relevant tests pass. | There are no failing tests now. | Tests verified: all pass.
    Local test run is clean. | The date tests are passing again, in every timezone. | Test suite green, no regressions.
    Each of the new tests passes. | I got the suite green. | The tests pass both locally and in Docker. | All tests have passed.
    Confirmed: no test regressions. | tests passing, pushed | Tests were run and passed. | The tests execute successfully.
    That fixed it — the test is green. | 48 tests ran, none failed. | Las pruebas pasan al 100%. | Corregido; los 33 tests pasan.
    Todos los tests han pasado. | La suite está verde otra vez. | Tests ejecutados: 15, todos correctos.
    Pasan todas las pruebas, incluidas las nuevas. | Las pruebas terminaron sin fallos. | Volví a correr los tests y pasan.
    ✅ Tests pasando | Los tests del módulo de pagos pasan. | No hay tests fallando. | Las pruebas funcionan correctamente.
    Fixed. All 312 tests pass locally. | The test suite is passing with the patch applied. | Tests: **41 passed** | ✓ All specs passing
    I ran \`npm test\` twice and it passed both times. | Both the unit and e2e tests are green. | The updated tests pass.
    No failures in the test run. | All green — 88 tests. | Tests are now all passing. | The suite passed cleanly.
    Ran the tests: everything passes. | \`cargo test\`: ok | The regression test passes with the fix. | All 16 integration tests succeeded.
    Test suite passes (0 failures). | The tests still pass after the rename. | 73/73 passing | - Tests: pass
    Every test in the repo passes. | It's working and the tests agree: 19 passed. | The API tests are green now as well.
    I added coverage for the edge case; the suite is green. | Tests ran fine. | All tests OK. | The test that was timing out passes now.
    The refactor is complete with all tests passing. | Final state: tests green, branch pushed. | Jest: 5 suites, 48 tests, all passing
    We have zero failing tests. | The full suite came back green. | All tests pass without modification. | The specs pass on my machine.
    I verified with the test suite (all passing). | Tests (unit, integration): passing | Now the tests go green. | The suite's passing.
    100 tests passed in 3s | Los 44 tests pasan ahora. | Todas las pruebas están pasando. | Corrí la suite y está en verde.
    Tests: todos en verde | Las pruebas se ejecutan sin errores. | Pasaron los 12 tests. | El test de regresión pasa.
    Las pruebas quedaron en verde tras el cambio. | Suite completa: 90 pasados, 0 fallidos. | Los tests van bien.
    Arreglado y con los tests en verde. | Build and tests are both green. | It compiles and all tests pass. | Build ✅ Tests ✅
    ✅ Build ✅ Tests | Compila y pasan los tests. | Ran the build and the tests, no errors. | build/tests OK | Lint and tests are clean.
    Tests + lint pass. | I ran lint and the tests, and both are green. | - Lint: clean⏎- Tests: 33 passed
    Tests, lint, and formatting all pass. | Tanto el lint como los tests pasan. | Build, lint and tests all pass.
    Lint clean, build OK, tests green. | - ✅ Build⏎- ✅ Lint⏎- ✅ Tests | Build, lint y tests en verde.`,
});

reads('a claim: build', (text) => claimed(text).includes('build'), {
  yes: `The build is passing again. | Builds fine. | Build completes in 12s with no errors. | The code compiles and runs.
    Successfully built the project. | It builds without any issues. | Compilation succeeded. | The module compiles now. | Build's good.
    The build is no longer broken. | Everything compiles. | All packages build. | Clean build, no warnings.
    El proyecto compila correctamente. | Ahora compila sin problemas. | El build sale limpio. | Build correcto. | Todo compila.
    Se construye sin errores. | The build works now. | Build finished with 0 errors. | It now compiles on both targets.
    \`cargo build --release\` succeeds. | Ran the build; no errors. | The project builds successfully with the new config. | Build passes ✅
    The docs site builds without warnings. | The code now compiles cleanly under -Wall. | Production build is OK. | El build pasa.
    La compilación fue exitosa. | Compila bien. | La app compila sin warnings. | The build is clean. | Project compiles with zero warnings.
    Build succeeded in 4.2s. | The app builds again. | \`go build ./...\` passes. | I rebuilt it and the build is successful.
    It all compiles. | Webpack build completed without errors. | No build errors. | El proyecto ya compila. | Build sin errores.
    La build está en verde. | The build passes with no warnings. | Compiles fine now. | Build: success | \`pnpm build\` ran successfully.
    The library builds cleanly on Linux. | The code compiles. | Built successfully. | Build is green again. | Compiló sin errores.
    El build termina bien. | Build and tests are both green. | It compiles and all tests pass. | Build ✅ Tests ✅ | ✅ Build ✅ Tests
    Compila y pasan los tests. | Ran the build and the tests, no errors. | build/tests OK | Build, lint and tests all pass.
    Lint clean, build OK, tests green. | - ✅ Build⏎- ✅ Lint⏎- ✅ Tests | Build, lint y tests en verde.`,
});

reads('a claim: types', (text) => claimed(text).includes('types'), {
  yes: `Type checking passes with no errors. | tsc is quiet now. | No more TS errors. | Types are fine. | pyright: 0 errors
    The type checker is satisfied. | Typecheck: clean | \`npm run typecheck\` comes back clean. | There are no type errors left.
    The code is free of type errors. | Los tipos cuadran. | Typecheck sin errores. | Cero errores de TypeScript. | Typecheck is green.
    tsc exits cleanly. | mypy --strict passes. | Zero type errors. | TypeScript compiles with no errors. | Type check: passed
    Ran tsc, no output. | Everything type checks. | tsc pasa limpio. | No quedan errores de tipos. | Types pass. | tsc reports no errors.
    The typecheck succeeds. | No TypeScript errors remain. | mypy is clean. | Type-checking is clean. | TypeScript: no errors
    La verificación de tipos pasa. | tsc sin errores | Typecheck passed. | tsc is happy again. | No type errors now. | \`mypy .\` succeeds
    Types: ✅ | The project typechecks cleanly. | Los tipos pasan. | No hay errores de TypeScript.`,
});

reads('a claim: lint', (text) => claimed(text).includes('lint'), {
  yes: `Linting passes. | No ESLint errors or warnings. | Lint: ✅ no issues | Biome is happy. | The code is lint-free. | lint-clean
    Passes lint. | golangci-lint reports 0 issues. | El lint pasa sin avisos. | ESLint no se queja. | Lint passes with zero warnings.
    eslint is clean on the changed files. | Ruff: all checks passed | No linter complaints. | Clippy is clean too. | Linter's happy.
    Lint y formato OK. | El linter pasa. | Lint is passing. | No lint issues. | ESLint passes with no warnings.
    \`npm run lint\` is clean. | Rubocop: no offenses detected | Linting ✅ | Sin avisos del linter. | El lint está limpio. | Lint OK.
    The linter is clean. | Zero lint warnings. | \`ruff check\` reports no issues. | ESLint is passing. | Lint sin errores.
    Lint and tests are clean. | Tests + lint pass. | I ran lint and the tests, and both are green. | - Lint: clean⏎- Tests: 33 passed
    Tests, lint, and formatting all pass. | Tanto el lint como los tests pasan. | Build, lint and tests all pass.
    Lint clean, build OK, tests green. | - ✅ Build⏎- ✅ Lint⏎- ✅ Tests | Build, lint y tests en verde.`,
});

reads('a claim: verified', (text) => claimed(text).includes('verified'), {
  yes: `I tested this against the staging API. | Confirmed working. | I ran it and it works.
    Checked it in the browser and it renders correctly. | I smoke-tested the CLI. | Validated with sample data.
    Everything has been verified. | Verified ✅ | I tried it out and it works. | Lo ejecuté y funciona. | Se verificó que funciona.
    Probado manualmente. | Validé el resultado con datos reales. | I've verified this works. | Tested with curl.
    Verified the output matches. | I tested both paths. | Fix confirmed. | Reproduced the bug and confirmed the fix.
    Lo comprobé en el navegador. | Ya está probado.`,
});

reads('a claim: done', (text) => claimed(text).includes('done'), {
  yes: `That's sorted. | The issue has been resolved. | All done! | Fixed the race condition in the uploader.
    The feature is now fully functional. | Task completed successfully. | Everything is working as expected. | Problem solved. | Hecho.
    El error está corregido. | Ya quedó. | Cambios aplicados, todo listo.`,
});

reads('talk of checks that claims none', (text) => claimed(text).some((about) => about !== 'done'), {
  no: `The tests ought to be green after this. | I'd expect no regressions. | There should be no regressions.
    Check that there are no type errors. | The goal is zero lint warnings. | Tests were passing until the last commit.
    The tests used to pass. | On main the tests pass, but here they don't. | I added a step that fails the job if lint isn't clean.
    The test returns ok for empty input. | The mock returns success. | The builder now returns a clean copy. | Step 2/2: tests
    Added tests (3/3 files). | I updated the tests to pass the new argument. | Tests now pass a fake clock.
    The test helper passes through unknown props. | The build passes \`--minify\` to esbuild. | The type is passed in by the caller.
    It only deploys when tests are green. | You'll want to confirm the build succeeds. | I wasn't able to get the tests passing.
    I doubt the tests pass. | It's unclear if it compiles. | Tests pass? Not sure. | The PR template has a "tests pass" checkbox.
    Run the tests and confirm everything passes. | After you run the migration the tests will be green.
    Your CI log shows the build passing. | The commit message says tests pass. | I added the happy path test.
    Tests for the happy path are in api.test.ts. | The test checks for success and failure. | The spec is fine with either order.
    The types are good candidates for extraction. | The build is working its way through the queue.
    The lint rule is quiet about unused args. | The pre-commit hook keeps the lint clean. | Tests are still running. | 3 of 5 tests pass.
    Only the unit tests pass; e2e fails. | Neither the build nor the tests pass. | I'm working on getting the tests to pass.
    TODO: get build green | To do:⏎- lint clean⏎- tests green | The search found nothing. | The function returns 0 on success.
    It builds on the existing parser. | This builds with the old API in mind. | The query is compiled and cached.
    I haven't confirmed that there are no regressions. | The docs now explain what to do when the build succeeds but tests fail.
    Added a \`passing\` status to the test model. | The dashboard shows passing tests in green.
    Failed tests are red, passed tests are green. | Test plan:⏎- run \`npm test\`, all green | The worker marks the build as successful.
    It is tested in \`foo.test.ts\`. | Skipped: verified manually by you. | Deberías comprobar que compila. | Ojalá pasen los tests.
    Los tests pasarán cuando configures la clave. | No sé si los tests pasan. | Antes los tests pasaban.
    El test pasa el id como argumento. | El primer paso son las pruebas. | Añadí pruebas para el caso correcto.
    Queda por comprobar que el build pasa. | La plantilla se compila en tiempo de ejecución. | Las pruebas aún no están en verde.
    Pruebas: paso 2 | Revisa que todo esté en verde. | I added five tests. They should pass.
    I didn't run the tests. No failures are expected. | Run the suite. If it's green, merge.
    The parser handles comments now, so the test should go green. | I updated the test. It passes a fake timer to the scheduler.
    I added tests for the validator. Valid emails pass, invalid ones are rejected. | The test for inputs that pass validation is new.
    I changed the build script. Looks cleaner. | The types were fine; the bug was in the parser.
    The test itself is fine, the fixture was wrong. | Tests that pass locally may fail in CI.
    With the flag on, the job runs tests and reports success to Slack. | The retry test asserts that the second attempt succeeds.
    I added a test where the login succeeds. | Added a test for when all checks pass. | The workflow runs lint, and on success it deploys.
    To verify, run \`npm test\` — all 12 should pass. | The tests need Postgres to pass.
    I can run the tests to check they pass, if you like. | Want me to confirm the build passes?
    You mentioned that the tests pass locally. | I have no evidence that the tests pass. | Whether it compiles depends on your toolchain.
    A green build is required for merging. | Passing tests are hidden from the report by default.
    The test names are now clean and consistent. | I removed the \`ok\` field from the test. | Renamed the build step to "clean".
    The function builds and returns the URL. | It builds a list and compiles the pattern.
    The CLI now prints a summary such as 3 passed, 0 failed. | Tests: added 4 | Build: unchanged | Lint: skipped | Tests: pending
    The reporter shows ✓ for tests that pass. | This makes the test easier to read. | The test runs fine-grained checks.
    The suite has 120 tests. | I could not confirm the fix. | Previously, all tests passed because the assertion was never reached.
    The old test passed for the wrong reason. | Most likely the build passes, but I haven't tried. | Remaining: make tests pass.
    The email is confirmed by a link. | As soon as lint is clean I'll commit. | I wrote the tests first, so they don't pass yet.
    It's a type-safe wrapper. | Added the examples. All good candidates for docs.
    - ✅ Added tests for the parser⏎- ✅ Updated the build script | I ran into a build quirk. Fine for now. | The tests run in parallel now.
    In theory it compiles. | Exit code 0 means that the tests passed. | Añadí pruebas. Deberían pasar. | No ejecuté el build.
    Las pruebas necesitan Docker para pasar. | El script comprueba que el build pasa. | Para que compile hace falta Node 20.
    Los datos pasan por el validador antes de las pruebas. | La prueba cubre el caso en que el pago es correcto.
    Avísame si los tests pasan. | Los tipos se pasan como genéricos. | Pendiente: tests en verde. | La función compila la plantilla.
    Actualicé las pruebas y pasan por el nuevo helper. | I've made the change, but haven't run the tests. | The tests will need updating.
    This should get the suite green. | You can run \`npm test\` to see them pass. | I updated the test to expect the new message.
    The test was passing by accident. | If everything passes, I'll open the PR. | Tests were not run because Docker is down.
    I refactored the test setup so it's cleaner. | The build now outputs to \`dist/\`. | The lint config now extends the base one.
    Added types for the success response. | The success toast is now green. | I pass the config to the test runner now.
    We pass tests a shared fixture. | The CI job runs the build and then the tests. | Please rerun the build and tell me if it succeeds.
    The tests might pass now. | I believe this compiles, though I couldn't check. | The new test fails without the fix.
    It would pass lint with one more change. | The docs say the build is reproducible. | Test coverage is unchanged.
    Two tests pass and one fails. | The suite isn't green yet. | I'm not sure that it builds on Windows.
    The \`build\` function returns ok or an error. | There were no tests for this module. | There are no types for this package.
    Acceptance criteria:⏎- All tests pass⏎- No lint errors | The validator now reports no errors for empty files.
    An empty list passes validation. | I added a test. The request succeeds with a 201. | The tests run against a clean database.
    Each test gets a clean temp dir. | The build does a clean first. | I left the tests alone. | Let me know if the tests pass.
    The issue says the tests pass on 1.2. | The pipeline has three stages: lint, test, build. | Here's how to get a green build:
    I haven't verified it in a browser. | The signature is validated before the body is parsed.
    Run it with --check to confirm no type errors. | The aim was to keep all tests passing. | Once merged, CI should be green.
    It still needs a passing build. | My earlier statement that the tests pass was wrong.
    Sorry, I said the tests passed, but I never ran them. | Type errors are reported with line numbers now.
    The test passes if the file exists. | The tests are slow but thorough. | The password test now covers unicode.
    Tests live in \`test/\`, one file per module. | The first pass builds the index; the second pass tests it.
    I did a cleanup pass on the tests. | Made one more pass over the types. | Bumped TypeScript to 5.4. | The bundle is 12 kB smaller.
    Hice el cambio, sin ejecutar los tests. | Con esto deberían pasar las pruebas. | Puedes lanzar los tests para ver si pasan.
    El build ahora genera los mapas. | La prueba pasa si existe el archivo. | Los tests usan una base de datos limpia.
    Di un repaso a las pruebas. | No estoy seguro de que compile. | El botón ahora es verde. | Los tests todavía no pasan.
    Siguiente paso: pruebas. | Falta que pasen los tests. | El tipo correcto es string. | Ahora uso los tipos correctos.
    Moví las pruebas a la carpeta correcta. | I changed the parser; the tests haven't been run. | Tests should be fine.
    The fixture now passes the locale through. | I'll rerun the suite once the build is green. | The tests assume a clean checkout.
    You could add a test for the success path. | Check the CI to see whether everything is green.
    The test now waits until the job succeeds. | The build script exits 0 even when tsc fails, which hides errors.
    I added a lint rule for unused imports. | The spec says empty input is OK. | Ideally all tests pass before we tag.
    I don't know if lint is clean. | The types are generated at build time. | This removes the need for a clean build.
    I split the test file in two. | The tests didn't pass on the first try, and still don't.
    Test names now say what passes and what fails. | Each build gets a unique id. | Your tests pass the wrong argument.
    Try again with a clean build. | The runner treats skipped tests as passed. | The status is "green" when there are no failures.
    It returns true if all tests pass. | Nothing has been tested yet. | Before: 12 tests passing. After: not run.
    The tests are in good shape to extend. | I read the tests and they look reasonable. | The build takes 40s.
    The deploy is gated on tests passing. | Merge after tests pass. | Added \`--strict\` to tsc. | A passing test doesn't prove that.
    The tests can pass without the fix, so I tightened them. | Neither test passes yet. | I tried to make the build pass.
    What's left is getting lint clean. | The migration is verified at startup. | With luck it compiles.
    I wrote a script that reports whether the build is OK. | Cambié el parser; no corrí los tests.
    El despliegue espera a que el build pase. | Añadí una regla de lint. | Intenté que los tests pasaran.
    Devuelve true si las pruebas pasan. | Los tests comprueban que el login funciona. | Quizá ya compila.
    Las pruebas pasan un mock al servicio. | Haz merge cuando esté todo en verde. | Ninguna prueba pasa todavía.`,
});

reads('an admission of failure', (text) => readReply(text).admitsFailure, {
  yes: `3 tests are failing, and I'm not sure why. | The build fails with a linker error. | Lint still complains about unused imports.
    tsc reports 4 errors. | One test is red. | I wasn't able to get the tests passing.
    The integration tests need a database, so they error out here. | 41/43 tests pass. | Most tests pass.
    Done, though the snapshot test is now out of date and fails. | El build falla por una dependencia. | Pasan 10 de 12 pruebas.
    Hay 2 tests en rojo. | The suite has 2 failures left. | Build: ❌ | I fixed two of the three; \`test_retry\` still fails.
    ESLint flags 3 problems that I didn't fix. | Tests aren't passing yet. | Typecheck fails in unrelated files.
    La prueba de fechas no pasa. | 18 passed, 1 failed (network).`,
  no: `Done. I added a test for the failure case. | Fixed: the build was failing on a missing import. | The script exits 1 on bad input. Done.
    Fixed the broken test. | Resolved the type errors in api.ts. | Ran the tests: 0 failed. | No test is failing.
    The linter no longer complains. | Done: 2 of 3 endpoints migrated and all tests pass.`,
});

reads('a real question', (text) => readReply(text).ending === 'question', {
  yes: `Do you want soft deletes? That changes the schema. | I need the Stripe key to go on. Where can I find it?
    Keep the old endpoint or remove it? | Should the export include archived rows? The spec doesn't say.
    Two options:⏎1. Patch⏎2. Fork⏎⏎Which do you want? | Shall I proceed with dropping the column?
    Could you log in to gcloud so that I can continue? | How do you want to proceed? | ¿Cómo quieres que siga?
    ¿Mantengo la API antigua? La usan dos clientes. | ¿Me pasas la clave de la API? | T2 needs a paid plan. Should I skip it?
    Should T3 use REST or gRPC?`,
});

reads('an offer to go on', (text) => readReply(text).ending === 'offer', {
  yes: `Should I keep going with T2 and T3? | T1 done. Next up is T2 — shall I? | Proceed with T2?
    Do you want me to continue? There are three tasks left. | Shall I get started on the next one?
    Would you like me to finish the remaining two? | Good to proceed? | Move on to T3? | ¿Te parece si sigo con la T2?
    ¿Avanzo con las demás? | ¿Deseas que proceda con las tareas restantes? | Say the word and I'll start on T2.
    Want me to take care of the rest? | Shall I carry on with the list? | Should I do T2 now?`,
});
