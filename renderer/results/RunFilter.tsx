import { Button, Checkbox, Popover, Stack } from '@mantine/core';
import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RunDetails } from '../../shared/analysis/details.ts';

interface RunFilterProps {
  runs: RunDetails[];
  /** An empty list means every run. */
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function RunFilter({ runs, chosen, onChange }: RunFilterProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Popover position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button variant="default" px="sm" leftSection={<ListFilter size={16} />}>
          {chosen.length > 0
            ? t('results.someRuns', { chosen: chosen.length, all: runs.length })
            : t('results.allRuns')}
        </Button>
      </Popover.Target>
      <Popover.Dropdown mah={420} maw={420} style={{ overflowY: 'auto' }}>
        <Checkbox.Group value={chosen} onChange={onChange} description={t('results.filterHint')}>
          <Stack gap="xs" mt="xs">
            {runs.map(({ name, label }) => (
              <Checkbox key={name} value={name} label={label} className="user-text" />
            ))}
          </Stack>
        </Checkbox.Group>
      </Popover.Dropdown>
    </Popover>
  );
}
