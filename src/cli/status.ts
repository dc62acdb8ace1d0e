import type { Command } from 'commander';
import type { Language } from '../language.ts';
import { statusOf } from '../runtime/status.ts';

export function define(command: Command, _language: Language): void {
  command
    .option('--json')
    .option('--session <id>')
    .action(async ({ session }: { session?: string }) => {
      console.log(JSON.stringify(await statusOf(process.cwd(), session)));
    });
}
