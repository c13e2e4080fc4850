import arCommon from './ar/common.json' with { type: 'json' };
import arPayer from './ar/payer.json' with { type: 'json' };
import enCommon from './en/common.json' with { type: 'json' };
import enPayer from './en/payer.json' with { type: 'json' };

/** The few texts of the payer's pages, bundled with them so that they can speak when offline. */
export const payerResources = {
  en: { translation: { common: enCommon, payer: enPayer } },
  ar: { translation: { common: arCommon, payer: arPayer } },
};
