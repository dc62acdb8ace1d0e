// What every host's reading of its tool calls has in common.
import * as z from 'zod/mini';
import { digest } from '../common/digest.ts';
import type { HostEvent } from './translator.ts';

/** A host's own tools that change no file. After any tool that is not among them, the runtime must look at git. */
export interface HarmlessTools {
  read: string[];
  ask: string[];
  /** The agent's own bookkeeping, such as a to-do list, which is neither a look nor progress. */
  unsent: string[];
}

/** A call that is no command, and no edit or reading of a file that it names. */
export function otherCall(
  { id, tool, input }: { id?: string; tool: string; input: unknown },
  harmless: HarmlessTools,
): HostEvent<'tool'>[] {
  if (harmless.unsent.includes(tool)) return [];
  const name = (['read', 'ask'] as const).find((kind) => harmless[kind].includes(tool)) ?? tool;
  return [{ event: 'tool', id, name, digest: digest(JSON.stringify(input ?? null)) }];
}

/** The name of a shell that is not of the POSIX family. */
export function foreignShell(program = process.platform === 'win32' ? 'powershell' : ''): string | undefined {
  return /(?:^|[\\/])(pwsh|powershell|cmd)(?:\.exe)?$/i.exec(program)?.[1]?.toLowerCase();
}

const PATCHED_FILE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.*\S)/gm;

/** The files that an `apply_patch` call names. */
export function patchedFiles(patch: string): string[] {
  return [...patch.matchAll(PATCHED_FILE)].flatMap(([, file]) => file ?? []);
}

const asked = z.object({ questions: z.array(z.object({ question: z.string() })) });

/** What a question tool asks. All hosts give its input this shape. */
export function questionIn(input: unknown): string | undefined {
  return asked
    .safeParse(input)
    .data?.questions.map(({ question }) => question)
    .join(' ');
}

/** The provider's words, with its status or kind if they leave that out. `odd run` decides by them whether to retry. */
export function errorReason(message: string | null | undefined, kind: string | number | null | undefined): string {
  if (!message || !kind) return message || String(kind ?? '');
  return message.includes(String(kind)) ? message : `${kind}: ${message}`;
}
