import { Anchor, Group, Stack, Text, Title } from '@mantine/core';
import { BANK_PRODUCTS, type BankProduct } from '@tajir/contracts';
import { PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { applyPath } from '../requests/request-paths';
import { AlreadyApplied } from './already-applied';
import classes from './apply.module.css';
import { PRODUCTS } from './products';
import { StandingBadge } from './standing-badge';
import { useStandings, type Standing } from './use-standings';

function ProductTile({ product, standing }: { product: BankProduct; standing?: Standing }) {
  const { t } = useTranslation();
  const { Icon } = PRODUCTS[product];

  return (
    <li className={classes.tile}>
      <Group justify="space-between" align="flex-start">
        <span className={classes.emblem}>
          <Icon size={26} stroke={1.6} aria-hidden />
        </span>
        <StandingBadge standing={standing} />
      </Group>
      <Title order={2} size="h3">
        <Anchor component={Link} to={applyPath(product)} inherit className={classes.wholeTile}>
          {t(`apply.products.${product}.name`)}
        </Anchor>
      </Title>
      <Text c="dimmed">{t(`apply.products.${product}.pitch`)}</Text>
    </li>
  );
}

export function ServicesScreen() {
  const { t } = useTranslation();
  const { standingOf } = useStandings();

  return (
    <div className={classes.page}>
      <PageHeader title={t('apply.title')} description={t('apply.description')} />
      <Stack gap="lg">
        <ul className={classes.tiles}>
          {BANK_PRODUCTS.map((product) => (
            <ProductTile key={product} product={product} standing={standingOf(product)} />
          ))}
        </ul>
        <AlreadyApplied />
      </Stack>
    </div>
  );
}
