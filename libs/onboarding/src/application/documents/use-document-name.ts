import type { ApplicationDocument, DraftProfile } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';

/** Names a document, or the slot for one. */
export function useDocumentName({ shareholders }: DraftProfile) {
  const { t } = useTranslation();
  return ({ kind, shareholderKey }: Pick<ApplicationDocument, 'kind' | 'shareholderKey'>) => {
    const holder = shareholders.find(({ key }) => key === shareholderKey);
    return holder
      ? t('applicationWords.shareholderId', { name: holder.name })
      : t(`applicationWords.documentKinds.${kind}`);
  };
}
