import { appPreset } from '../../tools/vite/app-preset.mjs';

export default appPreset({
  name: 'merchant',
  port: process.env.MERCHANT_PORT ?? 4200,
  apiPort: process.env.API_MERCHANT_PORT ?? 4201,
});
