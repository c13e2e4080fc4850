import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';

/** Returns to the form that asked for the message, one step back in the tab's history. */
export function ChangeRecipient() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  return (
    <Button variant="subtle" size="compact-sm" onClick={() => void navigate(-1)}>
      {t('entry.change')}
    </Button>
  );
}
