import v8 from 'node:v8';

/** For a process that runs long and keeps little. Left alone, V8 lets its garbage grow to several times what is live. */
export function keepHeapSmall(): void {
  v8.setFlagsFromString('--heap-growing-percent=40');
}
