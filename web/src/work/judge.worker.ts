/** Places and names the mistakes behind pasted answers, with the judge's own code. */
import { Judge } from "../test/judge";
import { serve } from "./serve";

const judge = await Judge.start();
const calls = { explain: judge.explain.bind(judge) };

export type JudgeCalls = typeof calls;
serve(calls);
