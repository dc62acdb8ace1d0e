// Gemini has no flags for "no tools, no hooks", but a project's settings can say so. The auditor gets a project of its own.
import path from 'node:path';
import * as z from 'zod/mini';
import type { AskModel } from '../../ports.ts';
import { AUDITOR_ENV } from '../../runtime/agent-env.ts';
import { statePath } from '../../system/home.ts';
import { ProgramFailure, runProgram } from '../../system/programs.ts';
import { type AuditorAnswer, refusedWith, saveForAuditor, unlessInstalled } from '../auditors.ts';
import { parsedRow } from '../transcript.ts';
import { geminiFolder, SETTINGS_FILE } from './home.ts';

const NO_CALLS = { toolConfig: { functionCallingConfig: { mode: 'NONE' } } };

const BARE = {
  hooksConfig: { enabled: false },
  // With no tool at all Gemini sends an empty list, which the API refuses. This one lists nothing, and may not be called.
  tools: { core: ['list_background_processes'] },
  modelConfigs: {
    customOverrides: [{ match: { overrideScope: 'core' }, modelConfig: { generateContentConfig: NO_CALLS } }],
  },
  skills: { enabled: false },
  experimental: { enableAgents: false },
  context: { includeDirectoryTree: false },
};

const FLAGS = [
  '--model',
  'flash',
  '--output-format',
  'json',
  '--extensions',
  'none',
  '--allowed-mcp-server-names',
  'none',
];

const ENV = {
  ...AUDITOR_ENV,
  GEMINI_CLI_TRUST_WORKSPACE: 'true',
  GEMINI_SYSTEM_MD: 'true',
  GEMINI_SANDBOX: 'false',
  // Otherwise it starts a second process, which would outlive an abort.
  GEMINI_CLI_NO_RELAUNCH: 'true',
};

const tokens = z.object({ input: z.number(), cached: z.number(), candidates: z.number(), thoughts: z.number() });
const answer = z.object({
  response: z.string(),
  stats: z.object({ models: z.record(z.string(), z.object({ tokens })) }),
});

/** A hook inherits the session's provider variables, and so does the Gemini that it starts. */
export const askModel: AskModel = async ({ system, prompt }, signal) => {
  const cwd = statePath('cache', `gemini-auditor\n${system}`);
  const folder = geminiFolder(cwd);
  await saveForAuditor(path.join(folder, SETTINGS_FILE), JSON.stringify(BARE));
  await saveForAuditor(path.join(folder, 'system.md'), system);

  const env = { ...process.env, ...ENV };
  return runProgram(['gemini', ...FLAGS], { input: prompt, signal, cwd, env }).then(answerIn, refusalIn);
};

function answerIn(output: string): AuditorAnswer {
  const { response, stats } = answer.parse(JSON.parse(output));
  const sum = (kind: keyof z.infer<typeof tokens>) =>
    Object.values(stats.models).reduce((total, model) => total + model.tokens[kind], 0);
  return {
    text: response,
    usage: { input: sum('input'), output: sum('candidates'), reasoning: sum('thoughts'), cache_read: sum('cached') },
  };
}

/** Its exit status when it has no login, as in GitHub Actions, where it keeps its key from hooks. */
const NO_LOGIN = 41;

const failure = z.object({ error: z.object({ message: z.string(), code: z.optional(z.unknown()) }) });

/** Its last words on stderr are the error, as indented JSON. */
function refusalIn(ended: unknown): AuditorAnswer {
  if (!(ended instanceof ProgramFailure)) throw ended;
  const lastJson = ended.stderr.slice(ended.stderr.lastIndexOf('\n{\n') + 1);
  const error = failure.safeParse(parsedRow(lastJson)).data?.error;
  if (ended.status === NO_LOGIN) return { unavailable: error?.message ?? ended.message };
  return error ? refusedWith(error.code, error.message) : unlessInstalled(ended);
}
