// A person's editor: adds a line to a file and saves, over and over, and prints each line that it has saved.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const [file, way, longestPause] = process.argv.slice(2);

const SAVES = {
  appending: (line) => fs.appendFileSync(file, line),
  'in place': (line) => fs.writeFileSync(file, fs.readFileSync(file) + line),
  'by rename'(line) {
    fs.writeFileSync(`${file}.tmp`, fs.readFileSync(file) + line, { flush: true });
    fs.renameSync(`${file}.tmp`, file);
  },
};

let isOpen = true;
process.stdin.resume().on('end', () => {
  isOpen = false;
});
for (let save = 0; isOpen; save++) {
  const line = `My note ${save}.\n`;
  SAVES[way](line);
  fs.writeSync(1, line);
  await sleep(longestPause * (0.1 + 0.9 * Math.random()));
}
