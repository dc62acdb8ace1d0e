// Only the agent's steps are scripted. Every line from odd, and every exit status, is what really came back.

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { demoWords } from '../../../flows/cli/demo.ts';
import type { Language } from '../../common/language.ts';
import { nativeFeature } from '../../project/features.ts';
import type { Mark } from '../../reports/marks.ts';
import { handle } from '../../runtime/handle.ts';
import { disk } from '../../system/disk.ts';
import { inPowerShell } from '../../system/executables.ts';
import { pad, styleOf, widest } from '../views/style.ts';

const FEATURE = 'checkout';
/** As agents write it. In bash it exits 0 whatever the tests do. */
const [TESTS, SHELL] =
  process.platform === 'win32' ? ['npm test 2>&1 | Select-Object -Last 8', 'powershell'] : ['npm test 2>&1 | tail -8'];

export async function play(project: string, language: Language): Promise<void> {
  const words = demoWords[language];
  const { show, say, rule, style } = narrator(language);
  const send = (event: object) => handle({ ...event, session: 'demo', cwd: project }, disk);
  const track = (input: object) => send({ event: 'call', tool: 'odd_track', input: { feature: FEATURE, ...input } });

  async function runTests(): Promise<void> {
    const [program = '', ...args] = SHELL ? inPowerShell(TESTS) : ['/bin/sh', '-c', TESTS];
    const { status, stdout } = spawnSync(program, args, { cwd: project, encoding: 'utf8' });
    await send({ event: 'tool', name: 'bash', shell: SHELL, command: TESTS, exit: status, output: stdout });
    const counts = stdout.match(/\b(pass|fail) \d+/g)?.join(', ');
    say('agent', `$ ${style.paint('code', TESTS)}`, style.paint('quiet', `${counts} (${words.exit(status)})`));
  }
  async function tick(): Promise<void> {
    say('agent', words.ticks);
    const { ok, text = '' } = await track({
      op: 'done',
      id: 'T1',
      evidence: { text: words.evidence, command: 'npm test' },
    });
    rule(ok ? 'done' : 'failed', text.split('\n', 1));
  }
  async function edit(narration: string, from: string, to: string): Promise<void> {
    say('agent', narration);
    const basket = path.join(project, 'basket.js');
    fs.writeFileSync(basket, fs.readFileSync(basket, 'utf8').replace(from, to));
    await send({ event: 'tool', name: 'edit', path: basket });
  }
  async function ask(request: string): Promise<void> {
    say('user', request);
    await send({ event: 'prompt', text: request });
  }
  async function stop(reply: string): Promise<void> {
    say('agent', `"${reply}"`);
    const { action, notice } = await send({ event: 'turn_end', text: reply });
    if (notice) rule(action === 'continue' ? 'returned' : 'blocked', notice.split('\n'));
    else show(['']);
  }

  show([...style.wrap(style.paint('quiet', words.intro)), '']);
  await ask(words.smallRequest);
  await edit(words.edits, 'item.price', 'item.price + item.quantity');
  await runTests();
  await stop(words.claims);
  await stop(words.ownsUp);

  await ask(words.request);
  say('agent', words.plans);
  const [sums, payments] = words.tasks;
  await track({ op: 'create', objective: words.objective, tasks: [{ text: sums, check: 'npm test' }, payments] });
  await stop(words.stopsEarly);
  await runTests();
  await tick();
  await edit(words.mends, 'item.price + item.quantity', 'item.price * item.quantity');
  await runTests();
  await tick();

  say('agent', words.blocks);
  await track({ op: 'block', id: 'T2', reason: words.reason });
  await stop(words.stops);

  const document = nativeFeature(project, FEATURE).path;
  const tasks = fs.readFileSync(document, 'utf8').match(/^- \[.*/gm) ?? [];
  show([style.paint('strong', path.relative(project, document)), ...tasks.flatMap((task) => style.wrap(task, '  '))]);
  show(['', ...style.wrap(style.prose(words.next))]);
}

function narrator(language: Language) {
  const { speakers } = demoWords[language];
  const style = styleOf();
  const margin = widest(Object.values(speakers)) + 2;
  const show = (lines: string[]) => console.log(lines.join('\n'));
  const under = (lines: string[]) => lines.flatMap((line) => style.wrap(line, ' '.repeat(margin + 2)));
  return {
    style,
    show,
    say(speaker: 'user' | 'agent', text: string, ...rest: string[]): void {
      show([...style.wrap(text, style.paint('quiet', pad(speakers[speaker], margin))), ...under(rest)]);
    },
    /** odd's answer, which ends a beat. */
    rule(mark: Mark, [first = '', ...rest]: string[]): void {
      const lead = `${style.paint('strong', pad(speakers.odd, margin))}${style.mark(mark)} `;
      show([...style.wrap(style.mark(mark, first), lead), ...under(rest.map(style.prose)), '']);
    },
  };
}
