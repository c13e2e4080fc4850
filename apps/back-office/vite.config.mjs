import { appPreset } from '../../tools/vite/app-preset.mjs';

export default appPreset({
  name: 'back-office',
  port: process.env.BACK_OFFICE_PORT ?? 4300,
  apiPort: process.env.API_BACK_OFFICE_PORT ?? 4301,
});
