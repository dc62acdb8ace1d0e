// What one check found. Its shape is public: `odd doctor --json` prints it.
type Check =
  | ('installed' | 'registered' | 'enabled' | 'paths' | 'answers' | 'last_event' | 'other_loops')
  | ('attached' | 'settings' | 'documents' | 'state');

export interface Finding {
  check: Check;
  status: 'ok' | 'note' | 'warning' | 'fault';
  message: string;
  cure: string | null;
}

/** The ways to word a check's result. A fault always comes with its cure. */
export function finding(check: Check) {
  const of = (status: Finding['status'], message: string, cure?: string): Finding => ({
    check,
    status,
    message,
    cure: cure ?? null,
  });
  return {
    ok: (message: string) => of('ok', message),
    note: (message: string) => of('note', message),
    warning: (message: string, cure?: string) => of('warning', message, cure),
    fault: (message: string, cure: string) => of('fault', message, cure),
  };
}

export function isFault({ status }: Finding): boolean {
  return status === 'fault';
}
