// A session with a goal and some evidence has one of its files cut short or garbled. New processes then carry on.
import fs from 'node:fs';
import { newScene } from '../scene.mjs';

const TURNS = 6;

/** Each returns how many records it spoilt, and the text that is gone. */
const HARMS = {
  'session records garbled': (scene, below) => garbleRecord(scene.stateFiles('sessions')[0], below),
  'session records garbled, and the caches gone'(scene, below) {
    for (const file of scene.stateFiles('cache')) fs.rmSync(file);
    return garbleRecord(scene.stateFiles('sessions')[0], below, /"type":"(prompt|decision)"/);
  },
  'project records garbled': (scene, below) => garbleRecord(scene.stateFiles('projects')[0], below),
  'session journals cut short'(scene, below) {
    const [file] = scene.stateFiles('sessions');
    const bytes = fs.readFileSync(file);
    const length = below(bytes.length);
    fs.truncateSync(file, length);
    const [start, end] = [bytes.lastIndexOf('\n', length), bytes.indexOf('\n', length)];
    return { spoilt: Number(length > start + 1 && length < end), gone: bytes.toString('utf8', start) };
  },
  'sets of caches and notes cut short or garbled'(scene, below) {
    for (const file of ['cache', 'notes'].flatMap(scene.stateFiles)) {
      const bytes = fs.readFileSync(file);
      const at = below(bytes.length);
      fs.writeFileSync(file, below(2) ? bytes.subarray(0, at) : bytes.fill(below(256), at, at + 1));
    }
    return { spoilt: 0, gone: '' };
  },
};

function garbleRecord(file, below, kind = /./) {
  const lines = fs.readFileSync(file, 'utf8').split('\n');
  const candidates = [...lines.keys()].filter((at) => kind.test(lines[at]));
  const at = candidates[below(candidates.length)];
  const [gone, from] = [lines[at], below(lines[at].length)];
  // Zeroes are what a crash leaves in a block that never reached the disk.
  lines[at] = gone.slice(0, from) + gone.slice(from).replace(/./g, below(2) ? '\0' : '#');
  fs.writeFileSync(file, lines.join('\n'));
  return { spoilt: 1, gone };
}

export async function play({ trials, below, count, promise }) {
  for (let trial = 0; trial < trials; trial++) {
    const [name, harm] = Object.entries(HARMS)[trial % Object.keys(HARMS).length];
    const commands = Array.from({ length: TURNS }, (_, turn) => `make part${turn}`);
    const scene = newScene({ tasks: commands });
    await scene.agent.prompt('goal: finish plan.md');
    for (const command of commands) {
      await scene.agent.run(command);
      await scene.agent.end();
    }
    const before = scene.read();
    const { spoilt, gone } = harm(scene, below);
    const detail = (seen) => ({ name, seen, gone });

    const { cold } = scene;
    const replies = [await cold.prompt()];
    promise('the document is untouched', scene.read() === before, detail());
    const turn = below(TURNS);
    const cited = await cold.cite(`T${turn + 1}`, commands[turn]);
    const expected = gone.includes(`"${commands[turn]}"`) ? 'unknown_call' : undefined;
    promise('a call counts unless its own record is gone', cited.code === expected, detail(cited));

    const { goal } = cold.status();
    const left = TURNS - (gone.match(/"type":"decision"/g)?.length ?? 0);
    const goalHolds = gone.includes('"goal_start"') ? goal === null : goal?.continuations === left;
    promise('the goal loses only what those records held', goalHolds, detail(goal));

    replies.push(await cold.end(), await cold.prompt());
    const notices = replies.filter(({ notice }) => notice?.includes('damaged'));
    promise('a damaged record is told once', notices.length === spoilt, detail(replies.map(({ notice }) => notice)));
    promise('the turn ends as usual', replies[1].outcome !== 'error', detail(replies[1]));
    count(name);
    scene.remove();
  }
}
