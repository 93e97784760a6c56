import { Alert, Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useHotkeys, type HotkeyItem } from '@mantine/hooks';
import { VolumeX } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KeyButton } from '../common/Keys.tsx';

/** Gives a sleeping output device time to wake. */
const LEAD_IN_S = 0.6;
const PERIOD_S = 0.45;
const LENGTH_S = 0.18;

/** Plays synthesised beeps. Returns a function that stops them. */
function playBeeps(count: number): () => void {
  const context = new AudioContext();
  for (let index = 0; index < count; index++) {
    const start = context.currentTime + LEAD_IN_S + index * PERIOD_S;
    const tone = new OscillatorNode(context, { frequency: 660 });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueCurveAtTime([0, 0.2, 0.2, 0.2, 0.2, 0], start, LENGTH_S);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + LENGTH_S);
  }
  return () => void context.close();
}

const COUNTS = [1, 2, 3, 4, 5];

/** Never one beep, which the system's own sounds could pass for. */
const drawCount = (): number => 2 + Math.floor(Math.random() * (COUNTS.length - 1));

interface SoundCheckProps {
  onPassed: () => void;
  onClose: () => void;
}

export function SoundCheck({ onPassed, onClose }: SoundCheckProps): ReactNode {
  const { t } = useTranslation();
  const [round, setRound] = useState(() => ({ count: drawCount(), afterMistake: false }));
  useEffect(() => playBeeps(round.count), [round]);

  const replay = (): void => setRound({ ...round });
  const answer = (count: number): void =>
    count === round.count ? onPassed() : setRound({ count: drawCount(), afterMistake: true });
  // The screens' shortcuts are silent under a dialog. Digits are known by position, as they are there.
  useHotkeys([
    ['r', replay],
    ...COUNTS.flatMap((count) =>
      ['Digit', 'Numpad'].map((row): HotkeyItem => [
        `${row}${count}`,
        () => answer(count),
        { usePhysicalKeys: true },
      ]),
    ),
  ]);

  return (
    <Modal
      opened
      centered
      onClose={onClose}
      title={t('desktop.menu.soundCheck')}
      withCloseButton={false}
      closeOnClickOutside={false}
    >
      <Stack gap="sm">
        <Text size="sm">{t('desktop.sound.hint')}</Text>
        <Text size="sm" fw={600}>
          {t('desktop.sound.question')}
        </Text>
        <Group grow gap="xs" role="group" aria-label={t('desktop.sound.question')}>
          {COUNTS.map((count) => (
            <Button
              key={count}
              variant="default"
              aria-keyshortcuts={`${count}`}
              onClick={() => answer(count)}
            >
              {count}
            </Button>
          ))}
        </Group>
        {round.afterMistake && (
          <Alert color="orange" p="xs" icon={<VolumeX size={18} />}>
            {t('desktop.sound.wrong')}
          </Alert>
        )}
        <Group justify="flex-end" mt="xs">
          <KeyButton shortcut={t('common.keys.escape')} variant="default" onClick={onClose}>
            {t('desktop.sound.skip')}
          </KeyButton>
          <KeyButton shortcut="R" data-autofocus onClick={replay}>
            {t('desktop.sound.replay')}
          </KeyButton>
        </Group>
      </Stack>
    </Modal>
  );
}
