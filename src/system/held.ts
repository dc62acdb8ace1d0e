// Windows refuses to replace or delete a file that another program has open: an editor, a virus scanner, or odd itself.
import { hasCode } from '../common/errors.ts';

const PATIENCE_MS = 1000;
const RETRY_MS = 20;

export function isHeldOpen(error: unknown): boolean {
  return process.platform === 'win32' && hasCode(error, 'EPERM', 'EBUSY');
}

/** Tries an operation on this file again for a moment, until it is let go. */
export function onceFree<Result>(file: string, operation: () => Result): Result {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return operation();
    } catch (cause) {
      if (!isHeldOpen(cause)) throw cause;
      if (waited >= PATIENCE_MS) throw new Error(`${file} is open in another program, or protected`, { cause });
      pause(RETRY_MS);
    }
  }
}

export function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
