import { vitestPreset } from '../tools/vite/vitest-preset.mjs';

export default vitestPreset({ environment: 'jsdom' });
