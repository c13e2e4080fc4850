import { availableParallelism } from 'node:os';
import { vitestPreset } from '../../tools/vite/vitest-preset.mjs';

export default vitestPreset({
  globalSetup: './test/support/global-setup.ts',
  // Each file has its own server and database, so files can share a process and its imports.
  isolate: false,
  maxWorkers: Math.min(availableParallelism(), 4),
  // Far from Baghdad, so that a day cut in the machine's zone fails a test.
  env: { TZ: 'Pacific/Auckland' },
});
