import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { localeFiles } from '../tools/vite/locale-files.mjs';
import { workspaceAliases } from '../tools/vite/workspace-aliases.mjs';

export default defineConfig({
  plugins: [react(), localeFiles()],
  resolve: { alias: workspaceAliases },
});
