import fs from 'node:fs';
import { doctorWords } from '../../../flows/cli/doctor.ts';
import type { Place, Scope } from '../../hosts/host.ts';
import { withTilde } from '../../hosts/install/place.ts';
import { hostNamed } from '../../hosts/list.ts';
import type { Mark } from '../../reports/marks.ts';
import { remark } from '../views/parts.ts';
import type { Style } from '../views/style.ts';
import type { Finding } from './finding.ts';

const MARKS: Record<Finding['status'], Mark> = { ok: 'done', note: 'plain', warning: 'warning', fault: 'failed' };

export function findingsView(findings: Finding[], style: Style, indent = ''): string[] {
  return findings.flatMap(({ status, message, cure }) => [
    ...remark(MARKS[status], message, style, indent),
    ...(cure ? remark('next', cure, style, `${indent}  `) : []),
  ]);
}

export function sectionView(title: string, findings: Finding[], style: Style): string[] {
  return [style.paint('strong', title), ...findingsView(findings, style, '  ')];
}

/** Every setup on this machine, a line for each project. */
export function setupsView(
  setups: { host: string; scope: Scope; folder: string | null }[],
  place: Place,
  style: Style,
) {
  const words = doctorWords[place.language].setups;
  const agents = new Map<string, string[]>();
  for (const { host, scope, folder } of setups) {
    const name = folder ? withTilde(folder) : words.global;
    const where = [
      name,
      ...(scope === 'shared' ? [words.shared] : []),
      ...(folder && !fs.existsSync(folder) ? [words.gone] : []),
    ].join(' ');
    agents.set(where, [...(agents.get(where) ?? []), hostNamed(host)?.title ?? host]);
  }
  const lines = [...agents].flatMap(([where, titles]) =>
    remark('plain', `${where}: ${titles.join(', ')}`, style, '  '),
  );
  return lines.length > 0 ? [style.paint('strong', words.title), ...lines] : [];
}
