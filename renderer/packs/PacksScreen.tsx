import { SimpleGrid, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../common/Page.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useCommand } from '../common/queries.ts';
import { CreatePack } from './CreatePack.tsx';
import { Forks } from './Forks.tsx';
import { MergeReturns } from './MergeReturns.tsx';
import { Receipts } from './Receipts.tsx';

function PacksSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack component="section" gap="xs" aria-label={title}>
      <Title order={2} size="h5">
        {title}
      </Title>
      {children}
    </Stack>
  );
}

export function PacksScreen(): ReactNode {
  const { t } = useTranslation();
  const { data: history, problem } = useCommand('merge.history', undefined);
  return (
    <Page title={t('shell.screens.packs')}>
      <ProblemAlert problem={problem} />
      <SimpleGrid cols={2} spacing="xl">
        <PacksSection title={t('merge.send')}>
          <CreatePack />
        </PacksSection>
        <PacksSection title={t('merge.takeIn')}>
          <MergeReturns />
        </PacksSection>
      </SimpleGrid>
      {history && history.forks.length > 0 && (
        <PacksSection title={t('merge.forks')}>
          <Forks forks={history.forks} />
        </PacksSection>
      )}
      {history && history.receipts.length > 0 && (
        <PacksSection title={t('merge.receipts')}>
          <Receipts receipts={history.receipts} dated />
        </PacksSection>
      )}
    </Page>
  );
}
