import { mergeConfig } from 'vite';
import { fromRoot } from '../../tools/setup/run.mjs';
import { appPreset } from '../../tools/vite/app-preset.mjs';

const portal = appPreset({
  name: 'merchant',
  port: process.env.MERCHANT_PORT ?? 4200,
  apiPort: process.env.API_MERCHANT_PORT ?? 4201,
});

const payerPages = {
  // Builds each environment in turn, into the same folder.
  builder: {},
  environments: {
    client: {},
    // Apart from the portal: a chunk that they shared would hold whatever either of them needs.
    payer: {
      consumer: 'client',
      build: {
        emptyOutDir: false,
        copyPublicDir: false,
        rolldownOptions: { input: fromRoot('apps/merchant/pay/index.html') },
      },
    },
  },
};

// In development, one server finds both pages by itself.
export default (env) => mergeConfig(portal(env), env.command === 'build' ? payerPages : {});
