// A person saves about as often as odd writes, in each way that editors do, while the agent adds tasks.
import { spawn } from 'node:child_process';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { newScene } from '../scene.mjs';

const EDITOR = path.join(import.meta.dirname, '..', 'editor.mjs');
/** The editor's longest pause, in writes of ours. One that never paused for a whole write would let none through. */
const LONGEST_PAUSE = 6;
const TASKS_A_DOCUMENT = 30;

export async function play(run) {
  for (const way of ['appending', 'in place', 'by rename']) {
    for (let tasks = 0; tasks < run.trials; tasks += TASKS_A_DOCUMENT) await editTogether(way, run);
  }
}

async function editTogether(way, { count, promise }) {
  const scene = newScene();
  await scene.agent.prompt();
  const longestPause = LONGEST_PAUSE * (await quickestWrite(scene));
  const editor = spawn(process.execPath, [EDITOR, scene.document, way, longestPause], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  await new Promise((resolve) => editor.stdout.once('readable', resolve));
  const added = [];
  for (let at = 0; at < TASKS_A_DOCUMENT; at++) {
    if ((await scene.agent.add(`make ${at}`)).ok) added.push(` make ${at}\n`);
  }
  editor.stdin.end();
  const saves = (await text(editor.stdout)).split(/(?<=\n)/);

  const document = scene.read();
  const times = (line) => document.split(line).length - 1;
  for (const line of saves) promise(`a save ${way} stays`, times(line) === 1, line);
  // An editor that writes back all that it read undoes what we wrote in between, and nobody could stop it.
  const fewest = way === 'appending' ? 1 : 0;
  for (const line of added) promise('a task is added once', times(line) >= fewest && times(line) <= 1, line);
  promise('most writes get through', added.length > TASKS_A_DOCUMENT / 2, added.length);
  count(`saves ${way}`, saves.length);
  count('document writes acknowledged', added.length);
  scene.remove();
}

async function quickestWrite({ agent }) {
  const times = [];
  for (let at = 0; at < 5; at++) {
    const began = performance.now();
    await agent.add(`warm up ${at}`);
    times.push(performance.now() - began);
  }
  return Math.min(...times);
}
