import { vitestPreset } from '../../tools/vite/vitest-preset.mjs';

export default vitestPreset({
  globalSetup: './test/support/global-setup.ts',
  // Far from Baghdad, so that a day cut in the machine's zone fails a test.
  env: { TZ: 'Pacific/Auckland' },
});
