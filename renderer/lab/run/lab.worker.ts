import { expose } from 'comlink';
import { Runner } from '../../../analysis/lab.ts';

expose(new Runner());
