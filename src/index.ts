export type { Event, Reply } from './events.ts';
