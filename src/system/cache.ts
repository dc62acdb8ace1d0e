// Small values in the state folder. Each is stored twice, so a torn or garbled one is known, and is simply absent.
// In a cold process, comparing two copies is far quicker than any checksum.
import fs from 'node:fs';
import type { Values } from '../ports.ts';
import { onceFree } from './held.ts';
import { statePath, withStateFile } from './home.ts';

const { O_CREAT, O_RDONLY, O_TRUNC, O_WRONLY } = fs.constants;

/** Values that can be thrown away. One is only returned to the `edition` that stored it. */
export function cache<Value>(name: string, edition = ''): Values<Value> {
  const fileOf = (key: string) => statePath('cache', `${name}\n${key}`);
  return {
    get: (key) => quietly(() => readValue(fileOf(key), edition)),
    set: (key, value) => quietly(() => writeValue(fileOf(key), edition, value)),
    delete: (key) => quietly(() => fs.rmSync(fileOf(key), { force: true })),
  };
}

/** Values that nothing could work out again. A reader meets the old one or the new one, and a failed write throws. */
export function notes<Value>(name: string): Values<Value> {
  const fileOf = (key: string) => statePath('notes', `${name}\n${key}`);
  return {
    get: (key) => quietly(() => onceFree(key, () => readValue(fileOf(key), ''))),
    set(key, value) {
      const file = fileOf(key);
      const draft = `${file}.${process.pid}`;
      try {
        writeValue(draft, '', value);
        onceFree(file, () => fs.renameSync(draft, file));
      } catch (error) {
        quietly(() => fs.rmSync(draft, { force: true }));
        throw error;
      }
    },
    delete: (key) => onceFree(fileOf(key), () => fs.rmSync(fileOf(key), { force: true })),
  };
}

function readValue<Value>(file: string, edition: string): Value | undefined {
  const [storedBy, json = '', copy] = withStateFile(file, O_RDONLY, (fd) => fs.readFileSync(fd, 'utf8')).split('\n');
  return storedBy === edition && json === copy ? (JSON.parse(json) as Value) : undefined;
}

function writeValue(file: string, edition: string, value: unknown): void {
  const json = JSON.stringify(value);
  withStateFile(file, O_WRONLY | O_CREAT | O_TRUNC, (fd) => fs.writeFileSync(fd, `${edition}\n${json}\n${json}\n`));
}

/** If the whole folder is at fault, the journal beside it says so. */
function quietly<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}
