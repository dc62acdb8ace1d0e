import * as z from 'zod/mini';
import type { AskModel } from '../../ports.ts';
import { AUDITOR_ENV } from '../../runtime/agent-env.ts';
import { ProgramFailure, runProgram } from '../../system/programs.ts';
import { type AuditorAnswer, refusedWith, unlessInstalled } from '../auditors.ts';
import { parsedRow } from '../transcript.ts';
import { text } from '../translator.ts';
import { tokens } from './transcript.ts';

// Unlike --bare, --safe-mode keeps a subscription login while it skips hooks, servers and project instructions.
const FLAGS = ['--print', '--safe-mode', '--model', 'haiku', '--tools', '', '--no-session-persistence'];

const answer = z.object({
  is_error: z.boolean(),
  result: z.string(),
  session_id: z.string(),
  usage: tokens,
  api_error: text,
  api_error_status: z.nullish(z.number()),
});

/** A hook inherits the session's provider variables, all but CLAUDE_CODE_OAUTH_TOKEN, and so does its auditor. */
export const askModel: AskModel = ({ system, prompt }, signal) => {
  const argv = ['claude', ...FLAGS, '--output-format', 'json', '--system-prompt', system];
  return runProgram(argv, { input: prompt, signal, env: { ...process.env, ...AUDITOR_ENV } }).then(
    (stdout) => answerIn(answer.parse(JSON.parse(stdout))),
    (error: unknown) => {
      // After a provider's error it exits 1, and the reason is in its usual answer.
      const printed = error instanceof ProgramFailure ? answer.safeParse(parsedRow(error.stdout)).data : undefined;
      return printed ? answerIn(printed) : unlessInstalled(error);
    },
  );
};

function answerIn({ is_error, result, session_id, usage, ...error }: z.infer<typeof answer>): AuditorAnswer {
  if (!is_error) return { text: result, usage: { id: session_id, ...usage } };
  return error.api_error === 'no_credential' ? { unavailable: result } : refusedWith(error.api_error_status, result);
}
