// From an objective or a plan to the message that starts the goal.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { goalWords } from '../../../flows/goal/goal.ts';
import { runWords } from '../../../flows/goal/run.ts';
import { hasCode } from '../../common/errors.ts';
import type { Language } from '../../common/language.ts';
import { messageOf, oneLine } from '../../common/text.ts';
import { describeProblem } from '../../document/describe.ts';
import { MAX_BYTES } from '../../document/limits.ts';
import { parseGoalCommand } from '../../goal/commands.ts';
import { MAX_OBJECTIVE_LENGTH } from '../../goal/model.ts';
import { decodeText } from '../../system/files.ts';
import { Misuse, type Work } from './request.ts';

const STDIN = '-';

export async function objectiveOf(work: Exclude<Work, { kind: 'resume' }>, language: Language): Promise<string> {
  const objective = (work.kind === 'plan' ? await readPlan(work.file, language) : work.text).trim();
  const { length } = [...objective];
  if (length === 0) throw new Misuse(goalWords[language].control.empty);
  if (work.kind === 'objective' && length > MAX_OBJECTIVE_LENGTH) {
    throw new Misuse(runWords[language].misuse.tooLong(length, MAX_OBJECTIVE_LENGTH));
  }
  return objective;
}

async function readPlan(file: string, language: Language): Promise<string> {
  const words = goalWords[language].control;
  const name = file === STDIN ? 'stdin' : oneLine(file);
  const bytes = await readUpToLimit(file === STDIN ? process.stdin : fs.createReadStream(file)).catch((error) => {
    throw new Misuse(hasCode(error, 'ENOENT') ? words.noPlan(name) : words.badPlan(name, messageOf(error)));
  });
  const plan =
    bytes.length > MAX_BYTES ? ({ kind: 'unreadable', problem: { kind: 'too_large' } } as const) : decodeText(bytes);
  if (plan.kind === 'unreadable') throw new Misuse(words.badPlan(name, describeProblem(plan.problem, language)));
  return plan.text;
}

/** A pipe may never end. */
async function readUpToLimit(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of stream) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_BYTES) break;
  }
  return bytes;
}

/**
 * A long plan goes through a private copy outside the project, which lasts as long as `use`.
 * So does an objective that would read as a command, or as a mention of a file.
 */
export async function withPrompt<Result>(objective: string, use: (prompt: string) => Promise<Result>) {
  const isPlain =
    objective.length <= MAX_OBJECTIVE_LENGTH &&
    parseGoalCommand(objective).kind === 'start' &&
    !objective.includes('@');
  if (isPlain) return use(`goal: ${objective}`);
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'odd-run-'));
  try {
    const copy = path.join(folder, 'objective.md');
    fs.writeFileSync(copy, objective, { mode: 0o600 });
    return await use(`goal: @"${copy}"`);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
