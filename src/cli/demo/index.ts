import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Command } from 'commander';
import { demoWords } from '../../../flows/cli/demo.ts';
import type { Language } from '../../common/language.ts';
import { findProgram, ownScript } from '../../hosts/install/place.ts';
import { SETTINGS_FILE } from '../../settings/schema.ts';
import { describe } from '../describe.ts';
import { play } from './story.ts';

export function define(command: Command, language: Language): void {
  describe(command, demoWords[language].help, language).action(async () => {
    if (!findProgram('npm')) throw new Error(demoWords[language].needsNpm);
    const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'odd-demo-'));
    try {
      await play(setStage(scratch, language), language);
    } finally {
      fs.rmSync(scratch, { recursive: true, force: true });
    }
  });
}

/** Copies the sample project, and keeps this process and npm away from the user's own state and settings. */
function setStage(scratch: string, language: Language): string {
  const project = path.join(scratch, 'shop');
  fs.cpSync(path.join(ownScript(), '..', '..', 'fixtures', 'demo'), project, { recursive: true });
  fs.writeFileSync(path.join(project, SETTINGS_FILE), `[flows]\nlanguage = "${language}"\n`);
  Object.assign(process.env, {
    XDG_STATE_HOME: scratch,
    XDG_CONFIG_HOME: scratch,
    ODD_OFF: '',
    npm_config_cache: scratch,
    npm_config_loglevel: 'silent',
    npm_config_update_notifier: 'false',
  });
  return project;
}
