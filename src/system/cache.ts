// Values that can be thrown away. Each is stored twice, so a torn or garbled one is known, and is simply absent.
// In a cold process, comparing two copies is far quicker than any checksum.
import fs from 'node:fs';
import { statePath, withStateFile } from './home.ts';

const { O_CREAT, O_RDONLY, O_TRUNC, O_WRONLY } = fs.constants;

export interface Cache<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  delete(key: string): void;
}

/** A value is only returned to the `edition` that stored it. */
export function cache<Value>(name: string, edition = ''): Cache<Value> {
  const fileOf = (key: string) => statePath('cache', `${name}\n${key}`);
  return {
    get: (key) =>
      quietly(() => {
        const stored = withStateFile(fileOf(key), O_RDONLY, (fd) => fs.readFileSync(fd, 'utf8'));
        const [storedBy, json = '', copy] = stored.split('\n');
        return storedBy === edition && json === copy ? (JSON.parse(json) as Value) : undefined;
      }),
    set: (key, value) =>
      quietly(() => {
        const json = JSON.stringify(value);
        withStateFile(fileOf(key), O_WRONLY | O_CREAT | O_TRUNC, (fd) =>
          fs.writeFileSync(fd, `${edition}\n${json}\n${json}\n`),
        );
      }),
    delete: (key) => quietly(() => fs.rmSync(fileOf(key), { force: true })),
  };
}

/** A cache that fails costs only time. If the whole folder is at fault, the journal beside it says so. */
function quietly<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}
