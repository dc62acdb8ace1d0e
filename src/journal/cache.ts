// Values that can be thrown away. Each is sealed with a checksum, so a torn or garbled one is simply absent.
import fs from 'node:fs';
import { digest } from '../digest.ts';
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
        const [seal, json = ''] = stored.split('\n');
        return seal === digest(edition + json) ? (JSON.parse(json) as Value) : undefined;
      }),
    set: (key, value) =>
      quietly(() => {
        const json = JSON.stringify(value);
        const sealed = `${digest(edition + json)}\n${json}\n`;
        withStateFile(fileOf(key), O_WRONLY | O_CREAT | O_TRUNC, (fd) => fs.writeFileSync(fd, sealed));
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
