/* One browser for all the tests of a process, since starting it costs more than most of them. */
import { join } from 'node:path';
import { after } from 'node:test';
import { Bench, ROOT } from './bench.js';

export const CROSSROADS = join(ROOT, 'examples/crossroads.yaml');
export const bench = await Bench.start();
after(() => bench.stop());
