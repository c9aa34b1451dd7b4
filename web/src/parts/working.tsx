/** What is shown while a worker is busy, or when it has failed. */
import type { VNode } from "preact";
import { say, t } from "../words";
import type { Job } from "../work/job";
import { Button, CopyButton, Problem } from "./controls";

/** Why the browser gave up, and the command that will do the work instead. */
export function UseTerminal({ cause, command }: { cause: string; command: string }): VNode {
  return (
    <div class="card">
      <Problem text={cause} />
      <pre class="command">{command}</pre>
      <CopyButton label={t("work.copy-command")} text={() => command} />
    </div>
  );
}

/** A job's progress, or why it has no result. */
export function Working({ job, command }: { job: Job<unknown>; command: string }): VNode | null {
  if (job.failure === "memory") return <UseTerminal cause={t("work.memory")} command={command} />;
  if (!job.running && !job.failure) return null;
  const stage = job.progress ? say(job.progress.stage) : t("work.start");
  const failure = t(job.failure === "cancelled" ? "work.cancelled" : "work.crashed");
  return (
    <div class={job.running ? "card row working" : "card row"}>
      <div class="grow">
        <p role="status">{job.running ? stage : failure}</p>
        {job.running && <progress aria-label={stage} value={job.progress?.done ?? 0} />}
      </div>
      <Button
        label={t(job.running ? "work.cancel" : "work.retry")}
        press={job.running ? job.cancel : job.retry}
      />
    </div>
  );
}
