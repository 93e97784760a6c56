import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { MAX_DESCRIPTION_LENGTH, type CastEntry, type MemberChange } from '../../shared/commands/cast.ts';
import type { Message } from '../../shared/problem.ts';
import { sourceClock } from '../author/source-clock.ts';
import { call } from '../common/api.ts';
import { runOn } from '../common/format.ts';
import { KeyHints } from '../common/Keys.tsx';
import { MessageText, ProblemAlert } from '../common/ProblemAlert.tsx';
import { fieldKeys } from '../common/shortcuts.ts';
import { Warning } from '../common/Warning.tsx';
import { CommitField } from './CommitField.tsx';
import { Cropper } from './Cropper.tsx';
import { Frame } from './Frame.tsx';
import { MemberRow } from './MemberRow.tsx';
import { useCast } from './use-cast.ts';
import './cast.css';

interface CastDialogProps {
  sourceKey: number;
  frameMs: number;
  video: HTMLVideoElement | null;
  /** A voice to describe first. */
  voice?: string;
  /** Gets the member who now has `voice` or, without one, the member who was saved last. */
  onClose: (changedId?: string) => void;
}

export function CastDialog({ sourceKey: key, frameMs, video, voice, onClose }: CastDialogProps): ReactNode {
  const { t } = useTranslation();
  const { cast, problem, busy, change, settled } = useCast(key);
  const [cropping, setCropping] = useState<CastEntry | null>(null);
  const [leftover, setLeftover] = useState<Message | null>(null);
  const [reworded, setReworded] = useState<{ was: string; now: string } | null>(null);
  const warnings = useRef(0);
  const list = useRef<HTMLDivElement>(null);
  const changedId = useRef<string>(undefined);
  useEffect(() => video?.pause(), [video]);

  const { members = [], voices = [], firstLines = [] } = cast ?? {};
  const undescribed = firstLines
    .filter((line) => !members.some((member) => member.voices.includes(line.voice)))
    .map((line) => ({ ...line, names: line.alias === undefined ? [line.voice] : [line.voice, line.alias] }))
    .toSorted((a, b) => Number(b.names.includes(voice ?? '')) - Number(a.names.includes(voice ?? '')));
  const newFields = (): HTMLElement[] => [
    ...(list.current?.querySelectorAll<HTMLElement>('[data-new]') ?? []),
  ];
  const focusNew = (): void => newFields()[0]?.focus();
  const isLoaded = cast !== null;
  useEffect(() => list.current?.querySelector<HTMLElement>('[data-new]')?.focus(), [isLoaded]);

  const save = (member: Omit<MemberChange, 'key'>): Promise<boolean> =>
    change(async () => {
      const id = await call('cast.save', { key, ...member });
      if (voice === undefined || member.voices?.includes(voice)) changedId.current = id;
      const former = member.description && members.find((listed) => listed.id === member.id)?.description;
      if (!former || !member.description) return;
      const warning = await call('cast.leftoverWording', { key, description: former });
      if (warning) warnings.current++;
      setLeftover(warning);
      setReworded({ was: former, now: member.description });
    });

  function remove(id: string): void {
    focusNew();
    void change(async () => {
      await call('cast.remove', { key, id });
      if (changedId.current === id) changedId.current = undefined;
    });
  }

  async function finish(): Promise<void> {
    const warningsSeen = warnings.current;
    // Blurring the focused field saves its text.
    list.current?.focus();
    if ((await settled()) && warnings.current === warningsSeen) onClose(changedId.current);
    else focusNew();
  }

  /** Enter goes on to the next person, and in the last field, if that is empty, ends the dialog. */
  function goOn(event: KeyboardEvent<HTMLInputElement>): void {
    const field = event.currentTarget;
    const next = newFields()[newFields().indexOf(field) + 1];
    const isEmpty = field.value.trim() === '';
    fieldKeys(() => (!next && isEmpty ? void finish() : (next ?? field).focus()))(event);
  }

  function stopCropping(): void {
    flushSync(() => setCropping(null));
    list.current?.querySelector<HTMLElement>(`[data-crop="${CSS.escape(cropping?.id ?? '')}"]`)?.focus();
  }

  const newField = { maxLength: MAX_DESCRIPTION_LENGTH, value: '', onKeyDown: goOn, 'data-new': true };
  return (
    <Modal
      opened
      size={840}
      title={cropping ? t('cast.crop.title', { description: cropping.description }) : t('cast.title')}
      onClose={cropping ? stopCropping : () => void finish()}
      withCloseButton={false}
    >
      <Stack gap="sm">
        {cropping && video && (
          <Cropper
            video={video}
            busy={busy}
            onCancel={stopCropping}
            onCrop={async (at, crop) => {
              const add = (): Promise<void> =>
                call('cast.addPortrait', { key, id: cropping.id, frameMs: at, crop });
              if (!busy && (await change(add))) stopCropping();
            }}
          />
        )}
        <Stack
          ref={list}
          gap="sm"
          tabIndex={-1}
          display={cropping ? 'none' : undefined}
          style={{ outline: 0 }}
        >
          <Group wrap="nowrap" align="start">
            {video && <Frame video={video} className="cast-frame" />}
            <Text size="sm" c="dimmed">
              {runOn([t('cast.hint'), members.length > 0 && t('cast.rewordHint')])}
            </Text>
          </Group>
          {members.length > 0 && (
            <Text
              component="div"
              className="cast-row"
              data-voiceless={voices.length === 0 || undefined}
              size="xs"
              fw={600}
              mb={-8}
              aria-hidden
            >
              <span>{t('cast.description')}</span>
              {voices.length > 0 && <span>{t('cast.voices')}</span>}
              <span>{t('cast.listedFrom')}</span>
            </Text>
          )}
          {members.map((member) => (
            <MemberRow
              key={member.id}
              member={member}
              voices={voices}
              frameMs={frameMs}
              onChange={(fields) => save({ id: member.id, ...fields })}
              onEnter={focusNew}
              onCrop={video?.videoWidth ? () => setCropping(member) : undefined}
              onRemove={() => remove(member.id)}
              onRemovePortrait={(at) => {
                focusNew();
                void change(() => call('cast.removePortrait', { key, id: member.id, frameMs: at }));
              }}
            />
          ))}
          {undescribed.map(({ voice: name, alias, names, startMs, text }, index) => (
            <CommitField
              key={name}
              {...newField}
              data-autofocus={index === 0 || undefined}
              label={t(alias ? 'cast.describePair' : 'cast.describeVoice', { voice: name, alias })}
              description={t(text ? 'cast.firstSays' : 'cast.firstHeard', {
                time: sourceClock(startMs, 2),
                text,
              })}
              classNames={{ description: 'cast-first-line' }}
              placeholder={t('cast.example')}
              onCommit={(description) => save({ description, voices: names })}
            />
          ))}
          {cast && (
            <CommitField
              {...newField}
              data-autofocus={undescribed.length === 0 || undefined}
              label={t('cast.add')}
              placeholder={t('cast.example')}
              onCommit={(description) => save({ description, frameMs: Math.floor(frameMs) })}
            />
          )}
        </Stack>
        {leftover && !cropping && (
          <Warning>
            <MessageText message={leftover} />
          </Warning>
        )}
        {reworded && !leftover && !cropping && (
          <Text size="sm" role="status" className="user-text">
            {t('cast.reworded', reworded)}
          </Text>
        )}
        <ProblemAlert problem={problem} />
        {!cropping && (
          <Group justify="space-between" mt="xs">
            <KeyHints
              hints={[
                { keys: [t('common.keys.enter')], label: t('cast.next') },
                { keys: [t('common.keys.escape')], label: t('cast.done') },
              ]}
            />
            <Button onClick={() => void finish()}>{t('cast.done')}</Button>
          </Group>
        )}
      </Stack>
    </Modal>
  );
}
