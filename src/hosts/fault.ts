import * as z from 'zod/mini';
import { localeLanguage } from '../common/language.ts';
import { messageOf, oneLine, shorten } from '../common/text.ts';

const CAUSE_LENGTH = 300;

/** Loaded on demand: a hook that goes well has nothing of its own to say. */
export async function hostWords() {
  const { hostsWords } = await import('../../flows/hosts/common.ts');
  return hostsWords[localeLanguage(process.env)];
}

/** For the user, when a payload could not be read or translated. */
export async function faultNotice(error: unknown): Promise<string> {
  const words = await hostWords();
  return error instanceof z.core.$ZodError
    ? words.badFields(error.issues.map((issue) => issue.path.join('.') || '*'))
    : words.fault(shorten(oneLine(messageOf(error)), CAUSE_LENGTH));
}
