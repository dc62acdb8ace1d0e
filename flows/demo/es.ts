import type { en } from './en.ts';

export const es = {
  help: {
    summary: 'Muestra a un agente con guion ante el control real; no necesita agente, clave ni red',
    examples: ['odd demo'],
  },
  intro: 'Un agente con guion, comandos reales y el control real, en una carpeta temporal.',
  speakers: { user: 'tú', agent: 'agente', odd: 'odd' },
  request: 'Termina el proceso de compra.',
  objective: 'Los clientes pueden pagar su cesta.',
  tasks: ['Sumar la cesta', 'Cobrar con tarjeta'],
  plans: 'escribe una lista de dos tareas',
  stopsEarly: '"¡Todo listo!"',
  exit: (status) => `salida ${status}`,
  ticks: 'marca T1 y cita esa ejecución',
  evidence: 'el total es correcto',
  mends: 'corrige basket.js',
  blocks: 'bloquea T2',
  reason: '¿qué proveedor de pagos?',
  stops: '"La cesta ya suma bien. Los pagos necesitan tu elección."',
  needsNpm: 'la demo ejecuta `npm test`, y npm no está en tu PATH. Añádelo y vuelve a intentarlo.',
  next: 'Para usar odd con un agente real, ejecuta `odd init` en tu proyecto.',
} satisfies typeof en;
