import { agentInMemory } from '../support/agent.ts';

export const MINUTE = 60_000;

/** A session with a goal. The scripted auditor gives the verdicts in order; a function stands for its answer. */
export async function pursuing({
  verdicts = undefined,
  settings = '',
  host = {},
  env = {},
  start = agentInMemory,
} = {}) {
  const [questions, notifications] = [[], []];
  const askModel = async ({ prompt }) => {
    const verdict = verdicts[questions.push(JSON.parse(prompt)) - 1] ?? 'continue';
    const text = typeof verdict === 'function' ? await verdict() : JSON.stringify({ verdict, note: 'a note' });
    return { text, usage: { input: 7 } };
  };
  const me = start({ host: { ...host, askModel: verdicts && askModel }, env });
  if (start === agentInMemory) me.ports.workspace.notify = async (sent) => void notifications.push(sent);
  me.userSettings(settings);
  await me.prompt('goal: make the cart add up');
  return Object.assign(me, {
    questions,
    notifications,
    work: async (fields = {}) => (await me.edit()) && me.end(fields),
    async complete(command = 'npm test', exit = 0) {
      await me.run(command, exit);
      return me.call('update_goal', { status: 'complete', summary: 'It adds up', evidence: [{ text: 'ok', command }] });
    },
  });
}

export async function blocked(options = {}) {
  const me = await pursuing(options);
  await me.call('update_goal', { status: 'blocked', reason: 'Which tax table?' });
  await me.end();
  return me;
}
