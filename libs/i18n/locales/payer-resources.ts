import arCommon from './ar/common.json';
import arPayer from './ar/payer.json';
import ckbCommon from './ckb/common.json';
import ckbPayer from './ckb/payer.json';
import enCommon from './en/common.json';
import enPayer from './en/payer.json';

/** The few texts of the payer's pages, bundled with them so that they can speak when offline. */
export const payerResources = {
  en: { translation: { common: enCommon, payer: enPayer } },
  ar: { translation: { common: arCommon, payer: arPayer } },
  ckb: { translation: { common: ckbCommon, payer: ckbPayer } },
};
