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
