import { count } from '../plural.ts';
import type { en } from './en.ts';

export const es = {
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
