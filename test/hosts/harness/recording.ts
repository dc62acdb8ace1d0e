import fs from 'node:fs';
import path from 'node:path';
import type { Driver } from './driver.ts';
import { BUILT_ODD, type Sandbox } from './sandbox.ts';

/** Stands for the sandbox's folder in a recording. */
export const NEUTRAL = '/sandbox';

export function recordingOf(host: string) {
  return path.join(import.meta.dirname, '..', '..', '..', 'fixtures', 'payloads', host, 'basic.jsonl');
}

/**
 * Has `odd init` register a tap, and returns the function that saves what passed through it.
 * A row is `{hook: payload}`, `{mcp: params}` or `{file, text}`: what a transcript gained before the next hook.
 */
export function startRecording(driver: Driver, sandbox: Sandbox) {
  const log = path.join(sandbox.base, 'payloads.jsonl');
  const [tap, ...args] = [path.join(import.meta.dirname, 'tap.cjs'), BUILT_ODD, log].map((file) =>
    JSON.stringify(file),
  );
  sandbox.script = path.join(sandbox.base, 'odd.cjs');
  fs.copyFileSync(path.join(path.dirname(BUILT_ODD), 'starter.cjs'), path.join(sandbox.base, 'starter.cjs'));
  sandbox.write(sandbox.script, `require(${tap})(${args.join(', ')});\n`);

  return () => {
    const rows = sandbox
      .read(log)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const offsets = new Map<string, number>();
    const growth = (file: string, size: number) => {
      const added = fs.readFileSync(file).toString('utf8', offsets.get(file), size);
      offsets.set(file, size);
      const kept = added.split('\n').filter(driver.keepsLine);
      return kept.length > 0 ? [{ file, text: `${kept.join('\n')}\n` }] : [];
    };
    const text = rows
      .flatMap(({ written, ...row }) => [
        ...(driver.keepsLine && written ? growth(row.hook.transcript_path, written) : []),
        row,
      ])
      .map((row) => `${JSON.stringify(row)}\n`)
      .join('');
    // Hosts also name folders after a path, with dashes for its other characters.
    const dashed = (folder: string) => folder.replace(/[^a-z0-9]/gi, '-');
    sandbox.write(
      recordingOf(driver.host),
      text.replaceAll(sandbox.base, NEUTRAL).replaceAll(dashed(sandbox.base), dashed(NEUTRAL)),
    );
  };
}
