import type * as english from '../en/media.ts';

export const mediaMessages: typeof english.mediaMessages = {
  'media.noFfmpeg':
    '找不到 ffmpeg。请安装后重试：Windows 上运行“winget install Gyan.FFmpeg”，macOS 上运行“brew install ffmpeg”，Debian 或 Ubuntu 上运行“sudo apt install ffmpeg”。如果已经安装，请在应用中指定它的位置，或把 TURNPOINT_FFMPEG_DIR 设为其所在的文件夹。',
  'media.notFfmpegFolder': '{{folder}} 中没有同时找到 ffmpeg 和 ffprobe。请选择包含这两个程序的文件夹。',
  'media.unreadable': '无法把 {{file}} 作为视频读取：{{cause}}',
  'media.unplayable': '此片段无法播放。请重新打开题目，或将其标记为“音视频损坏”。',
  'media.unfitFfmpeg': 'Turnpoint 需要带 libx264 的 ffmpeg 5.1 或更高版本。当前的 ffmpeg 报告：{{cause}}',
  'media.oldFfmpeg':
    '{{program}} 的版本是 {{version}}，而 Turnpoint 需要 ffmpeg 5.1 或更高版本。请升级，或从 ffmpeg.org/download.html 获取新版，再在应用中指定它的位置，或把 TURNPOINT_FFMPEG_DIR 设为其所在的文件夹。',
  'media.stalled': 'ffmpeg 处理 {{file}} 时 {{seconds}} 秒没有进展，已被终止。请检查该文件及其所在的磁盘。',
  'media.truncated': '{{file}} 不完整，在 {{readable}} 秒处中断。请重新复制或下载。',
  'media.clockRestarts':
    '{{file}} 由多段录像拼接而成，时间戳中途重新计时。请先转换：ffmpeg -i FILE -c copy fixed.mp4',
  'media.damaged': '{{file}} 已损坏：{{time}} 秒处的帧无法解码。请重新复制或下载，或选择不含该帧的区间。',
  'media.noFrames': '{{file}} 在该停顿点之前没有画面。',
  'media.emptyWindow': '停顿点（{{pause}} 秒）必须晚于起点（{{start}} 秒）。',
  'media.unverified': '从 {{file}} 剪出的片段与预期的帧不完全一致，已丢弃。请把视频转换为 MP4 后重试。',
  'media.outIsSource': '{{file}} 就是源视频。请把片段写到另一个文件。',
  'media.outNotMp4Name': '片段是 MP4 视频，不能命名为 {{file}}。请使用以 .mp4 结尾的文件名。',
  'media.outIsOtherKind': '{{file}} 已存在且不是 MP4 视频，因此没有被覆盖。请换一个文件名。',
  'media.noPicture': '{{file}} 没有画面。',
  'media.missing': '视频 {{file}} 缺失。负责人可在“题目”中重新关联。',
  'media.pausePastEnd': '停顿点在 {{pause}} 秒，超出了 {{file}} 的时长（{{length}} 秒）。',
};
