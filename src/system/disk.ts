// The ports on this machine. What a hook does not always need is loaded when it is first asked for.
import fs from 'node:fs';
import path from 'node:path';
import { BUILD } from '../common/build.ts';
import { unlessMissing } from '../common/errors.ts';
import type { Clock, Ports, Store, Workspace } from '../ports.ts';
import { cache, notes } from './cache.ts';
import { elapsed } from './clock.ts';
import { contentDigest, linksOn, readFile, realPath, stampOf, statsOf } from './files.ts';
import { configHome, pruneState } from './home.ts';
import { everyJournal, openJournal } from './journal.ts';
import { linesFrom } from './lines.ts';
import { processExists, withLock } from './lock.ts';
import { saveFile } from './save.ts';

const store: Store = {
  journal: openJournal,
  journals: everyJournal,
  notes,
  cache: (name) => cache(name, BUILD),
  withLock,
  prune: pruneState,
};

const workspace: Workspace = {
  realPath,
  linksOn,
  exists: fs.existsSync,
  stamp: stampOf,
  info(file) {
    const stats = statsOf(file);
    return stats?.isFile() ? { size: stats.size, modified: stats.mtimeMs, changed: stats.ctimeMs } : undefined;
  },
  contentDigest,
  read: readFile,
  linesFrom(file, offset) {
    const fd = fs.openSync(file, 'r');
    try {
      return linesFrom(fd, offset);
    } finally {
      fs.closeSync(fd);
    }
  },
  list: (folder) => unlessMissing(() => fs.readdirSync(folder)) ?? [],
  async glob(cwd, globs) {
    const { globSync } = await import('tinyglobby');
    const found = globSync(globs, { cwd, expandDirectories: false, ignore: ['**/node_modules'] });
    return found.map((file) => path.resolve(cwd, file));
  },
  save: saveFile,
  userSettingsFile: () => path.join(configHome(), 'config.toml'),
  git: async () => (await import('./git.ts')).git,
  isRunning: processExists,
  run: async (argv, options) => (await import('./programs.ts')).runProgram(argv, options),
  notify: async (notification, command) => (await import('./notify.ts')).sendNotification(notification, command),
};

const clock: Clock = {
  now: () => Date.now(),
  elapsed,
  sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
};

/** With no host. An adapter adds its own: `{ ...disk, host }`. */
export const disk: Ports = { store, workspace, clock, env: process.env, host: {} };
