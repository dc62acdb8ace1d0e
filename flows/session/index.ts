import { en } from './en.ts';
import { es } from './es.ts';

export const sessionWords = { en, es };
