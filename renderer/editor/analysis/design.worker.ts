import { expose } from 'comlink';
import { DESIGN_TASKS } from './design-tasks.ts';

expose(DESIGN_TASKS);
