import { Group, Text } from '@mantine/core';
import { IconCheck, IconMinus } from '@tabler/icons-react';
import { MERCHANT_ROLES, roleMay } from '@tajir/contracts';
import { StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useSession } from '../session/use-session';
import { ABILITIES } from './abilities';
import classes from './team.module.css';

function Verdict({ isAllowed }: { isAllowed: boolean }) {
  const { t } = useTranslation();
  const Glyph = isAllowed ? IconCheck : IconMinus;
  return (
    <Glyph
      size={18}
      role="img"
      aria-label={t(isAllowed ? 'team.roles.allowed' : 'team.roles.notAllowed')}
      className={isAllowed ? classes.allowed : classes.notAllowed}
    />
  );
}

export function RolesTable() {
  const { t } = useTranslation();
  const { userType } = useSession();

  return (
    <div className={classes.roles}>
      <table aria-label={t('team.roles.title')}>
        <thead>
          <tr>
            <th scope="col">{t('team.roles.permission')}</th>
            {MERCHANT_ROLES.map((role) => (
              <th key={role} scope="col">
                <Group gap={6} justify="center" mih={22}>
                  {t(`auth.roles.${role}`)}
                  {role === userType && (
                    <StatusBadge tone="neutral">{t('team.roles.yours')}</StatusBadge>
                  )}
                </Group>
                <Text size="xs" c="dimmed" mt={4}>
                  {t(`team.roles.descriptions.${role}`)}
                </Text>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ABILITIES.map(({ permission, name }) => (
            <tr key={permission}>
              <th scope="row">{t(`team.roles.abilities.${name}`)}</th>
              {MERCHANT_ROLES.map((role) => (
                <td key={role}>
                  <Verdict isAllowed={roleMay(role, permission)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
