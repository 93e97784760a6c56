import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../../shared/problem.ts';
import { CancelButton } from '../common/DialogButtons.tsx';
import { DialogKeyButton } from '../common/Keys.tsx';
import { MessageText } from '../common/ProblemAlert.tsx';
import { Warning } from '../common/Warning.tsx';
import { Dialog, ReadFirst } from '../items/Dialog.tsx';

export function StrandingWarning({ warning, size }: { warning: Message; size: 'xs' | 'sm' }): ReactNode {
  const { t } = useTranslation();
  return (
    <Warning size={size}>
      <MessageText message={warning} />
      <Text fz="inherit" mt={4}>
        {t('repair.waysOn')}
      </Text>
    </Warning>
  );
}

interface StrandingDialogProps {
  act: 'create' | 'sendBack' | 'import' | 'reveal';
  warning: Message;
  onConfirm: () => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks before an act that would strand items. */
export function StrandingDialog({
  act,
  warning,
  onConfirm,
  onClose,
  children,
}: StrandingDialogProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog
      size="lg"
      title={t('repair.wouldStrand', { count: Number(warning.params.items) })}
      onClose={onClose}
    >
      <ReadFirst>
        {children}
        <StrandingWarning warning={warning} size="sm" />
        <Group justify="flex-end" mt="xs">
          <CancelButton onClick={onClose} />
          <DialogKeyButton shortcut="Y" onClick={onConfirm}>
            {t(`repair.anyway.${act}`)}
          </DialogKeyButton>
        </Group>
      </ReadFirst>
    </Dialog>
  );
}
