import { count } from '../plural.ts';

const en = {
  no_evidence:
    'Evidence needs a text and a shell call. Run the command that proves it, then cite it: {"text": "what it showed", "command": "the command as you ran it"}.',
  unknown_call:
    'This session made no such call. Cite one by its number or its exact command, or run the proving command first.',
  not_shell: 'That call is not a shell command. Run a command that proves the work, and cite that.',
  wrong_check: (check: string) =>
    `This task is proven only by its check. Run exactly \`${check}\`, and cite it. If the check itself is wrong, correct it with op "amend"; the user will be told.`,
  outside: (check: string) => `That ran outside the repository. Run \`${check}\` inside it, and cite that run.`,
  manual:
    'This task is kept for a person. Leave it open and ask the user to check it. Once they say that it is done, close it with evidence {"text": "what they said", "by": "user"}.',
  trivial: 'That line does no work, so it proves nothing. Run a test, a build or another real command, and cite that.',
  unfinished:
    'That command has no known exit status: it is still running, was interrupted, or was not reported. Wait for it to end, or run it again in the foreground.',
  failed: (exit: number | undefined, failures: number) =>
    `That run failed: ${failures > 0 ? `its output counts ${count(failures, 'failing test', 'failing tests')}` : exit ? `exit ${exit}` : `its output shows it${exit === 0 ? ', though the line exited 0' : ''}`}. Mend the cause, run it again, and cite the run that passes.`,
  no_tests:
    'That run found no test to run, so it proves nothing. Correct its path or its filter, and cite a run that has tests.',
  masked: (instead: string | undefined) =>
    `That line hides its exit status, and its output does not show that it passed. Run ${instead ? `\`${instead}\`` : 'the command alone'}, and cite that run.`,
  unseen: 'Git failed, so odd cannot tell what changed after that command ran. Run it again, and cite it at once.',
  superseded: (by: string) =>
    `A later run of the same command failed (${by}). Mend the cause, run it again, and cite the run that passes.`,
  stale: (file: string) => `${file} changed after that command ran. Run the command again, and cite it at once.`,

  latestRuns: 'Latest shell calls:',
  exit: (exit: number | undefined) => `exit ${exit ?? 'unknown'}`,
  result: { passed: 'passed', failed: 'failed', no_tests: 'no tests', unknown: 'result unknown' },
  noRuns: 'This session has run no command that could be cited yet.',
};

const es = {
  no_evidence:
    'La evidencia necesita un texto y una llamada de shell. Ejecuta el comando que lo demuestra y cítalo: {"text": "lo que mostró", "command": "el comando tal como lo ejecutaste"}.',
  unknown_call:
    'Esta sesión no hizo esa llamada. Cita una por su número o por su comando exacto, o ejecuta antes el comando que lo demuestra.',
  not_shell: 'Esa llamada no es un comando de shell. Ejecuta un comando que demuestre el trabajo y cítalo.',
  wrong_check: (check: string) =>
    `Esta tarea solo se demuestra con su comprobación. Ejecuta exactamente \`${check}\` y cítalo. Si la comprobación está mal, corrígela con op "amend"; se avisará al usuario.`,
  outside: (check: string) =>
    `Eso se ejecutó fuera del repositorio. Ejecuta \`${check}\` dentro de él y cita esa ejecución.`,
  manual:
    'Esta tarea está reservada a una persona. Déjala abierta y pide al usuario que la compruebe. Cuando diga que está hecha, ciérrala con evidence {"text": "lo que dijo", "by": "user"}.',
  trivial:
    'Esa línea no hace nada, así que no demuestra nada. Ejecuta una prueba, una compilación u otro comando real, y cítalo.',
  unfinished:
    'No se conoce el código de salida de ese comando: sigue en marcha, se interrumpió o no se comunicó. Espera a que termine o repítelo en primer plano.',
  failed: (exit: number | undefined, failures: number) =>
    `Esa ejecución falló: ${failures > 0 ? `su salida cuenta ${count(failures, 'prueba fallida', 'pruebas fallidas')}` : exit ? `código ${exit}` : `lo muestra su salida${exit === 0 ? ', aunque la línea terminó con 0' : ''}`}. Corrige la causa, repítela y cita la ejecución que pase.`,
  no_tests:
    'Esa ejecución no encontró ninguna prueba, así que no demuestra nada. Corrige su ruta o su filtro y cita una que tenga pruebas.',
  masked: (instead: string | undefined) =>
    `Esa línea oculta su código de salida, y lo que imprime no muestra que pasara. Ejecuta ${instead ? `\`${instead}\`` : 'el comando solo'} y cita esa ejecución.`,
  unseen: 'Git falló, así que odd no sabe qué cambió después de ese comando. Vuelve a ejecutarlo y cítalo enseguida.',
  superseded: (by: string) =>
    `Una ejecución posterior del mismo comando falló (${by}). Corrige la causa, repítelo y cita la ejecución que pase.`,
  stale: (file: string) => `${file} cambió después de ese comando. Vuelve a ejecutarlo y cítalo enseguida.`,

  latestRuns: 'Últimas llamadas de shell:',
  exit: (exit: number | undefined) => `código ${exit ?? 'desconocido'}`,
  result: { passed: 'pasó', failed: 'falló', no_tests: 'sin pruebas', unknown: 'resultado desconocido' },
  noRuns: 'Esta sesión aún no ha ejecutado ningún comando que se pueda citar.',
} satisfies typeof en;

export const evidenceWords = { en, es };
