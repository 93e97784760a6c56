import { Button, Group, Modal, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CastDialog } from '../cast/CastDialog.tsx';
import { ConfirmEdit } from '../items/ConfirmEdit.tsx';
import { StrandingDialog } from '../repair/StrandingDialog.tsx';
import type { Desk, Dialog } from './desk/desk.ts';
import { AttachDialog } from './videos/AttachDialog.tsx';

function DiscardDialog({ onConfirm, onClose }: { onConfirm: () => void; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal opened onClose={onClose} title={t('author.discard.title')} withCloseButton={false}>
      <Text size="sm">{t('author.discard.hint')}</Text>
      <Group justify="flex-end" mt="md">
        <Button variant="default" data-autofocus onClick={onClose}>
          {t('author.discard.keep')}
        </Button>
        <Button color="red" onClick={onConfirm}>
          {t('author.discard.confirm')}
        </Button>
      </Group>
    </Modal>
  );
}

export function DeskDialog({ desk, dialog }: { desk: Desk; dialog: Dialog }): ReactNode {
  const { reel } = desk;
  const close = (): void => desk.open(null);
  function confirm(): void {
    close();
    if ('proceed' in dialog) dialog.proceed();
  }

  function closeAndRefresh(): void {
    close();
    desk.inTurn(() => desk.refresh());
  }

  function closeCast(changedId?: string): void {
    const wasAskedForTarget = desk.state.getState().gap === 'target';
    closeAndRefresh();
    if (changedId && wasAskedForTarget) desk.change({ target: changedId });
  }

  switch (dialog.name) {
    case 'cast':
      return (
        <CastDialog
          sourceKey={reel.key}
          frameMs={Math.floor(reel.timeMs)}
          video={reel.playback.element.querySelector('video')}
          voice={dialog.voice}
          onClose={closeCast}
        />
      );
    case 'transcript':
      return <AttachDialog source={{ key: reel.key, name: reel.source.name }} onClose={closeAndRefresh} />;
    case 'edit':
      return (
        <ConfirmEdit
          {...dialog.costs}
          onConfirm={(minor) => {
            close();
            dialog.save(minor);
          }}
          onClose={close}
        />
      );
    case 'stranding':
      return <StrandingDialog act="create" warning={dialog.warning} onConfirm={confirm} onClose={close} />;
    case 'discard':
      return <DiscardDialog onConfirm={confirm} onClose={close} />;
    default:
      return null;
  }
}
