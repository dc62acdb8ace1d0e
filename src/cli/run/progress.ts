// What a run says as it goes. It goes to stderr, which leaves stdout to the report.
import path from 'node:path';
import { viewsWords } from '../../../flows/cli/views.ts';
import { goalWords } from '../../../flows/goal/goal.ts';
import { runWords } from '../../../flows/goal/run.ts';
import type { Place } from '../../hosts/host.ts';
import type { Limits, RecordOf, SessionRecord } from '../../records.ts';
import type { Mark } from '../../reports/marks.ts';
import { displayCommand } from '../../shell/display.ts';
import { remark, timeOf } from '../views/parts.ts';
import { styleOf } from '../views/style.ts';
import type { Job } from './supervise.ts';

type Step = [Mark, string];

/** After the minutes and seconds since the run began. */
export function say(mark: Mark, text: string): void {
  const seconds = Math.floor(process.uptime());
  const clock = [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, '0')).join(':');
  const style = styleOf(process.stderr);
  console.error(remark(mark, text, style, `${style.paint('quiet', clock)} `).join('\n'));
}

export function showStart(job: Pick<Job, 'request' | 'host' | 'place' | 'stopAt'>, limits: Limits): void {
  const { request, host, place, stopAt } = job;
  const words = runWords[place.language].progress;
  const amount = (limit: number) => (limit > 0 ? limit.toLocaleString(place.language) : '∞');
  const ceilings = words.ceilings(amount(limits.continuations), amount(limits.minutes), amount(limits.tokens));
  const deadline = request.deadline ? [words.deadline(timeOf(stopAt, place.language))] : [];
  say('plain', words.starting(host.title, place.cwd));
  say('plain', [ceilings, ...deadline, words.patience(request.patience.text)].join(' · '));
}

export function showRecord(record: SessionRecord, place: Place): void {
  const step = stepOf(record, place);
  if (step) say(...step);
}

function stepOf(record: SessionRecord, place: Place): Step | undefined {
  const { language } = place;
  const words = runWords[language].progress;
  switch (record.type) {
    case 'goal_start':
      return ['active', words.started];
    case 'goal_resume':
      return ['active', goalWords[language].control.resumed];
    case 'call':
      return callStep(record, place);
    case 'task':
      return [record.state, `${record.id} ${record.text} [${words.task[record.state]}]`];
    case 'refusal':
      return ['warning', words.refused(record.code)];
    case 'goal_claim':
      return ['active', words.claimed(record.summary)];
    case 'goal_audit':
      return ['plain', viewsWords[language].evaluating];
    case 'decision': {
      // The notice says once why there is no auditor.
      const said = record.audit?.verdict !== 'absent' && record.audit?.note;
      const note = said ? [goalWords[language].note(said)] : [];
      if (record.outcome === 'waiting') return ['plain', record.notice.join(' ')];
      return record.action === 'continue' ? ['returned', [...record.notice, ...note].join(' ')] : undefined;
    }
    default:
      return undefined;
  }
}

function callStep({ name, command, exit, paths = [] }: RecordOf<'call'>, { root, language }: Place): Step | undefined {
  const words = runWords[language].progress;
  if (name === 'edit') return ['plain', words.edited(paths.map((file) => path.relative(root, file)).join(', '))];
  if (!command) return undefined;
  const shown = `\`${displayCommand(command)}\``;
  return exit ? ['failed', `${shown} ${words.exit(exit)}`] : [exit === 0 ? 'done' : 'plain', shown];
}
