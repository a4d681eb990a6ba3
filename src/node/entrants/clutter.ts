/** Code that nobody hands in as a bot. */
export const TOOLING = /\.(d|test|spec|config)\.\w+$|(^|[\\/])(__MACOSX([\\/]|$)|(module|package)-info\.\w+$)/i;

/** Files that nobody hands in as a bot: a project's papers and settings, a desktop's litter, and our own outputs. */
const EXPECTED_FILES = [
  TOOLING,
  /^(readme|licen[cs]e|changelog)\b/i,
  /^([tj]sconfig.*|package(-lock)?)\.json$/i,
  /^(thumbs\.db|desktop\.ini)$/i,
  /^((report|leaderboard)\.html|results\.json|(standings|pairings|faults|battles|scores)\.csv|store\.(sqlite|lock).*)$/,
  /\.(replay|jsonl)$/i,
  /\.properties$|\$.*\.class$|^robot\.database$/,
];

export const isExpected = (fileName: string): boolean => EXPECTED_FILES.some((pattern) => pattern.test(fileName));

/** Whether a file or a folder of this name is never looked into. */
export const isUnlisted = (fileName: string): boolean => /^(\..*|node_modules|__MACOSX)$/s.test(fileName);
