// A profile may define the session's provider, but the app server takes no --profile. So it is given those settings.
import fs from 'node:fs';
import path from 'node:path';
import { unlessMissing } from '../../common/errors.ts';
import { namesOf, readToml } from '../../settings/toml.ts';
import { codexHome } from './home.ts';

const PROFILE = /\s(?:--profile[= ]|-p[= ]?)([\w.-]+)/g;
const OF_PROVIDER = /^(model_providers|\w+_base_url)$/;
const PROVIDER_OPTION = /\s(?:--config[= ]|-c[= ]?)(model_providers\b|\w+_base_url)/;

/** The provider's settings from the profile that a command line names, by their dotted keys. */
export function profileSettings(commandLine: string): Record<string, unknown> {
  // The line also holds the prompt, whose `mkdir -p src` names no profile.
  const files = [...commandLine.matchAll(PROFILE)].map(([, name]) => path.join(codexHome(), `${name}.config.toml`));
  const [text = ''] = files.flatMap((file) => unlessMissing(() => fs.readFileSync(file, 'utf8')) ?? []);
  const toml = readToml(text);
  const entries = toml.ok ? toml.entries.filter(({ key }) => OF_PROVIDER.test(key[0]?.name ?? '')) : [];
  return Object.fromEntries(entries.map(({ key, value }) => [namesOf(key).join('.'), value]));
}

/** `ps` loses the quoting of such an option. Without it, the question could go to another provider than the session's. */
export function providerOptionIn(commandLine: string): string | undefined {
  return PROVIDER_OPTION.exec(commandLine)?.[0].trim();
}
