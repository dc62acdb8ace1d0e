import { en } from './en.ts';
import { es } from './es.ts';

export const documentWords = { en, es };
