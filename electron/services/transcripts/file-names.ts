// What a file's name says about it, as downloaders, meeting tools and recognisers write names.
import path from 'node:path';
import { VIDEO_EXTENSIONS } from '../../../shared/commands/sources.ts';
import { TRANSCRIPT_EXTENSIONS } from '../../../shared/commands/transcripts.ts';

const UNREAD_KINDS =
  'sbv sub ttml dfxp itt lrc smi sami scc stl trs cha exb stm ctm json3 srv1 srv2 srv3'.split(' ');
/** These are transcripts only when they are named like a video. */
const DOCUMENTS = 'txt tsv doc docx'.split(' ');
/** What yt-dlp, Zoom and Google Takeout put beside a video. */
const NOT_SPEECH = /\.(info|live_chat|chapters?|supplemental-metadata)\.\w+$/i;
const KNOWN_TAG =
  /^(transcript(ion)?|captions?|subs?|subtitles?|cc|sdh|hi|forced|default|auto|auto-generated|orig|words|whisperx?|diari[sz](ed|ation)|chs|cht|sc|tc|english|chinese|[简繁][体體中]?|中英|[中英]文|[双雙][语語]|字幕|wav|mp3|m4a|flac)$/;
const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
/** A last part of a name: ".en-US", "_en", "-en-US" or " (English)". */
const LAST_TAG = /\.([^.]+)$|[-_ ]([a-z]{2}-[a-z]{2})$|[-_ ]+([^-_ .()[\]]+)$| ?[([]([^()[\]]+)[)\]]$/g;

export const extensionOf = (file: string): string => path.extname(file).slice(1).toLowerCase();
export const isVideo = (file: string): boolean => VIDEO_EXTENSIONS.includes(extensionOf(file));
export const isReadable = (file: string): boolean => TRANSCRIPT_EXTENSIONS.includes(extensionOf(file));
export const isDocument = (file: string): boolean => DOCUMENTS.includes(extensionOf(file));
export const isTranscriptLike = (file: string): boolean =>
  (isReadable(file) || UNREAD_KINDS.includes(extensionOf(file))) && !NOT_SPEECH.test(file);

/** For comparing: macOS decomposes accents, and tools differ in case. */
export const keyOf = (file: string): string => path.parse(file).name.normalize().toLowerCase();

/** A video's name, and that name without Zoom's view and size or yt-dlp's format. */
export function keysOfVideo(file: string): string[] {
  const key = keyOf(file);
  return [...new Set([key, key.replace(/(_(gallery|avo|as|gvo))?_\d{3,4}x\d{3,4}$|\.f\d{2,3}$/, '')])];
}

/** A language, the kind of captions, or the extension of what was transcribed. */
export function isKnownTag(tag: string): boolean {
  return tag.split(/[+&]/).every((part) => {
    const code = /^([a-z]{2,3})([-_][a-z\d_-]+)?$/.exec(part)?.[1];
    return (
      KNOWN_TAG.test(part) || VIDEO_EXTENSIONS.includes(part) || Boolean(code && LANGUAGE_NAMES.of(code))
    );
  });
}

/** The longest start of a name that is one of `keys`, and the tags after it. */
export function splitName(key: string, keys: ReadonlySet<string>): { key: string; tags: string[] } | null {
  const tags: string[] = [];
  for (let rest = key; ;) {
    if (keys.has(rest)) return { key: rest, tags };
    // After a dot, a tag may hold hyphens; but so may a name with a dot in it.
    const splits = [rest, rest.replaceAll('.', '\0')].flatMap((name) => [...name.matchAll(LAST_TAG)]);
    const split = splits.find(({ index }) => keys.has(rest.slice(0, index))) ?? splits[0];
    if (!split) return null;
    tags.unshift(split.slice(1).find(Boolean) ?? '');
    rest = rest.slice(0, split.index);
  }
}
