// How a turn ended, as the label says it: `ODD · needs your decision (2/5)`.

const en = {
  outcome: {
    done: 'done',
    needs_decision: 'needs your decision',
    waiting: 'waiting',
    unverified: 'unverified',
    amended: 'plan changed',
    no_progress: 'no progress',
    limit: 'stopped early',
    unreadable: 'not checked',
    error: 'not checked',
    goal_complete: 'done',
    goal_blocked: 'needs your decision',
    goal_paused: 'paused',
    goal_limited: 'out of budget',
  },
  cancelled: { user: 'cancelled', provider: 'ended in an error', unended: 'interrupted' },
  waitingForYou: 'waiting for you',
};

const es = {
  outcome: {
    done: 'hecho',
    needs_decision: 'necesita tu decisión',
    waiting: 'en espera',
    unverified: 'sin verificar',
    amended: 'plan cambiado',
    no_progress: 'sin avances',
    limit: 'a medias',
    unreadable: 'sin revisar',
    error: 'sin revisar',
    goal_complete: 'hecho',
    goal_blocked: 'necesita tu decisión',
    goal_paused: 'en pausa',
    goal_limited: 'sin presupuesto',
  },
  cancelled: { user: 'cancelado', provider: 'terminó con un error', unended: 'interrumpido' },
  waitingForYou: 'te espera',
} satisfies typeof en;

export const endingWords = { en, es };
