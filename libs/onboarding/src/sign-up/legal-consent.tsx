import { Anchor, Text } from '@mantine/core';
import { PATHS } from '@tajir/auth-session';
import { Trans } from 'react-i18next';
import { createSearchParams, Link } from 'react-router';

/** In a tab of its own, so that what was typed stays. */
const linkTo = (pathname: string, search: string) => (
  <Anchor component={Link} to={{ pathname, search }} target="_blank" underline="always" inherit />
);

export function LegalConsent({ fiCode }: { fiCode: string }) {
  const search = createSearchParams({ fiCode }).toString();
  return (
    <Text size="xs" c="dimmed" ta="center">
      <Trans
        i18nKey="entry.signUp.consent"
        components={{ terms: linkTo(PATHS.terms, search), privacy: linkTo(PATHS.privacy, search) }}
      />
    </Text>
  );
}
