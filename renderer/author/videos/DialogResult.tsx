import { Alert, Button, List, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../../../shared/problem.ts';
import { MessageText } from '../../common/ProblemAlert.tsx';

interface DialogResultProps {
  lines: string[];
  warnings: Message[];
  onClose: () => void;
}

/** What a dialog shows once its work is done. */
export function DialogResult({ lines, warnings, onClose }: DialogResultProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Stack gap="sm">
      <div role="status">
        {lines.map((line) => (
          <Text key={line} size="sm">
            {line}
          </Text>
        ))}
      </div>
      {warnings.length > 0 && (
        <Alert color="orange" p="xs">
          <List size="sm" spacing={4} listStyleType="none" p={0} mah={300} style={{ overflowY: 'auto' }}>
            {warnings.map((warning, index) => (
              <List.Item key={index}>
                <MessageText message={warning} />
              </List.Item>
            ))}
          </List>
        </Alert>
      )}
      <Button ref={(button) => button?.focus()} ml="auto" onClick={onClose}>
        {t('common.close')}
      </Button>
    </Stack>
  );
}
