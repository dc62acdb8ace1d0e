const OTHER_LOOPS = ['opencode-goal-plugin', 'opencode-goal-lite', 'oh-my-opencode', 'ralph-loop'];

/** The other loops that these plugin names or commands mention. */
export function rivalsAmong(names: string[]): string[] {
  return OTHER_LOOPS.filter((loop) => names.some((name) => name.includes(loop)));
}
