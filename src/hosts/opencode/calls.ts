// OpenCode's tool calls, as events. Its hooks and its stored sessions tell of them in the same terms.
import path from 'node:path';
import * as z from 'zod/mini';
import { digest } from '../../common/digest.ts';
import { TOOLS } from '../../runtime/tools/definitions.ts';
import { foreignShell, type HarmlessTools, otherCall } from '../tool-calls.ts';
import { type HostEvent, inputText } from '../translator.ts';

export interface OpencodeCall {
  id: string;
  tool: string;
  input: unknown;
  /** That of the result. */
  metadata: unknown;
  /** The session's folder. */
  cwd: string;
  /** The tool is called `bash` whichever shell runs it. */
  shell?: string;
}

const HARMLESS: HarmlessTools = {
  read: `grep glob list lsp webfetch websearch codesearch list_mcp_resources list_mcp_resource_templates
    read_mcp_resource`.split(/\s+/),
  ask: ['question', 'plan_exit'],
  // A subagent's calls are reported one by one.
  unsent: ['todowrite', 'todoread', 'skill', 'task', 'invalid', ...TOOLS.map(({ name }) => name)],
};

const SILENT = '(no output)';

const knownInput = z.object({ command: inputText, workdir: inputText, filePath: inputText });
const knownMetadata = z.object({
  exit: z.catch(z.optional(z.number()), undefined),
  /** The last 30,000 characters, without the remarks that the model's copy has. */
  output: inputText,
  files: z.catch(z.optional(z.array(z.object({ filePath: z.string(), movePath: inputText }))), undefined),
});

export function opencodeCallEvents(call: OpencodeCall): HostEvent<'tool'>[] {
  const { command, workdir = '', filePath } = knownInput.safeParse(call.input).data ?? {};
  const { exit, output, files } = knownMetadata.safeParse(call.metadata).data ?? {};
  const told = { event: 'tool', id: call.id } as const;
  switch (call.tool) {
    case 'bash': {
      const line = { command, cwd: path.resolve(call.cwd, workdir), shell: foreignShell(call.shell) };
      return [{ ...told, name: 'bash', ...line, exit, output: output === SILENT ? '' : output }];
    }
    case 'edit':
    case 'write':
      return [{ ...told, name: 'edit', path: filePath }];
    case 'apply_patch':
      return [{ ...told, name: 'edit', path: files?.flatMap((file) => [file.filePath, file.movePath ?? []].flat()) }];
    case 'read':
      return [{ ...told, name: 'read', path: filePath, digest: digest(JSON.stringify(call.input ?? null)) }];
    default:
      return otherCall(call, HARMLESS);
  }
}
