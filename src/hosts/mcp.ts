import { Server, type Tool } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod/mini';
import { VERSION } from '../common/build.ts';
import { isAuditor } from '../runtime/agent-env.ts';
import { handle } from '../runtime/handle.ts';
import { TOOLS } from '../runtime/tools/definitions.ts';
import type { ToolServer } from './host.ts';
import { SERVER } from './names.ts';
import { answerCall } from './tool-call.ts';

/** Serves our tools on stdio until the host closes it. The low-level server leaves validation to the runtime. */
export function serve(host: ToolServer): void {
  const idle = isAuditor(process.env);
  serveStdio(() => {
    const server = new Server({ name: SERVER, version: VERSION }, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', () => ({ tools: idle ? [] : listedTools(host) }));
    if (!idle) server.setRequestHandler('tools/call', ({ params }) => answerCall(host, params, handle));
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
