import type { Host } from '../host.ts';

export const copilot = {
  name: 'copilot',
  title: 'Copilot CLI',
  program: 'copilot',
  reopen: (session) => ['copilot', `--resume=${session}`],
  hook: () => import('./hook.ts'),
  server: () => import('./server.ts'),
  setup: () => import('./setup.ts'),
  inspect: () => import('./inspect.ts'),
  headless: () => import('./headless.ts'),
  past: () => import('./past.ts'),
  // At the next, it ends the turn without a word, whatever the agent did in between.
  mostReturns: 8,
  // It shows no `systemMessage`, but does show a line of progress, as markdown.
  noticeLine: (notice) => ({ type: 'progress', message: notice.replace(MARKUP, (mark, code) => code ?? `\\${mark}`) }),
} satisfies Host;

/** A code span, which stays as it is, or a character that would make a tag, a link or an emphasis. */
const MARKUP = /(`[^`\n]*`)|[<*~\\]|(?<=\])\(|(?<![^\W_])_|_(?![^\W_])/g;
