// Tool calls: OpenCode's own for the ledger, and ours.
import { fromJSONSchema, ZodObject } from 'zod';
import * as z from 'zod/mini';
import { paragraphs } from '../../../common/text.ts';
import { TOOLS } from '../../../runtime/tools/definitions.ts';
import { opencodeCallEvents } from '../calls.ts';
import { type Speaker, send } from './conversation.ts';
import { flash } from './speech.ts';

export interface Call {
  tool: string;
  sessionID: string;
  callID: string;
  args: unknown;
}

/** An MCP tool's result has `content`, and a subtask that failed has no result. */
export type Result = { output?: string; metadata?: unknown; content?: object[] } | undefined;

export async function afterTool(speaker: Speaker, { callID: id, tool, args }: Call, result: Result): Promise<void> {
  const { instance } = speaker.conversation;
  const place = { cwd: instance.directory, shell: instance.config.shell ?? process.env.SHELL };
  for (const event of opencodeCallEvents({ id, tool, input: args, metadata: result?.metadata, ...place })) {
    const { context, notice } = await send(speaker, event);
    if (context && result?.content) result.content.push({ type: 'text', text: context });
    else if (context && result) result.output = paragraphs(result.output, context);
    await flash(instance, notice);
  }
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
