import { faultNotice, hostWords } from './fault.ts';
import type { Send, ToolServer } from './host.ts';
import { HOOK_TOOL } from './names.ts';

interface ToolCall {
  name: string;
  arguments?: Record<string, unknown>;
  _meta?: unknown;
}

/** Answers MCP's `tools/call`: a call by the agent, or a hook's payload. */
export async function answerCall(server: ToolServer, call: ToolCall, send: Send) {
  if (call.name === HOOK_TOOL && server.hook) {
    const output = await server
      .hook(call.arguments, send)
      .catch(async (error: unknown) => ({ systemMessage: await faultNotice(error) }));
    return result(JSON.stringify(output ?? {}), true);
  }
  const known = server.identify(call.arguments ?? {}, call._meta);
  if (!known) return result((await hostWords()).unknownCaller, false);
  const reply = await send({ ...known.caller, event: 'call', tool: call.name, input: known.input }, server.powers);
  // A result has no channel to the user, but hosts show it to them.
  return result([reply.text, reply.context, reply.notice].filter(Boolean).join('\n\n'), reply.ok === true);
}

function result(text: string, ok: boolean) {
  return { content: [{ type: 'text' as const, text }], isError: !ok };
}
