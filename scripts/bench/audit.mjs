// `odd audit` on 200 MB of transcripts, and on a tenth of that. Alone: node scripts/bench/audit.mjs [MEGABYTES]
import fs from 'node:fs';
import path from 'node:path';
import { home, node, ODD } from './stage.mjs';
import { writeTranscripts } from './transcripts.mjs';

const ROUNDS = 3;
const MEGABYTES = Number(process.argv[2]) || 200;

const PARSE = `for (const file of JSON.parse(fs.readFileSync(0)))
  for (const line of fs.readFileSync(file, 'utf8').split('\\n')) if (line) JSON.parse(line);`;
const PEAK = path.join(home, 'audit-peak');
const NOTE_PEAK = `${PEAK}.cjs`;
// Linux's own figure, where there is one: the other starts from the parent's.
fs.writeFileSync(
  NOTE_PEAK,
  `const fs = require('fs');
  const status = () => (fs.existsSync('/proc/self/status') ? fs.readFileSync('/proc/self/status', 'utf8') : '');
  const peak = () => /VmHWM:\\s*(\\d+)/.exec(status())?.[1] ?? process.resourceUsage().maxRSS;
  process.on('exit', () => fs.writeFileSync(${JSON.stringify(PEAK)}, String(peak())));`,
);

function seconds(work) {
  const began = performance.now();
  work();
  return (performance.now() - began) / 1000;
}

/** Returns the function that takes one sample. */
function sampler(megabytes) {
  const HOME = path.join(home, `audit-${megabytes}`);
  const project = path.join(HOME, 'project');
  fs.mkdirSync(project, { recursive: true });
  const { files, turns } = writeTranscripts(HOME, project, megabytes * 1e6);
  const everyTurn = new RegExp(`"turns": ?${turns},`);
  return () => {
    process.chdir(project);
    const parse = seconds(() => node(['-e', PARSE], files));
    const audit = seconds(() => node(['--require', NOTE_PEAK, ODD, 'audit', '--json'], {}, everyTurn, { HOME }));
    process.chdir(import.meta.dirname);
    return { parse, audit, megabytes: (Number(fs.readFileSync(PEAK, 'utf8')) * 1024) / 1e6 };
  };
}

console.error(`Measuring odd audit, ${ROUNDS} rounds…`);
const samplers = [MEGABYTES, MEGABYTES / 10].map(sampler);
const rounds = Array.from({ length: ROUNDS }, () => samplers.map((sample) => sample()));
const [whole, tenth] = samplers.map(
  (_, size) => (name) => rounds.map((round) => round[size][name]).sort((a, b) => a - b)[ROUNDS >> 1],
);

const [time, memory] = [`${whole('audit').toFixed(1)} s`, `${whole('megabytes').toFixed(0)} MB`];
for (const [title, figure, ratio, target] of [
  [`odd audit: ${MEGABYTES} MB, against parsing it`, time, whole('audit') / whole('parse'), 3],
  ['the same, against a tenth as much', time, whole('audit') / tenth('audit'), 11],
  ['peak memory: that audit, against 300 MB', memory, whole('megabytes') / 300, 1],
  ['the same, against a tenth as much', memory, whole('megabytes') / tenth('megabytes'), 1.25],
]) {
  const figures = `${figure.padStart(9)} ${ratio.toFixed(2).padStart(7)} ×   at most ${`${target}`.padEnd(5)}`;
  console.log(`${title.padEnd(46)}${figures} ${ratio <= target ? 'holds' : 'MISSED'}`);
  if (!(ratio <= target)) process.exitCode = 1;
}
