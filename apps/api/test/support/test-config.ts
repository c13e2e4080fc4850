import { fileURLToPath } from 'node:url';
import { loadConfig } from '../../src/platform/config';

export const DIST_DIR = fileURLToPath(new URL('../../../../dist', import.meta.url));

/** Any free ports, callers' addresses as the test client gives them, and a prompt stop. */
export const TEST_SETTINGS = {
  MERCHANT_PORT: '0',
  BACK_OFFICE_PORT: '0',
  TRUST_PROXY: '1',
  SHUTDOWN_NOTICE_SECONDS: '0',
};

export const testConfig = (settings) =>
  loadConfig('demo', { ...TEST_SETTINGS, ...settings }, DIST_DIR);
