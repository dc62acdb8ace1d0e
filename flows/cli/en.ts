export const en = {
  program: {
    summary: 'Keeps a coding agent working until its tasks are proven done, and stops it cleanly when it needs you.',
    examples: ['odd demo', 'odd init', 'odd status'],
  },
  version: 'print the version',
  help: 'show this help',
  examples: 'Examples:',
  /** The command-line parser speaks only English. Each pair is a phrase of its own, and what to say instead. */
  parser: [] as [phrase: string, instead: string][],
  init: {
    summary: 'Set odd up in your coding agents, for you alone',
    examples: ['odd init', 'odd init --global', 'odd init --remove'],
    hosts: 'the agents to set up; by default, those that are installed',
    global: 'for all your projects, not only this one',
    remove: 'take out what init put in',
  },
  flow: {
    summary: 'Do what /flow does in an agent: switch a flow, choose a feature, steer the goal',
    examples: ['odd flow', 'odd flow odd off', 'odd flow odd use export', 'odd flow goal pause'],
    words: 'what you would type after /flow',
    session: "the session; by default, the project's latest",
  },
  hook: {
    summary: 'Answer one JSON event from stdin (agents run this)',
    examples: [`echo '{"event":"turn_end","session":"s1","cwd":"."}' | odd hook generic`],
    host: 'whose payload it is; generic takes the host-neutral events',
  },
  mcp: {
    summary: "Serve odd's tools over MCP on stdio (agents run this)",
    examples: ['odd mcp <host>'],
    host: 'the agent that is starting the server',
  },
};
