export const en = {
  trust: 'Start `gemini` anew, and trust the folder if it asks. In a folder that it does not trust, odd is off.',
  startIn: (root: string) =>
    `Start it in ${root}: in a subfolder Gemini loads nothing of the project's. \`odd init gemini --global\` works anywhere.`,
  commands: {
    flow: 'Show or switch odd: the task gate and the session goal',
    goal: 'Set or control the goal that odd keeps this session working on',
    cancel: 'Stop odd from sending the agent back in this turn',
  },
  noReply: "no reply: a request failed, or Gemini CLI's own limit on turns or context was reached",
  faults: {
    hooksOff: (file: string) => ({
      problem: `${file} switches our hooks off`,
      cure: 'In its "hooksConfig", remove "enabled": false, and take "odd" out of "disabled".',
    }),
    serverExcluded: (file: string) => ({
      problem: `${file} keeps our server out`,
      cure: 'In its "mcp", take "odd" out of "excluded", or add it to "allowed".',
    }),
    serverOff: { problem: 'our server is disabled', cure: 'Run `gemini mcp enable odd`.' },
    untrusted: {
      problem: 'Gemini does not trust this folder, so it does not load odd',
      cure: 'Start `gemini` here and trust the folder.',
    },
    subfolder: (root: string) => ({
      problem: "started in this subfolder, Gemini loads nothing of the project's",
      cure: `Start it in ${root}, or run \`odd init gemini --global\`.`,
    }),
  },
};
