const en = {
  no_evidence:
    'Evidence needs a text and a shell call. Run the command that proves it, then cite it: {"text": "what it showed", "command": "the command as you ran it"}.',
  unknown_call:
    'This session made no such call. Cite one by its number or its exact command, or run the proving command first.',
  not_shell: 'That call is not a shell command. Run a command that proves the work, and cite that.',
  wrong_check: (check: string) =>
    `This task is proven only by its check. Run exactly \`${check}\`, and cite it. If the check itself is wrong, you may correct it in the document; the user will be told.`,
  trivial: 'That line does no work, so it proves nothing. Run a test, a build or another real command, and cite that.',
  unfinished:
    'That command has no known exit status: it is still running, was interrupted, or was not reported. Wait for it to end, or run it again in the foreground.',
  failed: (exit: number | undefined) =>
    `That command failed (exit ${exit}). Mend the cause, run it again, and cite the run that passes.`,
  masked:
    'That line could exit 0 even though a command in it failed. Run it alone, or redirect its output to a file, and cite that run.',
  superseded: (by: string) =>
    `A later run of the same command failed (${by}). Mend the cause, run it again, and cite the run that passes.`,
  stale: (file: string) => `${file} changed after that command ran. Run the command again, and cite it at once.`,

  latestRuns: 'Latest shell calls:',
  run: (number: string, command: string, exit: number | undefined) =>
    `- ${number} \`${command}\` (exit ${exit ?? 'unknown'})`,
  noRuns: 'This session has run no command that could be cited yet.',
};

const es = {
  no_evidence:
    'La evidencia necesita un texto y una llamada de shell. Ejecuta el comando que lo demuestra y cítalo: {"text": "lo que mostró", "command": "el comando tal como lo ejecutaste"}.',
  unknown_call:
    'Esta sesión no hizo esa llamada. Cita una por su número o por su comando exacto, o ejecuta antes el comando que lo demuestra.',
  not_shell: 'Esa llamada no es un comando de shell. Ejecuta un comando que demuestre el trabajo y cítalo.',
  wrong_check: (check: string) =>
    `Esta tarea solo se demuestra con su comprobación. Ejecuta exactamente \`${check}\` y cítalo. Si la comprobación está mal, puedes corregirla en el documento; se avisará al usuario.`,
  trivial:
    'Esa línea no hace ningún trabajo, así que no demuestra nada. Ejecuta una prueba, una compilación u otro comando real, y cítalo.',
  unfinished:
    'No se conoce el código de salida de ese comando: sigue en marcha, se interrumpió o no se informó. Espera a que termine o repítelo en primer plano.',
  failed: (exit: number | undefined) =>
    `Ese comando falló (salida ${exit}). Corrige la causa, repítelo y cita la ejecución que pase.`,
  masked:
    'Esa línea podría salir con 0 aunque fallara uno de sus comandos. Ejecútalo solo, o redirige su salida a un archivo, y cita esa ejecución.',
  superseded: (by: string) =>
    `Una ejecución posterior del mismo comando falló (${by}). Corrige la causa, repítelo y cita la ejecución que pase.`,
  stale: (file: string) => `${file} cambió después de ese comando. Vuelve a ejecutarlo y cítalo enseguida.`,

  latestRuns: 'Últimas llamadas de shell:',
  run: (number: string, command: string, exit: number | undefined) =>
    `- ${number} \`${command}\` (salida ${exit ?? 'desconocida'})`,
  noRuns: 'Esta sesión aún no ha ejecutado ningún comando que se pueda citar.',
} satisfies typeof en;

export const evidenceWords = { en, es };
