// The calls in a past Codex thread, put into its hooks' terms. One call may be told three ways, by version:
// as an item, as an `…_end` event, or only as the model's request and what it was answered. The first end counts.
import path from 'node:path';
import { unescape as unescaped } from 'node:querystring';
import * as z from 'zod/mini';
import type { PastEvent } from '../../reports/audit.ts';
import { quoted } from '../../shell/arguments.ts';
import { firstTimes } from '../past.ts';
import { foreignShell } from '../tool-calls.ts';
import { parsedRow } from '../transcript.ts';
import { inputText } from '../translator.ts';
import { type CommandEnd, codexCallEvents, commandEndIn, unlessOvertaken } from './calls.ts';

interface Moment {
  at: number;
  cwd: string;
}

interface Request extends Moment {
  id: string;
  tool: string;
  input: unknown;
  /** Of a command, a patch or a script. */
  text: string;
  shell?: string;
  /** The process that a `write_stdin` asks about. */
  polls?: number;
  /** What a slow command has printed so far. */
  printed?: string;
}

const SHELL_TOOLS = ['exec_command', 'shell_command', 'shell', 'container.exec', 'local_shell'];
const OUTPUT_KEPT = 64 * 1024;

const number = z.catch(z.optional(z.number()), undefined);
const words = z.catch(z.optional(z.union([z.string(), z.array(z.string())])), undefined);
const requestRow = z.object({
  call_id: z.string(),
  name: z._default(z.string(), 'local_shell'),
  namespace: inputText,
  arguments: inputText,
  input: inputText,
  action: z.optional(z.unknown()),
});
const knownArguments = z.object({
  cmd: words,
  command: words,
  input: inputText,
  workdir: inputText,
  shell: inputText,
  session_id: number,
});
const answerRow = z.object({
  call_id: z.string(),
  output: z.union([z.string(), z.array(z.object({ text: inputText }))]),
});
const endRow = z.object({
  id: inputText,
  call_id: inputText,
  command: words,
  cwd: inputText,
  source: inputText,
  status: inputText,
  success: z.catch(z.optional(z.boolean()), undefined),
  changes: z.catch(z.record(z.string(), z.object({ move_path: inputText })), {}),
});

/** `hasItems`: the thread has an item for each command, even for one that a script ran. */
export function pastCalls(hasItems: boolean) {
  const requests = new Map<string, Request>();
  /** The commands that outlived their call, by process. */
  const running = new Map<number, Request>();
  const isNew = firstTimes();
  let [editedAt, commandEndedAt] = [0, 0];

  function* ended(request: Request, at: number, how: CommandEnd = {}): Iterable<PastEvent> {
    const { id, tool, text, cwd, shell } = request;
    if (!isNew(id)) return;
    const input = tool === 'Bash' || tool === 'apply_patch' ? { command: text } : request.input;
    const end = unlessOvertaken({ shell, ...how }, request.at, editedAt);
    for (const event of codexCallEvents({ id, tool, input, end })) {
      if (event.name === 'edit') editedAt = at;
      yield { ...event, at, cwd };
    }
  }

  function* answered(request: Request, answer: string, at: number): Iterable<PastEvent> {
    if (request.tool === 'spawn_agent') return yield { event: 'delegation', at };
    if (request.tool === 'exec') return yield* hasItems || commandEndedAt >= request.at ? [] : ran(request, answer, at);
    if (request.tool === 'apply_patch' && !answer.includes('Success. Updated')) return;
    if (request.tool !== 'Bash' && request.tool !== 'write_stdin') return yield* ended(request, at);
    const command = request.polls === undefined ? request : running.get(request.polls);
    if (command?.tool !== 'Bash') return;
    const { exit, process, output } = resultIn(answer);
    const printed = (command.printed ?? '') + (output ?? '');
    if (process !== undefined) return void running.set(process, { ...command, printed: printed.slice(-OUTPUT_KEPT) });
    if (request.polls !== undefined) running.delete(request.polls);
    yield* ended(command, at, exit === undefined ? {} : { exit, output: printed });
  }

  /** Only the script tells what it ran, and its answer is whatever it chose to print. */
  function* ran(script: Request, answer: string, at: number): Iterable<PastEvent> {
    if (!/\btools\.(?:exec_command|shell_command|write_stdin)\b/.test(script.text)) return;
    const lines = [...script.text.matchAll(/\b(?:cmd|command)"?\s*:\s*("(?:[^"\\\n]|\\.)*")/g)];
    const { exit, output } = lines.length === 1 ? resultIn(answer.replace(/^Script .*\n.*\nOutput:\n+/, '')) : {};
    if (exit === undefined) yield { event: 'delegation', at };
    for (const [index, [, line = '']] of lines.entries()) {
      const command = { ...script, id: `${script.id} ${index}`, tool: 'Bash', text: String(parsedRow(line) ?? '') };
      yield* ended(command, at, { exit, output });
    }
  }

  function* read(kind: string, payload: unknown, { at, cwd }: Moment): Iterable<PastEvent> {
    if (kind === 'function_call' || kind === 'custom_tool_call' || kind === 'local_shell_call') {
      const request = requestIn(payload, { at, cwd });
      if (request) requests.set(request.id, request);
    } else if (kind.endsWith('_call_output')) {
      const { call_id: id = '', output = '' } = answerRow.safeParse(payload).data ?? {};
      const request = requests.get(id);
      requests.delete(id);
      const answer = typeof output === 'string' ? output : output.flatMap(({ text }) => text ?? []).join('\n');
      if (request) yield* answered(request, answer, at);
    } else if (kind === 'CommandExecution' || kind === 'exec_command_end') {
      const { call_id, id = call_id ?? '', command, source, status, ...row } = endRow.parse(payload);
      if (source === 'user_shell' || source === 'unified_exec_interaction') return;
      commandEndedAt = at;
      const [process, slow] = [...running].find(([, each]) => each.id === id) ?? [];
      if (process !== undefined) running.delete(process);
      const told = { id, tool: 'Bash', input: {}, text: shellLineOf(command), at, cwd: folderNamed(row.cwd) ?? cwd };
      const end = status === 'declined' ? {} : commandEndIn({ ...(payload as object), type: 'CommandExecution' });
      yield* ended(slow ?? requests.get(id) ?? told, at, end);
    } else if (kind === 'FileChange' || kind === 'patch_apply_end') {
      const { call_id, id = call_id ?? '', status, success = status === 'completed', changes } = endRow.parse(payload);
      const files = Object.entries(changes).flatMap(([file, { move_path }]) => [file, move_path ?? []].flat());
      const text = files.map((file) => `*** Update File: ${file}`).join('\n');
      if (success && text) yield* ended({ id, tool: 'apply_patch', input: {}, text, at, cwd }, at);
    }
  }

  /** No hook hears of a command that never ends, so these are counted only after the last stop. */
  function* unfinished(at: number): Iterable<PastEvent> {
    for (const request of [...running.values(), ...requests.values()])
      if (request.tool === 'Bash') yield* ended(request, at);
  }

  return { read, unfinished };
}

function requestIn(payload: unknown, { at, cwd }: Moment): Request | undefined {
  const row = requestRow.safeParse(payload).data;
  if (!row) return undefined;
  const { call_id: id, name, namespace } = row;
  const input = row.action ?? parsedRow(row.arguments ?? '{}');
  const { cmd, command = cmd, workdir = '', ...given } = knownArguments.safeParse(input).data ?? {};
  if (namespace?.startsWith('mcp__')) return { id, at, cwd, input, text: '', tool: `${namespace}__${name}` };
  if (!SHELL_TOOLS.includes(name)) {
    const polls = name === 'write_stdin' ? given.session_id : undefined;
    return { id, at, cwd, input, tool: name, text: row.input ?? given.input ?? '', polls };
  }
  const shell = foreignShell(Array.isArray(command) ? command[0] : given.shell);
  return { id, at, cwd: path.resolve(cwd, workdir), input, tool: 'Bash', text: shellLineOf(command), shell };
}

/** A line, or a shell with its flag and the line, or a program with its arguments. */
function shellLineOf(command: string | string[] = ''): string {
  if (typeof command === 'string') return command;
  const isShell =
    /(?:sh|shell|cmd)(?:\.exe)?$/i.test(command[0] ?? '') && /^(?:-l?c|-command|\/c)$/i.test(command.at(-2) ?? '');
  if (isShell) return command.at(-1) ?? '';
  return command.map(quoted).join(' ');
}

/** A path, or in newer versions a URL. */
function folderNamed(name: string | undefined): string | undefined {
  return name?.startsWith('file:///') ? unescaped(name.replace(/^file:\/\/(?:\/(?=\w:))?/, '')) : name;
}

const structured = z.object({
  output: z.string(),
  exit_code: number,
  session_id: number,
  metadata: z.optional(z.object({ exit_code: number })),
});

/** What the model is told of a command: JSON, or a few lines and then the output. */
function resultIn(answer: string): { exit?: number; process?: number; output?: string } {
  const json = answer.startsWith('{') ? structured.safeParse(parsedRow(answer)).data : undefined;
  if (json) return { exit: json.exit_code ?? json.metadata?.exit_code, process: json.session_id, output: json.output };
  const [head = ''] = /^(?:.+\n){1,6}?Output:(?:\n|$)/.exec(answer) ?? [];
  const [exit, process] = [
    /^(?:Exit code:|Process exited with code) (-?\d+)$/m,
    /^Process running with session ID (\d+)$/m,
  ]
    .map((line) => line.exec(head)?.[1])
    .map((digits) => (digits === undefined ? undefined : Number(digits)));
  return { exit, process, output: head ? answer.slice(head.length) : undefined };
}
