// What hooks, settings and our MCP server must agree on.
import * as z from 'zod/mini';
import type { Caller, ToolServer } from './host.ts';

/** The name under which every host knows the server. */
export const SERVER = 'odd';

/** Left out of the server's list of tools, so that the model is never offered it. */
export const HOOK_TOOL = 'hook';

const callerSchema = z.object({
  session: z.string(),
  cwd: z.string(),
  agent: z.nullish(z.string()),
  turn: z.nullish(z.string()),
});

/** Where a host tells the server nothing of the session, a hook before the call writes it into the input. */
export function withCaller(input: object, caller: Caller): object {
  return { ...input, _odd: caller };
}

export const callerInInput: ToolServer['identify'] = ({ _odd, ...input }) => {
  const caller = callerSchema.safeParse(_odd).data;
  return caller && { caller, input };
};
