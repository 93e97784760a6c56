import type * as english from '../en/merge.ts';

export const mergeMessages: typeof english.mergeMessages = {
  'archive.damaged': '{{file}} 已损坏，或不是 Turnpoint 文件，未采用其中任何内容。请让对方重新发送。',
  'archive.unsafePath': '{{file}} 含有指向其文件夹之外的路径（{{name}}），未采用其中任何内容。',
  'archive.tooLarge':
    '{{file}} 解压后比自身的两倍还大 {{limit}} MB 以上，Turnpoint 文件不会如此。未采用其中任何内容。',
  'archive.otherFormat': '{{file}} 是 {{found}} 文件，而这里需要 {{wanted}} 文件。',
  'archive.newer': '{{file}} 由更新版本的 Turnpoint 生成。请升级后再读取。',
  'merge.noReturns': '{{folder}} 中没有 .tpreturn 文件。',
  'merge.otherProject': '{{file}} 属于另一个项目，未合并任何内容。',
  'merge.refused': '{{file}} 与此项目不符，未合并任何内容。',
  'merge.brokenHistory': '题目 {{id}} 的一条标注所替换的标注不存在，或它与本项目中同 id 的标注不一致。',
  'fork.changed': '{{id}} 的标注在你打开之后有改动。请重新查看。',
};
