import { playScenarios } from '../scenarios.ts';
import { opencodeWith } from './driver.ts';

playScenarios(opencodeWith());
