import { build } from 'esbuild';
import { bundleOptions } from './bundle-options.mjs';

await build(bundleOptions);
