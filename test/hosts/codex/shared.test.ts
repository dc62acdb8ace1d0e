import { describe } from 'vitest';
import { playBasic, playEvidence, playGoal, playScenarios } from '../scenarios.ts';
import { codex, codexInCodeMode } from './driver.ts';

describe('with plain tools', () => playScenarios(codex));

// Only calls and the auditor's tools differ there.
describe('in code mode', () => {
  playBasic(codexInCodeMode, { record: false });
  playEvidence(codexInCodeMode);
  playGoal(codexInCodeMode);
});
