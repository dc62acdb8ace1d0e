import { en } from './en.ts';
import { es } from './es.ts';

export const codexWords = { en, es };
