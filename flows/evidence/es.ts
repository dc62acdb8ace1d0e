import type { en } from './en.ts';

export const es = {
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
