import { Anchor, Group, Stack, Text, Title } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { isBankProduct, type BankProduct } from '@tajir/contracts';
import { RecordColumns } from '@tajir/data-kit';
import { BackLink } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useParams } from 'react-router';
import { AlreadyApplied } from './already-applied';
import { ApplicationCard } from './application-card';
import classes from './apply.module.css';
import { PRODUCTS, type Feature } from './products';
import { StandingBadge } from './standing-badge';
import { useStandings } from './use-standings';

/** Once the product is on, its title leads to where the feature is. */
function FeatureTile({ feature, isOn }: { feature: Feature; isOn: boolean }) {
  const { t } = useTranslation();
  const { grants } = useSession();
  const { name, Icon, to, permission } = feature;
  const title = t(`apply.features.${name}.title`);

  return (
    <li className={classes.tile}>
      <Icon size={22} stroke={1.6} className={classes.icon} aria-hidden />
      <Title order={3} size="h4">
        {isOn && grants.includes(permission) ? (
          <Anchor component={Link} to={to} inherit className={classes.wholeTile}>
            {title}
          </Anchor>
        ) : (
          title
        )}
      </Title>
      <Text c="dimmed">{t(`apply.features.${name}.body`)}</Text>
    </li>
  );
}

function ProductPage({ product }: { product: BankProduct }) {
  const { t } = useTranslation();
  const standings = useStandings();
  const standing = standings.standingOf(product);
  const { Icon, features } = PRODUCTS[product];

  return (
    <div className={classes.page}>
      <BackLink to="/apply">{t('apply.title')}</BackLink>
      <RecordColumns>
        <Stack gap="lg">
          <header className={classes.hero}>
            <span className={classes.emblem}>
              <Icon size={26} stroke={1.6} aria-hidden />
            </span>
            <Group gap="sm">
              <Title>{t(`apply.products.${product}.name`)}</Title>
              <StandingBadge standing={standing} />
            </Group>
            <Text size="lg" maw="34rem">
              {t(`apply.products.${product}.pitch`)}
            </Text>
          </header>
          <Title order={2} size="h3">
            {t('apply.included')}
          </Title>
          <ul className={classes.tiles}>
            {features.map((feature) => (
              <FeatureTile key={feature.name} feature={feature} isOn={standing === 'on'} />
            ))}
          </ul>
        </Stack>
        <Stack gap="lg">
          <ApplicationCard product={product} standings={standings} />
          <AlreadyApplied />
        </Stack>
      </RecordColumns>
    </div>
  );
}

export function ApplyScreen() {
  const { product = '' } = useParams();
  if (!isBankProduct(product)) return <Navigate to="/apply" replace />;
  return <ProductPage key={product} product={product} />;
}
