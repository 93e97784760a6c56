import { Group, List, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EditEffect } from '../../shared/commands/authoring.ts';
import { CancelButton } from '../common/DialogButtons.tsx';
import { runOn } from '../common/format.ts';
import { KeyOption } from '../common/KeyOption.tsx';
import { DialogKeyButton, KeyButton } from '../common/Keys.tsx';
import { StrandingWarning } from '../repair/StrandingDialog.tsx';
import { Dialog, ReadFirst } from './Dialog.tsx';

const NOTES = [
  'revised',
  'informedLabels',
  'barredPeople',
  'packed',
  'restated',
  'rebuiltContexts',
  'clearedContexts',
  'doubtfulOptions',
] as const;

export interface EditCosts {
  effect: EditEffect;
  /** Null unless the whole change can be declared a minor edit. */
  asMinor: EditEffect | null;
}

/** Adds to the dry run of a change that of the same change as a minor edit, where it can be one. */
export async function costsOf(effect: EditEffect, tryAsMinor: () => Promise<EditEffect>): Promise<EditCosts> {
  const mayBeMinor = effect.revised > 0 && effect.couldBeMinor === effect.revised;
  return { effect, asMinor: mayBeMinor ? await tryAsMinor() : null };
}

function Consequences({ effect, size }: { effect: EditEffect; size: 'xs' | 'sm' }): ReactNode {
  const { t } = useTranslation();
  // For one item, the warning already names the people who are barred.
  const counts = effect.stranding && effect.items === 1 ? { ...effect, barredPeople: 0 } : effect;
  const notes = NOTES.filter((note) => counts[note] > 0);
  return (
    <>
      {notes.length > 0 && (
        <List size={size} spacing={2}>
          {notes.map((note) => (
            <List.Item key={note}>{t(`editing.confirm.${note}`, { count: effect[note] })}</List.Item>
          ))}
        </List>
      )}
      {effect.stranding && <StrandingWarning warning={effect.stranding} size={size} />}
    </>
  );
}

interface ConfirmEditProps extends EditCosts {
  /** True if the change restores withdrawn items. */
  restores?: boolean;
  busy?: boolean;
  onConfirm: (minor: boolean) => void;
  onClose: () => void;
}

export function ConfirmEdit({
  effect,
  asMinor,
  restores,
  busy,
  onConfirm,
  onClose,
}: ConfirmEditProps): ReactNode {
  const { t } = useTranslation();
  const { voidedLabels, stranding } = effect;
  const act = effect.withdrawn > 0 ? 'withdraw' : restores ? 'restore' : 'change';
  const title = t(`editing.confirm.${act}.title`, { count: effect.items });
  const voided =
    voidedLabels > 0 ? t('editing.confirm.voided', { count: voidedLabels }) : t('editing.confirm.noneVoided');

  if (asMinor) {
    return (
      <Dialog size="lg" onClose={onClose} title={title}>
        <ReadFirst>
          <KeyOption shortcut="M" title={t('editing.confirm.minor')} onChoose={() => onConfirm(true)}>
            <Text size="xs">
              {runOn([
                t('editing.confirm.minorHint'),
                voidedLabels > 0 && t('editing.confirm.kept', { count: voidedLabels }),
              ])}
            </Text>
            <Consequences effect={asMinor} size="xs" />
          </KeyOption>
          <KeyOption shortcut="R" title={t('editing.confirm.revision')} onChoose={() => onConfirm(false)}>
            <Text size="xs">{runOn([t('editing.confirm.revisionHint'), voided])}</Text>
            <Consequences effect={{ ...effect, revised: 0 }} size="xs" />
          </KeyOption>
          <Group justify="flex-end">
            <CancelButton onClick={onClose} />
          </Group>
        </ReadFirst>
      </Dialog>
    );
  }

  const submit = {
    loading: busy,
    color: voidedLabels > 0 ? 'red' : undefined,
    onClick: () => onConfirm(false),
    children: t(`editing.confirm.${act}.submit`),
  };
  const Body = stranding ? ReadFirst : Stack;
  return (
    <Dialog size={stranding ? 'lg' : 'md'} onClose={onClose} title={title}>
      <Body>
        {act !== 'restore' && (
          <div>
            <Text fw={600}>{voided}</Text>
            {(voidedLabels > 0 || act === 'withdraw') && (
              <Text size="sm" c="dimmed">
                {t(`editing.confirm.${act}.hint`)}
              </Text>
            )}
          </div>
        )}
        <Consequences effect={effect} size="sm" />
        <Group justify="flex-end">
          <CancelButton onClick={onClose} />
          {stranding ? (
            <DialogKeyButton shortcut="Y" {...submit} />
          ) : (
            <KeyButton shortcut={t('common.keys.enter')} data-autofocus {...submit} />
          )}
        </Group>
      </Body>
    </Dialog>
  );
}
