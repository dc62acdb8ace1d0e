#!/usr/bin/env node
// Stands in for Claude Code under `odd run`. It notes how it was started, and plays the steps in ~/script.
import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';

const { HOME } = process.env;
const { odd, launches } = JSON.parse(fs.readFileSync(`${HOME}/script`, 'utf8'));
const args = process.argv.slice(2);
const prompt = fs.readFileSync(0, 'utf8');
const resume = args.includes('--resume') ? args[args.indexOf('--resume') + 1] : undefined;
fs.appendFileSync(`${HOME}/launched`, `${JSON.stringify({ at: Date.now(), args, prompt, resume })}\n`);
const earlier = fs.readFileSync(`${HOME}/launched`, 'utf8').trim().split('\n').length - 1;

const session = resume ?? `session-${earlier}`;
function hook(host, payload) {
  const input = JSON.stringify({ session, session_id: session, cwd: process.cwd(), ...payload });
  execFileSync(process.execPath, [odd, 'hook', host], { input, env: { ...process.env, ODD_SCOPE: 'user' } });
}

hook('claude', { hook_event_name: 'UserPromptSubmit', prompt });
for (const step of launches[earlier] ?? launches.at(-1)) {
  if (step.event) hook('generic', step);
  if (step.shell) execSync(step.shell);
  if (step.hang) setInterval(() => {}, 1000);
  if (step.fail) {
    console.log(step.fail);
    process.exitCode = 1;
  }
}
