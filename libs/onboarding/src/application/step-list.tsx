import { VisuallyHidden } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useAddress } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import classes from './application.module.css';
import type { Step } from './draft/profile-steps';
import type { Draft } from './draft/use-draft';

export function StepList({ draft, current }: { draft: Draft; current: Step }) {
  const { t } = useTranslation();
  const address = useAddress();

  return (
    <nav aria-label={t('application.stepsLabel')}>
      <ol className={classes.steps}>
        {draft.steps.map((step, index) => {
          const isDone = !draft.unfinished.has(step);
          return (
            <li key={step}>
              <Link
                to={address.linkWith({ step })}
                aria-current={step === current ? 'step' : undefined}
              >
                <span className={classes.bullet} data-done={isDone || undefined} aria-hidden>
                  {isDone ? <IconCheck size={14} stroke={2.5} /> : index + 1}
                </span>
                {t(`application.steps.${step}.title`)}
                {isDone && <VisuallyHidden>{t('application.stepDone')}</VisuallyHidden>}
              </Link>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
