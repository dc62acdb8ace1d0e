import fs from 'node:fs';
import * as z from 'zod/mini';
import { viewsWords } from '../../../flows/views/index.ts';
import { localeLanguage } from '../../language.ts';
import { glanceAt } from '../../runtime/glance.ts';

const PATIENCE_MS = 200;

const name = z.catch(z.optional(z.string().check(z.minLength(1))), undefined);
const callerSchema = z.object({ session_id: name, cwd: name });
type Caller = z.infer<typeof callerSchema>;

/** It never throws: a fault becomes the line. */
export async function statusline(session?: string): Promise<string> {
  try {
    const caller = await readCaller();
    return await glanceAt(caller.cwd ?? process.cwd(), session ?? caller.session_id);
  } catch {
    return viewsWords[localeLanguage()].statusline.fault;
  }
}

export async function printStatusline(session?: string): Promise<void> {
  const line = await statusline(session);
  // Unlike process.stdout, this loads no stream. If nobody is listening any more, nothing is lost.
  if (line) fs.write(1, `${line}\n`, () => {});
}

/** A host says on stdin which session it means. Anyone else leaves a terminal there, or a pipe that may never end. */
function readCaller(): Caller | Promise<Caller> {
  if (fs.fstatSync(0).isCharacterDevice()) return {};
  return new Promise((resolve) => {
    let text = '';
    const finish = (caller: Caller = {}) => {
      clearTimeout(timer);
      process.stdin.destroy();
      resolve(caller);
    };
    process.stdin
      .setEncoding('utf8')
      .on('error', () => finish())
      .on('end', () => finish())
      .on('data', (chunk) => {
        text += chunk;
        const caller = parseCaller(text);
        if (caller) finish(caller);
      });
    const timer = setTimeout(finish, PATIENCE_MS);
  });
}

function parseCaller(text: string): Caller | undefined {
  try {
    return callerSchema.parse(JSON.parse(text.trim()));
  } catch {
    return undefined;
  }
}
