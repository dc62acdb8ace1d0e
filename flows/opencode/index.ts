import { en } from './en.ts';
import { es } from './es.ts';

export const opencodeWords = { en, es };
