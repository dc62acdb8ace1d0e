import { playScenarios } from '../scenarios.ts';
import { gemini } from './driver.ts';

playScenarios(gemini);
