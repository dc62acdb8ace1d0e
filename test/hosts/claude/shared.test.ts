import { playScenarios } from '../scenarios.ts';
import { claude } from './driver.ts';

playScenarios(claude);
