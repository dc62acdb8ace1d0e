import { playScenarios } from '../scenarios.ts';
import { copilot } from './driver.ts';

playScenarios(copilot);
