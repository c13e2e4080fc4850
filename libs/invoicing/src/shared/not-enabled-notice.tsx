import { Alert } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import type { ErrorCode } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import { useInvoicingScope } from './use-invoicing-scope';

/** Says why nothing can be added, where no outlet in view may invoice. */
export function NotEnabledNotice({ refusal }: { refusal: ErrorCode }) {
  const { t } = useTranslation();
  const { outlets, may } = useInvoicingScope();
  if (outlets.length > 0 || !may('invoicing:sell')) return null;

  return (
    <Alert color="yellow" mb="md" py="xs" icon={<IconInfoCircle aria-hidden />}>
      {t(`errors.${refusal}`)}
    </Alert>
  );
}
