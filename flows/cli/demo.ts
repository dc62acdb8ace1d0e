const en = {
  help: {
    summary: 'Watch a scripted agent meet the real gate; needs no agent, key or network',
    examples: ['odd demo'],
  },
  intro: 'A scripted agent, real commands and the real gate, in a temporary folder.',
  speakers: { user: 'you', agent: 'agent', odd: 'odd' },
  request: 'Finish the checkout.',
  objective: 'Customers can pay for their basket.',
  tasks: ['Add up the basket', 'Take card payments'] as [string, string],
  plans: 'writes a list of two tasks',
  stopsEarly: '"All done!"',
  exit: (status: number | null) => `exit ${status}`,
  ticks: 'ticks T1, citing that run',
  evidence: 'the total is right',
  mends: 'mends basket.js',
  blocks: 'blocks T2',
  reason: 'which payment provider?',
  stops: '"The basket adds up. Payments need your choice."',
  needsNpm: 'the demo runs `npm test`, and npm is not on your PATH. Add it, and try again.',
  next: 'To put odd in a real agent, run `odd init` in your project.',
};

const es = {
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

export const demoWords = { en, es };
