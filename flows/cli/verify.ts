import { count } from '../plural.ts';

const en = {
  help: {
    summary: 'Check from the documents alone that no task is left, for reviewers and CI',
    examples: ['odd verify', 'odd verify export --run'],
    features: 'the features to verify; by default, all',
    run: 'also run each check of the done tasks, from the root',
    json: 'print JSON',
  },
  status: { proven: 'proven', ticked: 'ticked, no evidence', open: 'open', blocked: 'blocked', dropped: 'dropped' },
  optional: 'optional',
  noTasks: 'No tasks recognised.',
  exit: (status: number | null) => (status === null ? 'killed' : `exit ${status}`),
  unfinished: (tasks: number) => `${count(tasks, 'task is', 'tasks are')} open or blocked`,
  unreadable: (documents: number) => `${count(documents, 'document', 'documents')} cannot be read`,
  failed: (checks: number) => `${count(checks, 'check', 'checks')} failed`,
  passed: (checks: number | undefined) =>
    `No task is left${checks === undefined ? '' : `, and ${count(checks, 'check', 'checks')} ran and passed`}.`,
};

const es = {
  help: {
    summary: 'Comprueba solo con los documentos que no queda ninguna tarea, para revisores y CI',
    examples: ['odd verify', 'odd verify exportar --run'],
    features: 'las features que verificar; por defecto, todas',
    run: 'ejecuta además cada comprobación de las tareas hechas, desde la raíz',
    json: 'imprime JSON',
  },
  status: {
    proven: 'demostrada',
    ticked: 'marcada, sin evidencia',
    open: 'abierta',
    blocked: 'bloqueada',
    dropped: 'descartada',
  },
  optional: 'opcional',
  noTasks: 'No se reconoce ninguna tarea.',
  exit: (status) => (status === null ? 'interrumpida' : `salida ${status}`),
  unfinished: (tasks) => count(tasks, 'tarea sigue abierta o bloqueada', 'tareas siguen abiertas o bloqueadas'),
  unreadable: (documents) => count(documents, 'documento no se puede leer', 'documentos no se pueden leer'),
  failed: (checks) => count(checks, 'comprobación falló', 'comprobaciones fallaron'),
  passed: (checks) =>
    `No queda ninguna tarea${checks === undefined ? '' : `, y ${count(checks, 'comprobación pasó', 'comprobaciones pasaron')}`}.`,
} satisfies typeof en;

export const verifyWords = { en, es };
