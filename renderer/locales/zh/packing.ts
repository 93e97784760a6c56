import type { Chinese } from '../translation.ts';

export const packing: Chinese['packing'] = {
  create: {
    about: '任务包是一个文件，内含一个人的题目、片段和标注指南。没有 ffmpeg、不联网的电脑也能打开。',
    annotators: '标注员',
    items_other: '{{count}} 道题',
    stillOut_other: '{{count}} 道题尚未回传',
    newName: '新成员',
    newNameHint: '此人会加入团队，并分到所有可由其标注的题目。',
    folder: '保存位置',
    start_zero: '生成任务包',
    start_other: '生成 {{count}} 个任务包',
    made_other: '已生成 {{count}} 个任务包。请只发给对应的标注员。',
    size: '{{megabytes}} MB',
    notMade: '未能为 {{name}} 生成任务包',
  },
  open: {
    title: '打开任务包',
    button: '打开任务包',
    hint: '收到了 .tppack 文件？把它拖到这个窗口即可。',
    busy: '还有后台作业正在进行，打开任务包会将其取消。',
    anyway: '取消操作并打开',
    retry: '重试',
    close: '关闭',
  },
  return: {
    progress_other: '共 {{count}} 道题，已标注 {{labelled}} 道',
    about:
      '你的标注只保存在这台电脑上。请把它们存成一个小文件，发给负责人。可以先回传一部分，其余的以后再传。',
    file: '保存为',
    save: '保存回传文件',
    saved: '已保存。请通过邮件、聊天软件或 U 盘把这个文件交给负责人。',
    again: '此后如有新的标注或更正，请重新保存回传文件并再发一次。',
    pointer: '回传我的标注',
    empty: '还没有可回传的标注',
    emptyHint: '先标注一些题目，再回到这里保存，交给负责人。',
  },
  show: '在文件夹中显示',
};
