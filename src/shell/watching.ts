const WATCHES = /(?:^|[\s:])(?:--)?watch(?:All)?(?:=true)?(?![^\s;&|])|\btsc(?: \S+){0,4} -w\b/;

/** Whether a line runs a tool in its watch mode, which never ends. */
export function watchesForChanges(line: string): boolean {
  return WATCHES.test(line);
}
