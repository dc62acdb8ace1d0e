export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language of the locale, by POSIX's order of precedence. Windows sets none of those variables. */
export function localeLanguage(env: Record<string, string | undefined>): Language {
  const ofWindows = () => (env.SYSTEMROOT ? new Intl.PluralRules().resolvedOptions().locale : '');
  return /^es(?![a-z])/i.test(env.LC_ALL || env.LC_MESSAGES || env.LANG || ofWindows()) ? 'es' : 'en';
}
