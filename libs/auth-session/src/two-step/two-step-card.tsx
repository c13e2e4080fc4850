import { Button } from '@mantine/core';
import { call } from '@tajir/api-client';
import { ownAccountEndpoints } from '@tajir/contracts';
import { FormDialog, SettingsCard, showToast, StatusBadge } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshSession } from '../session/session-actions';
import { useSession } from '../session/use-session';
import { PasswordStep } from './password-step';
import { RecoveryCodesStep } from './recovery-codes-step';
import { TwoStepSetup } from './two-step-setup';

type Task = 'setUp' | 'move' | 'renew' | 'turnOff';

interface TaskFormProps {
  task: Task;
  onCodes: (recoveryCodes: string[]) => void;
  onClose: () => void;
}

function TaskForm({ task, onCodes, onClose }: TaskFormProps) {
  const { t } = useTranslation();

  async function renew(body: { password: string }) {
    const { recoveryCodes } = await call(ownAccountEndpoints.renewRecoveryCodes, { body });
    onCodes(recoveryCodes);
  }

  async function turnOff(body: { password: string }) {
    await call(ownAccountEndpoints.turnOffTwoStep, { body });
    showToast(t('profile.twoStep.turnedOff'));
    onClose();
  }

  if (task === 'setUp' || task === 'move') {
    return <TwoStepSetup isReplacing={task === 'move'} onConfirmed={onCodes} onCancel={onClose} />;
  }
  return (
    <PasswordStep
      prompt={t(`profile.twoStep.${task}.prompt`)}
      submitLabel={t(`profile.twoStep.${task}.action`)}
      isDestructive={task === 'turnOff'}
      onSubmit={task === 'renew' ? renew : turnOff}
      onCancel={onClose}
    />
  );
}

/** `onChange` is called after a task that may have signed other devices out. */
export function TwoStepCard({ onChange }: { onChange: () => void }) {
  const { t } = useTranslation();
  const { hasTwoStep, isTwoStepRequired } = useSession();
  const [isOpen, setIsOpen] = useState(false);
  const [{ task, codes }, setProgress] = useState<{ task: Task; codes?: string[] }>({
    task: 'setUp',
  });
  const tasks: Task[] = hasTwoStep ? ['renew', isTwoStepRequired ? 'move' : 'turnOff'] : ['setUp'];

  // Codes open the dialog again, should it have been closed while they were on their way.
  function show(task: Task, codes?: string[]) {
    setProgress({ task, codes });
    setIsOpen(true);
  }

  // No sooner: a new stage replaces the frame, and the recovery codes would go with it.
  function close() {
    setIsOpen(false);
    onChange();
    void refreshSession();
  }

  return (
    <>
      <SettingsCard
        title={t('profile.twoStep.title')}
        status={
          <StatusBadge tone={hasTwoStep ? 'done' : 'ended'}>
            {t(hasTwoStep ? 'profile.twoStep.on' : 'profile.twoStep.off')}
          </StatusBadge>
        }
        description={t(`profile.twoStep.${isTwoStepRequired ? 'required' : 'description'}`)}
        // Keyed by place, so that the focus has a button to return to once the tasks have changed.
        actions={tasks.map((offered, place) => (
          <Button key={tasks.length - place} variant="default" onClick={() => show(offered)}>
            {t(`profile.twoStep.${offered}.action`)}
          </Button>
        ))}
      />
      <FormDialog
        opened={isOpen}
        title={t(codes ? 'profile.recovery.title' : `profile.twoStep.${task}.title`)}
        onClose={close}
        isDismissible={!codes}
        width={520}
      >
        {codes ? (
          <RecoveryCodesStep codes={codes} onDone={close} />
        ) : (
          <TaskForm task={task} onCodes={(codes) => show(task, codes)} onClose={close} />
        )}
      </FormDialog>
    </>
  );
}
