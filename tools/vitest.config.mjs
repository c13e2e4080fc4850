import { vitestPreset } from './vite/vitest-preset.mjs';

export default vitestPreset();
