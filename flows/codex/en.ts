export const en = {
  review: {
    project:
      'Start `codex` here, trust the folder, and trust the hooks under "Hooks need review". Until then odd is off.',
    global: 'Start `codex` and trust the hooks under "Hooks need review". Until then odd is off.',
  },
  commands: 'Codex rejects slash commands that are not its own: type `flow` for `/flow`.',
  faults: {
    notLoaded: {
      problem: 'Codex does not load our hooks here',
      cure: 'Start `codex` here and trust the folder. If it is trusted, run `codex features enable hooks`.',
    },
    unreviewed: {
      problem: 'our hooks are not trusted, so Codex skips them without a word',
      cure: 'Start `codex` and trust them under "Hooks need review", or with /hooks.',
    },
    hooksOff: { problem: 'some of our hooks are switched off', cure: 'Switch them on with /hooks in Codex.' },
    serverOff: (file: string) => ({
      problem: `${file} switches our server off`,
      cure: 'Remove "enabled = false" from [mcp_servers.odd].',
    }),
    failed: (cause: string) => ({
      problem: `Codex could not list our hooks: ${cause}`,
      cure: 'Start `codex` here and mend what it reports.',
    }),
  },
};
