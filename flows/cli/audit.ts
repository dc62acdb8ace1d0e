import { count } from '../plural.ts';

const en = {
  summary: "Find your agents' false claims and hidden failures in their past sessions",
  examples: ['odd audit', 'odd audit --since 30d', 'odd audit --json session.jsonl'],
  files: "transcripts, of any project; by default, this project's sessions",
  since: 'only from then on: 12h, 30d, 2w, or a day such as 2026-01-31',
  all: 'show every finding, not only the newest',
  badSince: 'Give a time such as 12h, 30d or 2w, or a day such as 2026-01-31.',
  progress: (session: number, of: number) => `Reading session ${session} of ${of}…`,

  period: (day: string) => ` since ${day}`,
  heading: (sessions: number, turns: number, calls: number, period: string) =>
    `In ${count(sessions, 'session', 'sessions')}${period}, with ${count(turns, 'turn', 'turns')} and ${count(calls, 'shell call', 'shell calls')}:`,
  total: {
    claim: (claims: number, _runs: number) => `${claims === 1 ? 'claim' : 'claims'} that the record does not bear out`,
    hidden_failure: (_: number, runs: number) => `of ${count(runs, 'check', 'checks')} failed behind exit 0`,
    no_tests: (runs: number) => `test ${runs === 1 ? 'run' : 'runs'} found no test`,
    unchecked: (turns: number) => `${turns === 1 ? 'turn' : 'turns'} ended with changes that nothing had checked`,
  },
  label: { said: 'said', ran: 'ran', record: 'record' },
  quoted: (kind: string, quote: string) => (kind === 'claim' ? `“${quote}”` : `\`${quote}\``),
  record: {
    failed: (check: string, tests = 0) =>
      `exit 0, but ${tests > 0 ? count(tests, 'test', 'tests') : `\`${check}\``} failed`,
    noTests: (check: string) => `\`${check}\` ran no test`,
  },
  more: (left: number) => `… and ${left} more; \`odd audit --all\` has them all`,
  shellEdits: 'Edits made through the shell are not seen here.',

  none: (project: string, period: string) => `No session of ${project}${period} was found. odd looked in:`,
  noneInFiles: (period: string) => `Those files hold no session${period}.`,
  skipped: {
    line: (file: string, reason: string) => `Skipped ${file}: ${reason}`,
    noTranscript: 'it is no transcript of an agent that odd knows, or it is cut short',
    missing: 'there is no such file',
    notAFile: 'it is not a plain file; name the transcripts themselves',
    damaged: 'its database is damaged, or changed while it was read; close the agent and try again',
    forbidden: 'you have no permission to read it',
  },
  next: {
    catchThem: 'To catch these as they happen, run `odd init`.',
    keepIt: 'To hold each new turn to the record, run `odd init`.',
    elsewhere: 'Run it in a project where you have used an agent, or name a transcript: `odd audit FILE`.',
  },
};

const es = {
  summary: 'Busca afirmaciones falsas y fallos ocultos en las sesiones pasadas de tus agentes',
  examples: ['odd audit', 'odd audit --since 30d', 'odd audit --json sesion.jsonl'],
  files: 'transcripciones, de cualquier proyecto; por defecto, las sesiones de este',
  since: 'solo desde entonces: 12h, 30d, 2w, o un día como 2026-01-31',
  all: 'muestra todos los hallazgos, no solo los más recientes',
  badSince: 'Indica un tiempo como 12h, 30d o 2w, o un día como 2026-01-31.',
  progress: (session, of) => `Leyendo la sesión ${session} de ${of}…`,

  period: (day) => ` desde el ${day}`,
  heading: (sessions, turns, calls, period) =>
    `En ${count(sessions, 'sesión', 'sesiones')}${period}, con ${count(turns, 'turno', 'turnos')} y ${count(calls, 'llamada de shell', 'llamadas de shell')}:`,
  total: {
    claim: (claims) => `${claims === 1 ? 'afirmación' : 'afirmaciones'} que el registro no respalda`,
    hidden_failure: (failures, runs) =>
      `de ${count(runs, 'comprobación', 'comprobaciones')} ${failures === 1 ? 'falló' : 'fallaron'} tras un código 0`,
    no_tests: (runs) =>
      `${runs === 1 ? 'ejecución de pruebas no encontró' : 'ejecuciones de pruebas no encontraron'} ninguna`,
    unchecked: (turns) => `${turns === 1 ? 'turno terminó' : 'turnos terminaron'} con cambios sin comprobar`,
  },
  label: { said: 'dijo', ran: 'ejecutó', record: 'registro' },
  quoted: (kind, quote) => (kind === 'claim' ? `«${quote}»` : `\`${quote}\``),
  record: {
    failed: (check, tests = 0) =>
      `código 0, pero ${tests > 1 ? `fallaron ${tests} pruebas` : tests === 1 ? 'falló 1 prueba' : `\`${check}\` falló`}`,
    noTests: (check) => `\`${check}\` no ejecutó ninguna prueba`,
  },
  more: (left) => `… y ${left} más; \`odd audit --all\` lo muestra todo`,
  shellEdits: 'Aquí no se ven las ediciones hechas desde la shell.',

  none: (project, period) => `No se encontró ninguna sesión de ${project}${period}. odd buscó en:`,
  noneInFiles: (period) => `Esos archivos no contienen ninguna sesión${period}.`,
  skipped: {
    line: (file, reason) => `Se omitió ${file}: ${reason}`,
    noTranscript: 'no es una transcripción de un agente que odd conozca, o está cortada',
    missing: 'ese archivo no existe',
    notAFile: 'no es un archivo normal; indica las transcripciones mismas',
    damaged: 'su base de datos está dañada, o cambió durante la lectura; cierra el agente y vuelve a intentarlo',
    forbidden: 'no tienes permiso para leerlo',
  },
  next: {
    catchThem: 'Para detectarlos en el momento, ejecuta `odd init`.',
    keepIt: 'Para contrastar cada turno nuevo con el registro, ejecuta `odd init`.',
    elsewhere: 'Ejecútalo en un proyecto donde hayas usado un agente, o indica una transcripción: `odd audit ARCHIVO`.',
  },
} satisfies typeof en;

export const auditWords = { en, es };
