import { availableParallelism } from 'node:os';
import { BaseSequencer } from 'vitest/node';
import { vitestPreset } from '../../tools/vite/vitest-preset.mjs';

const SLOWEST = /(access|demo-command|demo-data)\.test\.ts$/;

/** The slowest files start first, so that none is left to run alone at the end. */
class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(SLOWEST.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}

export default vitestPreset({
  globalSetup: './test/support/global-setup.ts',
  // Each file has its own server and database, so files can share a process and its imports.
  isolate: false,
  // One more than there are cores, since many tests wait for a job or a time-out.
  maxWorkers: Math.min(availableParallelism() + 1, 4),
  sequence: { sequencer: SlowestFirst },
  // Far from Baghdad, so that a day cut in the machine's zone fails a test.
  env: { TZ: 'Pacific/Auckland' },
});
