import { defineConfig } from 'vitest/config';
import { workspaceAliases } from './workspace-aliases.mjs';

/** @param {import('vitest/config').ViteUserConfig['test']} [test] */
export function vitestPreset(test = {}) {
  return defineConfig({
    resolve: { alias: workspaceAliases },
    // Generous limits: they catch a hang, and must not fail a busy machine.
    test: { testTimeout: 120_000, hookTimeout: 120_000, slowTestThreshold: 10_000, ...test },
  });
}
