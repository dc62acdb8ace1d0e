// The auditor is Copilot CLI in a home of its own, so it runs no hook or server of the user's and leaves no session.
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { copilotWords } from '../../../flows/hosts/copilot.ts';
import type { Language } from '../../common/language.ts';
import { AUDITOR_ENV } from '../../runtime/agent-env.ts';
import { ProgramFailure, runProgram } from '../../system/programs.ts';
import { type AuditorAnswer, refusedWith, unlessInstalled } from '../auditors.ts';
import { fileText } from '../install/setups.ts';
import { parsedRow, transcriptsIn } from '../transcript.ts';
import { anyRow, copilotFolder, type Progress, usageIn } from './transcript.ts';

const SMALL_MODEL = 'claude-haiku-4.5';
const FLAGS = ['--available-tools=none', '--no-custom-instructions', '--disable-builtin-mcps', '--no-remote-export'];

const providers = z.object({ providers: z.array(z.object({ name: z.string() })) });

export async function askModel(
  input: string,
  { model = '', isByok }: Progress,
  language: Language,
  signal: AbortSignal,
) {
  const providersFile = process.env.COPILOT_PROVIDERS_CONFIG || path.join(copilotFolder(), 'providers.json');
  const listed = providers.safeParse(parsedRow(fileText(providersFile) ?? '')).data?.providers ?? [];
  // Copilot keeps a provider's variables from hooks. Only a session that is known to use GitHub may be sent there.
  if (isByok !== false && !listed.some(({ name }) => model.startsWith(`${name}/`))) {
    return { unavailable: copilotWords[language].noProvider };
  }
  const home = fs.mkdtempSync(path.join(copilotFolder(), 'odd-auditor-'));
  const env = { ...process.env, ...AUDITOR_ENV, COPILOT_HOME: home, COPILOT_PROVIDERS_CONFIG: providersFile };
  try {
    // It names the account that is logged in.
    if (!isByok)
      fs.writeFileSync(path.join(home, 'config.json'), fileText(path.join(copilotFolder(), 'config.json')) ?? '{}');
    const argv = ['copilot', ...FLAGS, '--model', isByok ? model : SMALL_MODEL];
    await runProgram(argv, { input, signal, cwd: home, env: { ...env, COPILOT_OFFLINE: String(isByok) } });
    return answerIn(home, '');
  } catch (error) {
    if (signal.aborted || !(error instanceof ProgramFailure)) throw error;
    return error.code ? unlessInstalled(error) : answerIn(home, error.message);
  } finally {
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}

function answerIn(home: string, failure: string): AuditorAnswer {
  const lines = transcriptsIn(path.join(home, 'session-state')).flatMap((file) => fileText(file)?.split('\n') ?? []);
  const rows = lines.flatMap((line) => anyRow.safeParse(parsedRow(line)).data ?? []);
  const last = (kind: string) => rows.findLast(({ type }) => type === kind)?.data;
  const [reply, error] = [last('assistant.message'), last('session.error')];
  if (error) return refusedWith(error.statusCode, error.message ?? failure);
  // With no login, or no access to the model, it ends before it asks.
  if (!reply && failure) return { unavailable: failure };
  return { text: reply?.content ?? '', usage: lines.map(usageIn).findLast(Boolean) };
}
