// Gemini reports a command's end only in the text that it gives the model, after the command's own output.
import * as z from 'zod/mini';
import type { HostEvent } from '../translator.ts';

/** Gemini adds this when another hook has rewritten the command. */
const REWRITTEN = /\n\n\[System\] Tool input parameters \([^)\n]*\) were modified by a hook before execution\.$/;
const WRAPPED = /^<untrusted_context[^>\n]*>\n([\s\S]*)\n<\/untrusted_context>$/;
const FINISHED = /^Output: ([\s\S]*?)(?:\nBackground PIDs: [\d, ]+)?\nProcess Group PGID: \d+$/;
const STATUS = /\n(Exit Code|Signal): (\w+)$/;
const SILENT = '(empty)';
const BACKGROUND = /^Command (?:moved to background \(|is running in background\. )PID: (\d+)/;
const CANCELLED = /^Command (?:was (?:automatically )?)?cancelled/;
const LISTED = /^- \[PID (\d+)\] \w+: `[\s\S]*?`(?: \(Exit Code: (\d+)\))?( \(Signal: \w+\))?$/gm;

/** What the user is shown of the output: text or, on the interactive screen, rows of styled cells. */
const screen = z.pipe(
  z.array(z.array(z.object({ text: z.string() }))),
  z.transform((rows) => rows.map((cells) => cells.reduce((row, { text }) => row + text, '').trimEnd()).join('\n')),
);
const display = z.catch(z.union([z.string(), screen]), '');

type Outcome = Pick<HostEvent<'tool'>, 'exit' | 'job' | 'output' | 'ended'>;

export function outcomeOf(llmContent: string, returnDisplay: unknown): Outcome {
  const told = llmContent.replace(REWRITTEN, '');
  const report = WRAPPED.exec(told)?.[1] ?? told;
  const shown = display.parse(returnDisplay);
  const body = FINISHED.exec(report)?.[1];
  if (body !== undefined) return finishedWith(body, shown);
  const job = BACKGROUND.exec(report)?.[1];
  if (job) return { job };
  // Under `summarizeToolOutput` a model's summary replaces a long report. Only the user's copy has the output.
  return !shown || CANCELLED.test(report) || CANCELLED.test(shown) ? {} : { output: shown, ended: true };
}

function finishedWith(body: string, shown: string): Outcome {
  const status = STATUS.exec(body);
  // No status line means success. Nor is it one if the command printed it.
  if (!status || squeezed(body) === squeezed(shown)) return { exit: 0, output: body === SILENT ? '' : body };
  const [, label, value] = status;
  const output = body.slice(0, status.index);
  return { exit: (label === 'Exit Code' && Number(value)) || undefined, output: output === SILENT ? '' : output };
}

/** The jobs that `list_background_processes` shows as ended. */
export function endedJobsIn(listing: string): { job?: string; exit: number }[] {
  const ended = [...listing.matchAll(LISTED)].filter(([, , code, signal]) => code && !signal);
  return ended.map(([, job, code]) => ({ job, exit: Number(code) }));
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, '');
}
