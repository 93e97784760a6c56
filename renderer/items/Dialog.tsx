import { Modal, Stack, type ModalProps } from '@mantine/core';
import type { ReactNode } from 'react';

/** A dialog whose Esc does not go on to the screen behind it. */
export function Dialog(props: Omit<ModalProps, 'opened'>): ReactNode {
  return (
    <Modal
      opened
      withCloseButton={false}
      closeOnEscape={false}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        props.onClose();
      }}
      {...props}
    />
  );
}

/** Takes a dialog's focus in place of a button, so that a second Enter cannot confirm an unread warning. */
export function ReadFirst({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stack gap="xs" tabIndex={-1} data-autofocus style={{ outline: 0 }}>
      {children}
    </Stack>
  );
}
