export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language of the locale, by POSIX's order of precedence. */
export function localeLanguage(env: Record<string, string | undefined>): Language {
  return /^es(?![a-z])/i.test(env.LC_ALL || env.LC_MESSAGES || env.LANG || '') ? 'es' : 'en';
}
