import { describe } from 'vitest';
import { playScenarios } from '../scenarios.ts';
import { codex, codexInCodeMode } from './driver.ts';

describe('with plain tools', () => playScenarios(codex));
describe('in code mode', () => playScenarios(codexInCodeMode));
