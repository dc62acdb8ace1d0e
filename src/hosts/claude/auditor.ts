import * as z from 'zod/mini';
import type { AskModel } from '../../ports.ts';
import { AUDITOR_ENV } from '../../runtime/agent-env.ts';
import { runProgram } from '../../system/programs.ts';
import { tokens } from './transcript.ts';

// Unlike --bare, --safe-mode keeps a subscription login while it skips hooks, servers and project instructions.
const FLAGS = ['--print', '--safe-mode', '--model', 'haiku', '--tools', '', '--no-session-persistence'];

const answer = z.object({ is_error: z.boolean(), result: z.string(), session_id: z.string(), usage: tokens });

/** A hook inherits the session's provider variables, and so does the Claude Code that it starts. */
export const askModel: AskModel = async ({ system, prompt }, signal) => {
  const argv = ['claude', ...FLAGS, '--output-format', 'json', '--system-prompt', system];
  const output = await runProgram(argv, { input: prompt, signal, env: { ...process.env, ...AUDITOR_ENV } });
  const { is_error, result, session_id, usage } = answer.parse(JSON.parse(output));
  if (is_error) throw new Error(result);
  return { text: result, usage: { id: session_id, ...usage } };
};
