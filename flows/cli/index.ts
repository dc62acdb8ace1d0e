import { en } from './en.ts';
import { es } from './es.ts';

export const cliWords = { en, es };
