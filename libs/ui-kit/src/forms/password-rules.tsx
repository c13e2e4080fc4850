import { VisuallyHidden } from '@mantine/core';
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import { NewPassword } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import classes from './forms.module.css';

const RULES = [
  'passwordTooShort',
  'passwordNeedsNumber',
  'passwordNeedsLowercase',
  'passwordNeedsUppercase',
  'passwordNeedsSpecial',
] as const;

/** Ticks off what a new password needs as it is typed. */
export function PasswordRules({ password }: { password: string }) {
  const { t } = useTranslation();
  const faults = v.safeParse(NewPassword, password).issues?.map(({ message }) => message) ?? [];

  return (
    <ul className={classes.rules}>
      {RULES.map((rule) => {
        const isMet = !faults.includes(rule);
        const RuleIcon = isMet ? IconCircleCheckFilled : IconCircleDashed;
        return (
          <li key={rule} data-met={isMet || undefined}>
            <RuleIcon size={14} aria-hidden />
            <VisuallyHidden>{t(isMet ? 'forms.ruleMet' : 'forms.ruleUnmet')} </VisuallyHidden>
            {t(`forms.passwordRules.${rule}`)}
          </li>
        );
      })}
    </ul>
  );
}
