import fs from 'node:fs';
import { isAuditor } from '../runtime/agent-env.ts';
import { handle } from '../runtime/handle.ts';
import { disk } from '../system/disk.ts';
import { faultNotice, hostWords } from './fault.ts';
import { hostNamed } from './list.ts';
import { commandHookAnswers } from './twin.ts';

/** Takes the host-neutral events themselves. */
export const GENERIC = 'generic';

/** One payload from stdin, at most one JSON answer on stdout, and exit status 0 whatever happens. */
export async function runHook(name: string): Promise<void> {
  const output = await answerPayload(name).catch(async (error: unknown) => {
    const notice = await faultNotice(error);
    return name === GENERIC ? { action: 'close', outcome: 'error', notice } : { systemMessage: notice };
  });
  if (!output) return;
  const notice = 'systemMessage' in output && output.systemMessage;
  const shown = typeof notice === 'string' ? hostNamed(name)?.noticeLine?.(notice) : undefined;
  fs.writeFileSync(1, `${shown ? `${JSON.stringify(shown)}\n` : ''}${JSON.stringify(output)}\n`);
}

async function answerPayload(name: string): Promise<object | undefined> {
  if (name === GENERIC) return handle(readPayload(), disk);
  if (isAuditor(process.env)) return undefined;
  const host = hostNamed(name);
  if (!host?.hook) return { systemMessage: (await hostWords()).unknownHost(name) };
  const payload = readPayload();
  if (!commandHookAnswers(host, payload)) return undefined;
  return (await host.hook()).hook(payload, (event, given = {}) => handle(event, { ...disk, host: given }));
}

function readPayload(): unknown {
  return JSON.parse(new TextDecoder().decode(fs.readFileSync(0)));
}
