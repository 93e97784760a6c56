import type { Chinese } from '../translation.ts';

export const player: Chinese['player'] = {
  play: '播放',
  pause: '暂停',
  replayEnd: '最后 3 秒',
  replayInterval: '重播区间',
  second: '1 秒',
  frame: '逐帧',
  ends: '第一帧、最后一帧',
  speed: '倍速',
  video: '视频',
  position: '片段中的位置',
  atPause: '停顿点 {{time}}',
  skippedEnd: '结尾有一部分被跳过了。按 R 观看。',
  skippedInterval: '区间有一部分被跳过了。按 R 观看。',
  beforePause: '停顿点之前',
  afterPause: '停顿点之后',
  noSound: '没有声音',
  preparing: '正在准备片段…',
};
