// `codex app-server` is Codex without a screen: JSON-RPC, one message a line.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { on } from 'node:events';
import readline from 'node:readline';
import * as z from 'zod/mini';
import { VERSION } from '../../common/build.ts';
import { startProgram } from '../../system/programs.ts';
import { SERVER } from '../our-server.ts';
import { parsedRow } from '../transcript.ts';

const message = z.object({
  id: z.optional(z.unknown()),
  method: z.optional(z.string()),
  params: z.optional(z.unknown()),
  result: z.optional(z.unknown()),
  error: z.optional(z.object({ message: z.string() })),
});

interface Connection {
  /** Notifications that arrive before the answer are dropped. */
  request: (method: string, params: object) => Promise<unknown>;
  next: () => Promise<z.infer<typeof message>>;
}

/** Starts a server of our own for the length of `use`. */
export async function withAppServer<Result>(
  { args = [], ...options }: { cwd: string; args?: string[]; signal: AbortSignal; env?: NodeJS.ProcessEnv },
  use: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  // With plugins on, it would begin by syncing them over the network.
  const child = startProgram(
    ['codex', 'app-server', '--disable', 'plugins', ...args],
    options,
  ) as ChildProcessWithoutNullStreams;
  const output = readline.createInterface({ input: child.stdout });
  const lines = on(output, 'line');
  let lastComplaint = '';
  readline.createInterface({ input: child.stderr }).on('line', (line) => {
    lastComplaint = line || lastComplaint;
  });
  const ended = new Promise<never>((_, reject) => {
    child.on('error', reject).on('close', (status) => reject(new Error(`codex: exit ${status} ${lastComplaint}`)));
  });
  // A failed write means that it has gone, which `ended` reports.
  child.stdin.on('error', () => {});

  const next = async () => message.safeParse(parsedRow((await lines.next()).value[0])).data ?? {};
  async function request(method: string, params: object) {
    child.stdin.write(`${JSON.stringify({ id: method, method, params })}\n`);
    let answer = await next();
    while (answer.id !== method) answer = await next();
    if (answer.error) throw new Error(answer.error.message);
    return answer.result;
  }

  try {
    const client = { clientInfo: { name: SERVER, version: VERSION }, capabilities: { experimentalApi: true } };
    return await Promise.race([ended, request('initialize', client).then(() => use({ request, next }))]);
  } finally {
    child.kill();
  }
}
