// No hook is told what the provider said. Gemini has just written it to a report in the temporary folder.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as z from 'zod/mini';
import { parsedRow } from '../transcript.ts';

const REPORT = 'gemini-client-error-Turn.run-';
/** Room for other hooks that run before ours. */
const RECENT_MS = 15_000;

const report = z.object({ error: z.object({ message: z.string() }), context: z.unknown() });
const providerJson = z.object({ error: z.object({ code: z.number(), message: z.string() }) });

/** A report holds the conversation, which opens by naming the project's folder in which `chats/` is. */
export function reportedError(transcript: string | undefined): string | undefined {
  if (!transcript) return undefined;
  // In JSON, as the end of a line.
  const mark = JSON.stringify(`${path.dirname(path.dirname(transcript))}\n`).slice(1, -1);
  try {
    const names = fs.readdirSync(os.tmpdir()).filter((name) => name.startsWith(REPORT));
    // A name ends in its time.
    const files = names.sort().map((name) => path.join(os.tmpdir(), name));
    const message = files
      .filter(isRecent)
      .flatMap((file) => report.safeParse(parsedRow(fs.readFileSync(file, 'utf8'))).data ?? [])
      .findLast(({ context }) => JSON.stringify(context).includes(mark))?.error.message;
    const raw = providerJson.safeParse(parsedRow(message ?? '')).data?.error;
    return raw ? `${raw.code}: ${raw.message}` : message;
  } catch {
    // The turn has failed all the same.
    return undefined;
  }
}

function isRecent(file: string): boolean {
  const stats = fs.lstatSync(file);
  return stats.isFile() && stats.uid === (process.getuid?.() ?? stats.uid) && Date.now() - stats.mtimeMs < RECENT_MS;
}
