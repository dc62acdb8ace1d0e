// Where a host tells its MCP server nothing of the session, a hook before the call writes it into the input.
import * as z from 'zod/mini';
import type { Caller, ToolServer } from './host.ts';

const callerSchema = z.object({
  session: z.string(),
  cwd: z.string(),
  agent: z.nullish(z.string()),
  turn: z.nullish(z.string()),
});

export function withCaller(input: object, caller: Caller): object {
  return { ...input, _odd: caller };
}

export const callerInInput: ToolServer['identify'] = ({ _odd, ...input }) => {
  const caller = callerSchema.safeParse(_odd).data;
  return caller && { caller, input };
};
