import { count } from '../plural.ts';

const en = {
  summary: 'Show what needs you, in every project',
  examples: ['odd inbox', 'odd inbox --watch', 'odd inbox --json'],
  watch: 'keep it live',
  needsTerminal: '`odd inbox --watch` needs a terminal. In a pipe or a script, use `odd inbox` or `odd inbox --json`.',

  state: { needs_you: 'Needs you', stopped: 'Stopped', working: 'Working', finished: 'Finished' },
  empty: 'Nothing needs you. No session of the last 7 days has anything to say.',
  nothingNeedsYou: 'Nothing needs you.',
  ago: (amount: number, unit: string) => `${amount} ${unit} ago`,
  justNow: 'just now',
  session: (id: string) => `session ${id}`,
  more: (sessions: number) => `… and ${sessions} more; \`odd inbox | less\` has them all`,
  moreLines: (lines: number) => `… and ${count(lines, 'more line', 'more lines')}`,
  unreadable: (journals: number) => `${count(journals, 'journal', 'journals')} could not be read. Run \`odd doctor\`.`,

  waiting: (reason: string) => `Waiting: ${reason}`,
  asked: 'The agent asked you something in its last reply.',
  working: (phase: string) => `In a turn: ${phase}`,
  nextTry: (minutes: number) => `Next try within ${minutes} min.`,
  next: {
    answer: 'Then type `goal: resume: <your answer>`',
    resume: 'Then type `goal: resume`',
    extend: 'Then type `goal: extend`',
  },
};

const es = {
  summary: 'Muestra lo que requiere tu atención, en todos los proyectos',
  examples: ['odd inbox', 'odd inbox --watch', 'odd inbox --json'],
  watch: 'se actualiza en directo',
  needsTerminal:
    '`odd inbox --watch` necesita una terminal. En una tubería o un script, usa `odd inbox` u `odd inbox --json`.',

  state: { needs_you: 'Te necesitan', stopped: 'Detenidas', working: 'En marcha', finished: 'Terminadas' },
  empty: 'Nada requiere tu atención. No hay novedades en las sesiones de los últimos 7 días.',
  nothingNeedsYou: 'Nada requiere tu atención.',
  ago: (amount, unit) => `hace ${amount} ${unit}`,
  justNow: 'ahora mismo',
  session: (id) => `sesión ${id}`,
  more: (sessions) => `… y ${sessions} más; \`odd inbox | less\` las muestra todas`,
  moreLines: (lines) => `… y ${count(lines, 'línea más', 'líneas más')}`,
  unreadable: (journals) =>
    `${count(journals, 'registro no se pudo leer', 'registros no se pudieron leer')}. Ejecuta \`odd doctor\`.`,

  waiting: (reason) => `En espera: ${reason}`,
  asked: 'El agente te preguntó algo en su última respuesta.',
  working: (phase) => `En mitad de un turno: ${phase}`,
  nextTry: (minutes) => `Próximo intento en ${minutes} min o menos.`,
  next: {
    answer: 'Luego escribe `goal: resume: <tu respuesta>`',
    resume: 'Luego escribe `goal: resume`',
    extend: 'Luego escribe `goal: extend`',
  },
} satisfies typeof en;

export const inboxWords = { en, es };
