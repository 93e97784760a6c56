import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EditableItem, EditEffect } from '../../shared/commands/authoring.ts';
import { call } from '../common/api.ts';
import { KeyButton } from '../common/Keys.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useShortcuts } from '../common/shortcuts.ts';
import { useAction } from '../common/use-action.ts';
import { EditDialog } from './EditDialog.tsx';

interface EditButtonProps {
  id: string;
  onEdited: (effect: EditEffect) => void;
}

export function EditButton({ id, onEdited }: EditButtonProps): ReactNode {
  const { t } = useTranslation();
  const [editing, setEditing] = useState<EditableItem | null>(null);
  const { run, problem } = useAction();
  const edit = (): void => run(() => call('author.item', { id }).then(setEditing));
  useShortcuts({ e: edit });
  return (
    <>
      <KeyButton size="xs" variant="default" shortcut="E" onClick={edit}>
        {t('editing.edit')}
      </KeyButton>
      <ProblemAlert problem={problem} />
      {editing && (
        <EditDialog
          item={editing}
          onDone={(effect) => {
            setEditing(null);
            onEdited(effect);
          }}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}
