/** Milliseconds on a clock that never jumps. Unlike `performance.now()`, it loads no module. */
export function elapsed(): number {
  return process.uptime() * 1000;
}
