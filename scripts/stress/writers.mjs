import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import readline from 'node:readline';

/** Starts writer.mjs, and resolves when it has loaded and waits for `go`. */
export async function startWriter(options) {
  const script = path.join(import.meta.dirname, 'writer.mjs');
  const child = spawn(process.execPath, [script, JSON.stringify(options)], { stdio: ['pipe', 'pipe', 'inherit'] });
  const ended = once(child, 'close');
  const said = [];
  const lines = readline.createInterface({ input: child.stdout }).on('line', (line) => said.push(JSON.parse(line)));
  const until = async (kind) => {
    while (!said.some((each) => each.kind === kind || each.kind === 'failed')) await once(lines, 'line');
  };
  await until('ready');
  return { said, until, ended, go: () => child.stdin.end(), kill: () => child.kill('SIGKILL') };
}

export const textsOf = (said, kind) => said.filter((each) => each.kind === kind).map(({ text }) => text);

/** Lets writers loose together on one document and one session, and checks every write that they saw acknowledged. */
export async function race(scene, options, { count, promise }) {
  const start = (each, at) => startWriter({ project: scene.project, name: `w${at}`, closes: true, ...each });
  const writers = await Promise.all(options.map(start));
  for (const writer of writers) writer.go();
  for (const writer of writers) promise('a writer finishes', (await writer.ended)[0] === 0);

  const said = writers.flatMap((writer) => writer.said);
  const { tasks } = scene.agent.status().features[0];
  const tasksWith = (text) => tasks.filter((task) => task.text === text);
  const failures = said.filter(({ kind }) => kind === 'failed');
  for (const { text, reply } of failures) {
    // On an overloaded machine a write may run out of time. That is a refusal, and no loss.
    promise('only time refuses a write', /is locked|took more than|too long to parse/.test(reply.text), reply);
    const added = textsOf(said, 'added').filter((each) => each === text);
    const left = tasksWith(text).filter(({ state }) => state === 'open');
    promise('a refusal changes nothing', left.length === added.length, text);
  }
  promise('most writes get through', failures.length < textsOf(said, 'added').length, failures.length);
  for (const text of scene.unrecorded(textsOf(said, 'ran'))) promise('a call is recorded once', false, text);
  for (const text of textsOf(said, 'added')) promise('a task is added once', tasksWith(text).length === 1, text);
  for (const text of textsOf(said, 'closed')) promise('a tick stays', tasksWith(text)[0]?.state === 'done', text);

  const [ids, calls] = [tasks.map(({ id }) => id), scene.read().match(/\[call: c\d+\]/g) ?? []];
  promise('ids and call numbers are unique', new Set([...ids, ...calls]).size === ids.length + calls.length);
  count('writers', writers.length);
  count('calls acknowledged', textsOf(said, 'ran').length);
  count('document writes acknowledged', textsOf(said, 'added').length + textsOf(said, 'closed').length);
  count('writes refused after waiting too long', failures.length);
}
