import { hideCredentials as hideSecrets } from '../../shell/secrets.ts';

export const hideCredentials = (text: string) => hideSecrets(text);

export function namesSecret(name: string): boolean {
  return /key|token|secret|password/i.test(name);
}

export function hideInArguments(argv: string[]): string[] {
  return argv.map((word, index) => {
    const flag = argv[index - 1] ?? '';
    return (flag.startsWith('-') && namesSecret(flag)) || /(key|token|secret|password)"?[=:]/i.test(word)
      ? '***'
      : word;
  });
}
