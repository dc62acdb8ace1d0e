import type { Language } from '../common/language.ts';
import { findRoot } from '../project/root.ts';
import { loadSettings } from '../settings/load.ts';

/** The user's language in a folder, for what is said outside any session. */
export function languageAt(cwd: string): Language {
  return loadSettings(findRoot(cwd).root, process.env).settings.language;
}
