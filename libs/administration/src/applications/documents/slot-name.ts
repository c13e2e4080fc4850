import type { DocumentSlot } from '@tajir/domain';
import type { TFunction } from 'i18next';

export function slotName({ kind, shareholderName }: DocumentSlot, t: TFunction): string {
  return shareholderName === null
    ? t(`applicationWords.documentKinds.${kind}`)
    : t('applicationWords.shareholderId', { name: shareholderName });
}
