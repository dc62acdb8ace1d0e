// Tool calls: OpenCode's own for the ledger, and ours.
import path from 'node:path';
import { fromJSONSchema, ZodObject } from 'zod';
import * as z from 'zod/mini';
import { digest } from '../../../common/digest.ts';
import { paragraphs } from '../../../common/text.ts';
import type { EventOf } from '../../../events.ts';
import { TOOLS } from '../../../runtime/tools/definitions.ts';
import type { Instance } from './api.ts';
import { type Speaker, send } from './conversation.ts';
import { flash } from './speech.ts';

export interface Call {
  tool: string;
  sessionID: string;
  callID: string;
  args: unknown;
}

/** An MCP tool's result has another shape, and a subtask that failed has none. */
export type Result = { output?: string; metadata?: unknown } | undefined;

const orNothing = <Schema extends z.ZodMiniType>(schema: Schema) => z.catch(z.optional(schema), undefined);
const text = orNothing(z.string());
const knownArgs = z.catch(z.object({ command: text, workdir: text, filePath: text }), {});
const knownMetadata = z.catch(
  z.object({
    exit: orNothing(z.number()),
    files: orNothing(z.array(z.object({ filePath: z.string(), movePath: text }))),
  }),
  {},
);

export async function afterTool(speaker: Speaker, call: Call, result: Result): Promise<void> {
  if (TOOLS.some(({ name }) => name === call.tool)) return;
  const { instance } = speaker.conversation;
  const { context, notice } = await send(speaker, {
    event: 'tool',
    id: call.callID,
    ...factsOf(instance, call, result),
  });
  if (context && result) result.output = paragraphs(result.output, context);
  await flash(instance, notice);
}

type Facts = Pick<EventOf<'tool'>, 'name'> & Partial<Omit<EventOf<'tool'>, 'event'>>;

function factsOf({ directory, config }: Instance, { tool, args }: Call, result: Result): Facts {
  const { command, workdir = '', filePath } = knownArgs.parse(args);
  const { exit, files } = knownMetadata.parse(result?.metadata);
  const input = digest(JSON.stringify(args ?? {}));
  switch (tool) {
    case 'bash':
      return { name: 'bash', command, exit, cwd: path.resolve(directory, workdir), shell: foreignShell(config.shell) };
    case 'edit':
    case 'write':
      return { name: 'edit', path: filePath };
    case 'apply_patch':
      return { name: 'edit', path: files?.flatMap((file) => [file.filePath, file.movePath ?? []].flat()) };
    case 'read':
      return { name: 'read', path: filePath, digest: input };
    case 'grep':
    case 'glob':
      return { name: 'read', digest: input };
    default:
      return { name: tool === 'question' ? 'ask' : tool, digest: input };
  }
}

/** The tool is called `bash` whichever shell runs it. */
function foreignShell(shell = process.env.SHELL ?? (process.platform === 'win32' ? 'powershell' : '')) {
  return /(?:^|[\\/])(pwsh|powershell|cmd)(?:\.exe)?$/i.exec(shell)?.[1];
}

export function ourTools(speakerOf: (id: string) => Promise<Speaker | undefined>) {
  const definitions = TOOLS.map(({ name, description, input }) => {
    // OpenCode reads descriptions only from schemas of the full Zod.
    const schema = fromJSONSchema(z.toJSONSchema(input, { io: 'input' }));
    async function execute(given: unknown, { sessionID }: { sessionID: string }): Promise<string> {
      const speaker = await speakerOf(sessionID);
      if (!speaker) return '';
      const reply = await send(speaker, { event: 'call', tool: name, input: given });
      await flash(speaker.conversation.instance, reply.notice);
      return paragraphs(reply.text, reply.context);
    }
    return [name, { description, args: schema instanceof ZodObject ? schema.shape : {}, execute }] as const;
  });
  return Object.fromEntries(definitions);
}
