import { en } from './en.ts';
import { es } from './es.ts';

export type SettingsWords = typeof en;
export const settingsWords = { en, es };
