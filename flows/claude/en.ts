export const en = {
  restart: 'Start Claude Code anew, and trust the folder if it asks.',
  noRepository: (folder: string) => `This is no git repository, so start it in ${folder} itself, not in a subfolder.`,
  ownStatusLine: (command: string) =>
    `You have a status line of your own. To show odd's in it, pass its stdin to: ${command}`,
  commands: {
    flow: 'Show or switch odd: the task gate and the session goal',
    cancel: 'Stop odd from sending the agent back in this turn',
  },
  /** Reaches the model when a command starts or resumes a goal, and when our hook did not run. */
  commandBody:
    'The user typed a command for odd. Work on the goal that odd describes with this message. If it describes none, its hook did not run: do nothing, and tell the user to run `odd doctor`.',
  serverDown:
    "odd's server is not running, so calls are not being recorded and the turn is not held. Reconnect it with /mcp, or run `odd doctor`.",
  serverDownReason: "odd's server is not running",
  faults: {
    disabled: (file: string) => ({
      problem: `${file} switches all hooks off`,
      cure: 'Remove "disableAllHooks" from it.',
    }),
    denied: (file: string) => ({
      problem: `${file} denies the agent our tools`,
      cure: 'Take the "mcp__odd" rule out of "permissions.deny".',
    }),
    serverDisabled: {
      problem: 'our server is disabled in this project',
      cure: 'Enable "odd" with /mcp in Claude Code.',
    },
  },
};
