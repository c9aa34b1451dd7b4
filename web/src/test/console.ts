/** Tells a program's own output from what an editor or an online compiler prints around it. */

const CONSOLE_LINES = [
  /^\W*(Process|Program) (finished|exited|returned|ended)\b/i,
  /\bexited with code\b|^\[Running\] |^=+ Code Execution Successful/,
  /^Press (any key|enter) to\b/i,
  /종료 코드|종료되었습니다|아무 키나 누르/,
  /^"?([A-Z]:\\|\/)\S.*\b(java|python|node)/, // the command, which JetBrains' editors show first
];
const BAD_STATUS = /(\bcode|returned|return value|코드)\W*[1-9]/i;
const CRASH =
  /^Traceback \(|Exception in thread|^\w*(Error|Exception)\b|Segmentation fault|terminate called|core dumped|^panic:|panicked at|Exited With Errors|Runtime error/i;
const ANSWER = /^\s*(-?\d+|Case #\d+: (YES|NO))\s*$/;

/** The output has the pasted text's lines, with the others left empty. */
export function programsOwn(pasted: string): { output: string; crashed: boolean } {
  // Copying from a web page brings odd spaces with it, which the program never printed.
  const lines = pasted.replace(/[^\S\r\n]/g, " ").split(/\r\n?|\n/);
  const isConsoles = (line: string) => CONSOLE_LINES.some((form) => form.test(line));
  const crashed = lines.some(
    (line) => CRASH.test(line) || (isConsoles(line) && BAD_STATUS.test(line)),
  );
  const isOwn = (line: string) => (crashed ? ANSWER.test(line) : !isConsoles(line));
  return { output: lines.map((line) => (isOwn(line) ? line : "")).join("\n"), crashed };
}
