import { Anchor, Text } from '@mantine/core';
import { PATHS } from '@tajir/auth-session';
import { Trans } from 'react-i18next';
import { Link } from 'react-router';

/** In a tab of its own, so that what was typed stays. */
const linkTo = (path: string) => (
  <Anchor component={Link} to={path} target="_blank" underline="always" inherit />
);

export function LegalConsent() {
  return (
    <Text size="xs" c="dimmed" ta="center">
      <Trans
        i18nKey="entry.signUp.consent"
        components={{ terms: linkTo(PATHS.terms), privacy: linkTo(PATHS.privacy) }}
      />
    </Text>
  );
}
