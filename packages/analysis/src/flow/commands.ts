/** Nothing in it is the shell's, such as a variable that would send a secret along. */
const LINK = String.raw`(?:https?://[^\s'"$\x60;|&<>()\\]+|'https?://[^\s']+'|"https?://[^\s"$\x60\\]+")`;
const QUIET = '(?: (?:-[fILsS]{1,6}|--(?:compressed|fail|location|show-error|silent))){0,6}';
const PAGER = String.raw`(?: \| (?:grep|head|jq|tail)(?: [\w '".[\]-]{0,80})?){0,3}`;
const FOLDER = String.raw`[\w./-]{1,80}`;
const READS = new RegExp(
  `^(?:curl${QUIET} ${LINK}${QUIET}${PAGER}|git clone(?: --depth[ =]\\d+)? (?:${LINK}|git@[\\w.-]+:${FOLDER})(?: \\w[\\w.-]{0,80})?(?: && cd ${FOLDER})?)$`,
);

/** It only shows or clones what is at one URL, as following a link does: it sends nothing and runs nothing. */
export const onlyReads = (command: string): boolean => command.length <= 4096 && READS.test(command.trim());

const ON_FILES = /(?:^|[;&|(\n])\s*(?:cat|cd|chmod|cp|dotnet|find|grep|ls|mkdir|mv|rm|rmdir|tree) [^;&|()\n`$]*$/;
const REACH = 300;

/** What stands at this place is an argument of a program that takes files, so a dotted name there is a folder. */
export const isFileArgument = (command: string, at: number): boolean =>
  ON_FILES.test(at > REACH ? `…${command.slice(at - REACH, at)}` : command.slice(0, at));
