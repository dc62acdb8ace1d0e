// Our MCP server: the agent's tools and, for a host that can send them here, hook payloads.
import { Server, type Tool } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod/mini';
import { VERSION } from '../common/build.ts';
import { isAuditor } from '../runtime/agent-env.ts';
import { handle } from '../runtime/handle.ts';
import { TOOLS } from '../runtime/tools/definitions.ts';
import { disk } from '../system/disk.ts';
import { keepHeapSmall } from '../system/heap.ts';
import { faultNotice, hostWords } from './fault.ts';
import type { Send, ToolServer } from './host.ts';
import { HOOK_TOOL, SERVER } from './our-server.ts';
import { serverHookAnswers } from './twin.ts';

/** Serves our tools on stdio until the host closes it. The low-level server leaves validation to the runtime. */
export function serve(host: ToolServer): void {
  keepHeapSmall();
  const idle = isAuditor(process.env);
  serveStdio(() => {
    const server = new Server({ name: SERVER, version: VERSION }, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', () => ({ tools: idle ? [] : listedTools(host) }));
    if (!idle)
      server.setRequestHandler('tools/call', ({ params }) =>
        answerCall(host, params, (event, given = {}) => handle(event, { ...disk, host: given })),
      );
    return server;
  });
}

function listedTools(host: ToolServer): Tool[] {
  return TOOLS.map(({ name, description, input }) => ({
    name,
    description,
    inputSchema: z.toJSONSchema(input, { io: 'input' }) as Tool['inputSchema'],
    annotations: { destructiveHint: false, openWorldHint: false },
    _meta: host.toolMeta,
  }));
}

interface ToolCall {
  name: string;
  arguments?: Record<string, unknown>;
  _meta?: unknown;
}

/** Answers MCP's `tools/call`: a call by the agent, or a hook's payload. */
export async function answerCall(server: ToolServer, call: ToolCall, send: Send) {
  if (call.name === HOOK_TOOL && server.hook) {
    if (!serverHookAnswers(server.capabilities.name ?? '', call.arguments)) return result('{}', true);
    const output = await server
      .hook(call.arguments, send)
      .catch(async (error: unknown) => ({ systemMessage: await faultNotice(error) }));
    return result(JSON.stringify(output ?? {}), true);
  }
  const known = server.identify(call.arguments ?? {}, call._meta);
  if (!known) return result((await hostWords()).unknownCaller, false);
  const reply = await send(
    { ...known.caller, event: 'call', tool: call.name, input: known.input },
    server.capabilities,
  );
  // A result has no channel to the user, but hosts show it to them.
  return result([reply.text, reply.context, reply.notice].filter(Boolean).join('\n\n'), reply.ok === true);
}

function result(text: string, ok: boolean) {
  return { content: [{ type: 'text' as const, text }], isError: !ok };
}
