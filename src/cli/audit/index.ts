// `odd audit`: what odd would have said in sessions that it never saw.
import { type Command, InvalidArgumentError } from 'commander';
import { auditWords } from '../../../flows/cli/audit.ts';
import { viewsWords } from '../../../flows/cli/views.ts';
import { IGNORED_BY_DEFAULT } from '../../../flows/odd/ignored.ts';
import type { Language } from '../../common/language.ts';
import type { AuditFinding } from '../../reports/audit.ts';
import { describe } from '../describe.ts';
import { printJson, printView } from '../views/print.ts';

const UNIT_MS: Record<string, number> = { h: 3_600_000, d: 86_400_000, w: 7 * 86_400_000 };
const QUIET_MS = 1000;

interface Options {
  since?: number;
  all?: true;
  json?: true;
}

export function define(command: Command, language: Language): void {
  const words = auditWords[language];
  describe(command, words, language)
    .argument('[file...]', words.files)
    .option('--since <when>', words.since, (text) => timeNamed(text, language))
    .option('--all', words.all)
    .option('--json', viewsWords[language].json)
    .action((files: string[], options: Options) => audit(files, options, language));
}

/** `30d`, or the start of a day here. */
function timeNamed(text: string, language: Language): number {
  const [, amount, unit = ''] = /^(\d+) ?([hdw])$/i.exec(text) ?? [];
  const time = amount ? Date.now() - Number(amount) * (UNIT_MS[unit.toLowerCase()] ?? 0) : Date.parse(`${text}T00:00`);
  if (!amount && !(/^\d{4}-\d\d-\d\d$/.test(text) && time))
    throw new InvalidArgumentError(auditWords[language].badSince);
  return Math.max(0, time);
}

async function audit(files: string[], { since = 0, all, json }: Options, language: Language): Promise<void> {
  // `odd --help` defines every command, and has no use for these.
  const [{ sourcesOfAudit, whyUnread }, { auditView }, { startAudit }, { placeAt }, { loadSettings }, { disk }] =
    await Promise.all([
      import('./transcripts.ts'),
      import('./view.ts'),
      import('../../reports/audit.ts'),
      import('../../hosts/install/place.ts'),
      import('../../settings/load.ts'),
      import('../../system/disk.ts'),
    ]);
  (await import('../../system/heap.ts')).keepHeapSmall();
  const place = placeAt(process.cwd(), 'project');
  const progress = progressOnStderr();
  const { sessions, skipped, looked } = await sourcesOfAudit(files, place, since);
  const ignore = files.length > 0 ? IGNORED_BY_DEFAULT : loadSettings(disk, place.root).settings.odd.ignore;
  const { add, report } = startAudit({ language, since, ignore });
  for (const [done, { file, open }] of sessions.entries()) {
    const tell = () => progress.tell(() => auditWords[language].progress(done + 1, sessions.length));
    try {
      tell();
      await add(open(), tell);
    } catch (error) {
      skipped.push({ file, reason: whyUnread(error, language) });
    }
  }
  progress.end();

  const result = report();
  if (!json) return printView((style) => auditView({ ...result, skipped, looked, since }, { place, all }, style));
  const findings = result.findings.map((finding) => findingAsJson(finding, language));
  printJson({ sessions: result.sessions, turns: result.turns, shell_calls: result.shellCalls, findings, skipped });
}

/** Its shape is public. */
function findingAsJson({ host, session, at, kind, quote, record }: AuditFinding, language: Language) {
  return { host, session, at, kind, text: quote ? `${auditWords[language].quoted(kind, quote)}: ${record}` : record };
}

/** Nothing for the first second. Then one line that a terminal redraws; a log gets one every ten seconds. */
function progressOnStderr() {
  const { stderr } = process;
  const clear = '\r\u001b[K';
  const redraws = stderr.isTTY && process.env.TERM !== 'dumb';
  let due = performance.now() + QUIET_MS;
  let isShown = false;
  return {
    tell(text: () => string) {
      if (performance.now() < due) return;
      due = performance.now() + (redraws ? 100 : 10_000);
      isShown = true;
      stderr.write(redraws ? clear + text() : `${text()}\n`);
    },
    end: () => isShown && redraws && stderr.write(clear),
  };
}
