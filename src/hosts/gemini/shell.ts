// Gemini reports a command's end only in the text that it gives the model, after the command's own output.
import * as z from 'zod/mini';

const WRAPPED = /^<untrusted_context[^>\n]*>\n([\s\S]*)\n<\/untrusted_context>$/;
const FINISHED = /^(Output: [\s\S]*?)(?:\nBackground PIDs: [\d, ]+)?\nProcess Group PGID: \d+$/;
const BACKGROUND = /^Command (?:moved to background \(|is running in background\. )PID: (\d+)/;
const LISTED = /^- \[PID (\d+)\] \w+: `[\s\S]*?`(?: \(Exit Code: (\d+)\))?( \(Signal: \w+\))?$/gm;

/** What the user is shown of the output: text or, on the interactive screen, rows of styled cells. */
const screen = z.pipe(
  z.array(z.array(z.object({ text: z.string() }))),
  z.transform((rows) => rows.map((cells) => cells.map(({ text }) => text).join('')).join('\n')),
);
const display = z.catch(z.union([z.string(), screen]), '');

export function outcomeOf(llmContent: string, returnDisplay: unknown): { exit?: number; job?: string } {
  const report = WRAPPED.exec(llmContent)?.[1] ?? llmContent;
  const body = FINISHED.exec(report)?.[1];
  if (body === undefined) return { job: BACKGROUND.exec(report)?.[1] };
  const [, label, value] = /\n(Exit Code|Signal): (\w+)$/.exec(body) ?? [];
  // No status line means success. Nor is it one if the command printed it.
  if (!label || squeezed(body) === squeezed(`Output: ${display.parse(returnDisplay)}`)) return { exit: 0 };
  return { exit: (label === 'Exit Code' && Number(value)) || undefined };
}

/** The jobs that `list_background_processes` shows as ended. */
export function endedJobsIn(listing: string): { job?: string; exit: number }[] {
  const ended = [...listing.matchAll(LISTED)].filter(([, , code, signal]) => code && !signal);
  return ended.map(([, job, code]) => ({ job, exit: Number(code) }));
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, '');
}
