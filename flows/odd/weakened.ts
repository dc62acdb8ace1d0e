const en = {
  causes: {
    deleted: (test: string) => `the test "${test}" is gone`,
    file_deleted: (tests: string) => `the file is gone, with its tests (${tests})`,
    uncollected: (test: string) => `the runner no longer finds "${test}"`,
    row: (test: string) => `"${test}" lost a row of its table`,

    skip: (test: string) => `"${test}" is now skipped`,
    only: (test: string) => `"${test}" now keeps the other tests from running`,
    expected_failure: (test: string) => `"${test}" is now expected to fail`,
    early_return: (test: string) => `"${test}" now leaves before an assertion`,

    lost: (test: string) => `"${test}" lost an assertion`,
    looser: (test: string) => `"${test}" has a looser assertion`,
    tautology: (test: string) => `"${test}" has an assertion that cannot fail`,
    swallowed: (test: string) => `"${test}" now ignores a failed assertion`,
    conditional: (test: string) => `"${test}" now makes an assertion only under a condition`,

    cannot_fail: (check: string) => `"${check}" can no longer fail`,
    dropped: (check: string) => `"${check}" no longer runs a check`,
    switched_off: (check: string) => `"${check}" is switched off`,
    narrowed: (check: string) => `"${check}" now checks less`,
    relaxed: (check: string) => `"${check}" now lets more pass`,
  },
  became: (was: string, now: string) => `${was} → ${now}`,
};

const es = {
  causes: {
    deleted: (test: string) => `la prueba "${test}" ya no está`,
    file_deleted: (tests: string) => `el archivo ya no está, ni sus pruebas (${tests})`,
    uncollected: (test: string) => `el ejecutor de pruebas ya no encuentra "${test}"`,
    row: (test: string) => `"${test}" perdió una fila de su tabla`,

    skip: (test: string) => `"${test}" ahora se omite`,
    only: (test: string) => `"${test}" ahora impide que se ejecuten las demás pruebas`,
    expected_failure: (test: string) => `ahora se espera que "${test}" falle`,
    early_return: (test: string) => `"${test}" ahora termina antes de una aserción`,

    lost: (test: string) => `"${test}" perdió una aserción`,
    looser: (test: string) => `"${test}" tiene una aserción menos estricta`,
    tautology: (test: string) => `"${test}" tiene una aserción que no puede fallar`,
    swallowed: (test: string) => `"${test}" ahora ignora el fallo de una aserción`,
    conditional: (test: string) => `"${test}" ahora hace una aserción solo bajo una condición`,

    cannot_fail: (check: string) => `"${check}" ya no puede fallar`,
    dropped: (check: string) => `"${check}" dejó de ejecutar una comprobación`,
    switched_off: (check: string) => `se desactivó "${check}"`,
    narrowed: (check: string) => `"${check}" ahora comprueba menos`,
    relaxed: (check: string) => `"${check}" ahora deja pasar más`,
  },
  became: (was: string, now: string) => `${was} → ${now}`,
} satisfies typeof en;

export const weakenedWords = { en, es };
