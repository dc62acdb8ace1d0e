import fs from 'node:fs';
import * as z from 'zod/mini';
import { viewsWords } from '../../../flows/cli/views.ts';
import { localeLanguage } from '../../common/language.ts';
import { statusLine } from '../../reports/status-line.ts';

import { viewSession } from '../../reports/views.ts';

const PATIENCE_MS = 200;

const name = z.catch(z.optional(z.string().check(z.minLength(1))), undefined);
const callerSchema = z.object({ session_id: name, cwd: name });
type Caller = z.infer<typeof callerSchema>;

/** Ends the process, which an open stdin would keep alive. A fault becomes the line. */
export async function printStatusline(session?: string, print = printLine): Promise<void> {
  try {
    const caller = await readCaller();
    print(await statusLine(viewSession(caller.cwd ?? process.cwd(), session ?? caller.session_id)));
  } catch {
    print(viewsWords[localeLanguage(process.env)].statusline.fault);
  }
  process.exit();
}

/** Unlike `console.log`, this has no stream to set up. */
function printLine(line: string): void {
  try {
    if (line) fs.writeSync(1, `${line}\n`);
  } catch {
    // The reader has gone, so there is nobody to tell.
  }
}

/** A host says on stdin which session it means. Anyone else leaves a terminal there, or a pipe that may never end. */
function readCaller(): Caller | Promise<Caller> {
  if (fs.fstatSync(0).isCharacterDevice()) return {};
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    const giveUp = () => resolve({});
    process.stdin
      .on('error', giveUp)
      .on('end', giveUp)
      .on('data', (chunk: Buffer) => {
        chunks.push(chunk);
        const caller = parseCaller(new TextDecoder().decode(Buffer.concat(chunks)));
        if (caller) resolve(caller);
      });
    setTimeout(giveUp, PATIENCE_MS);
  });
}

function parseCaller(text: string): Caller | undefined {
  try {
    return callerSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
