import { Button, Center, Group, Stack, Table, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Session } from '../../shared/commands/project.ts';
import { KeyButton } from '../common/Keys.tsx';
import { LanguageButton } from '../common/LanguageButton.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { signInAs } from '../common/session.ts';
import { useShortcuts } from '../common/shortcuts.ts';
import { useAction } from '../common/use-action.ts';
import { closeProject } from '../shell/actions.ts';

const SEAT_KEYS = '123456789abcdefghijklmnopqrstuvwxyz';

export function SignInScreen({ project }: { project: NonNullable<Session['project']> }): ReactNode {
  const { t } = useTranslation();
  const { run, problem } = useAction();
  const seats = project.people
    .flatMap((person) => person.roles.map((role) => ({ person, role })))
    .map(({ person, role }, index) => ({
      person,
      role,
      key: SEAT_KEYS[index] ?? '',
      signIn: () => run(() => signInAs(person, role)),
    }));
  useShortcuts(Object.fromEntries(seats.map(({ key, signIn }) => [key, signIn])));

  return (
    <Center component="main" mih="100%" p="xl">
      <Stack w={600}>
        <div>
          <Text c="dimmed">{project.name}</Text>
          <Group justify="space-between">
            <Title size="h2">{t('welcome.whoAreYou')}</Title>
            <LanguageButton />
          </Group>
        </div>
        <Table>
          <Table.Tbody>
            {[...Map.groupBy(seats, (seat) => seat.person)].map(([person, own]) => (
              <Table.Tr key={person.id}>
                <Table.Th scope="row" pl={0} className="user-text">
                  {person.name}
                </Table.Th>
                <Table.Td pr={0}>
                  <Group gap="xs" justify="flex-end">
                    {own.map(({ role, key, signIn }) => (
                      <KeyButton key={role} shortcut={key.toUpperCase()} variant="default" onClick={signIn}>
                        {t(`terms.roles.${role}`)}
                      </KeyButton>
                    ))}
                  </Group>
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
        <ProblemAlert problem={problem} />
        <Group justify="space-between">
          <Text size="sm" c="dimmed">
            {t('welcome.notListed')}
          </Text>
          <Button variant="subtle" onClick={closeProject}>
            {t('shell.closeProject')}
          </Button>
        </Group>
      </Stack>
    </Center>
  );
}
