// All that the game says, in each language.

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const ENGLISH = {
  otherLanguage: "中文",
  brief: "Drag sideways. Three alike in a line vanish.",
  howToPlay: "How to play",
  rules: [
    "Drag a block one cell left or right. Onto another block, the two swap, even if they are alike.",
    "Onto an empty cell, it drops, and the blocks that were above it fall.",
    "Once all has landed, three or more alike in a row or a column vanish. Blocks fall, and this repeats.",
    "Clear the board in exactly the stated number of moves, and no sooner. A move need not clear anything. Some boards may be impossible.",
  ],
  controls:
    "Or tap a block, and then the cell beside it. With a keyboard, the arrows choose a block, and Space and then ← or → moves it. U undoes, R restarts, and H gives a hint.",
  goal: (/** @type {number} */ moves) => `Clear in exactly ${counted(moves, "move")}`,
  movesLeft: (/** @type {number} */ moves) => `${counted(moves, "move")} left`,
  board: "The board. Its columns, from the bottom up:",
  cell: (/** @type {number[]} */ [x, y, color]) => `Column ${x}, row ${y}: color ${color}`,
  undo: "Undo",
  restart: "Restart",
  hint: "Hint",
  showMove: "Show move",
  claim: "Impossible?",
  claimMeaning: "Claim that this level can’t be cleared",
  canWin: "You can still win from here.",
  cannotWin: "You can’t win from here.",
  winningMove: (/** @type {number[]} */ [x, y, g]) =>
    `Drag the block at (${x}, ${y}) ${g > 0 ? "right" : "left"}.`,
  noHint: "This page has no more hints for this line of play. Undo to get one.",
  results: {
    cleared: "Cleared!",
    impossible: "Right: it can’t be done!",
    "blocks-left": "No moves are left. Undo, or restart.",
    "cleared-early": "Too soon: the last move must be the one that clears the board.",
    "false-claim": "No, there is a way. Keep looking.",
  },
  level: (/** @type {number} */ number) => `Level ${number}`,
  levels: "Levels",
  next: "Next level",
  done: (/** @type {number[]} */ [won, all]) => `${won} of ${all} won`,
  allDone: "You have won every level!",
  medals: { helped: "won with help", unaided: "won without help" },
  download: "Download my attempts",
  kept: "Your progress is kept in this browser. Nothing is sent anywhere.",
  notKept: "This browser won’t keep your progress. Download your attempts before you leave.",
  reset: "Erase my progress",
  confirmReset: "Erase your progress and your attempts?",
};

/** @type {typeof ENGLISH} */
export const CHINESE = {
  otherLanguage: "English",
  brief: "左右拖动方块，三个同色连成一线即消除。",
  howToPlay: "玩法",
  rules: [
    "把一个方块向左或向右拖动一格。目标位置有方块时两者交换，同色也可以交换。",
    "目标位置是空的，方块就会掉落，原来在它上方的方块也随之掉落。",
    "全部落定后，同一行或同一列上连续三个或更多同色方块被消除；方块继续掉落，如此反复。",
    "必须用恰好规定的步数清空棋盘，不能提前。一步可以不消除任何方块。有的棋盘可能无解。",
  ],
  controls:
    "也可以先点方块，再点它旁边的格子。用键盘时，方向键选择方块，按空格后再按 ← 或 → 移动。U 撤销，R 重来，H 提示。",
  goal: (moves) => `用恰好 ${moves} 步清空棋盘`,
  movesLeft: (moves) => `剩余 ${moves} 步`,
  board: "棋盘。各列从下往上：",
  cell: ([x, y, color]) => `第 ${x} 列，第 ${y} 行：颜色 ${color}`,
  undo: "撤销",
  restart: "重来",
  hint: "提示",
  showMove: "显示走法",
  claim: "无解？",
  claimMeaning: "断定这一关无解",
  canWin: "现在仍然可以获胜。",
  cannotWin: "从这里无法获胜。",
  winningMove: ([x, y, g]) => `把 (${x}, ${y}) 的方块向${g > 0 ? "右" : "左"}拖动。`,
  noHint: "本页没有这条路线的更多提示，撤销后可以再看。",
  results: {
    cleared: "全部消除！",
    impossible: "没错，这一关无解！",
    "blocks-left": "步数用完了，请撤销或重来。",
    "cleared-early": "太早了：棋盘必须恰好在最后一步清空。",
    "false-claim": "不对，这一关有解，再想想。",
  },
  level: (number) => `第 ${number} 关`,
  levels: "关卡",
  next: "下一关",
  done: ([won, all]) => `已通过 ${won} / ${all}`,
  allDone: "你通过了所有关卡！",
  medals: { helped: "借助提示通过", unaided: "独立通过" },
  download: "下载我的记录",
  kept: "进度保存在这个浏览器里，不会发送到任何地方。",
  notKept: "这个浏览器无法保存进度，离开前请先下载记录。",
  reset: "清除进度",
  confirmReset: "要清除进度和记录吗？",
};
