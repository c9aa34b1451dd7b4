/** The way in to the programmers' area: the two contest puzzles, and the testing of solutions. */
import type { VNode } from "preact";
import type { ViewKind } from "../link";
import { View } from "../parts/view";
import { t } from "../words";

const ENTRIES = [
  ["#test", "test.tab", "programmers.test"],
  ["#dice", "dice.tab", "programmers.dice"],
  ["#check?input=paste", "paste.title", "programmers.paste"],
] as const;

export function Entry(props: { link: string; title: string; about: string }): VNode {
  return (
    <a class="entry-link" href={props.link}>
      <strong>{props.title}</strong> <span class="note">{props.about}</span>
    </a>
  );
}

function ProgrammersView(): VNode {
  return (
    <View kind="form" title={t("programmers.tab")} intro={t("programmers.intro")}>
      {ENTRIES.map(([link, title, about]) => (
        <Entry key={link} link={link} title={t(title)} about={t(about)} />
      ))}
    </View>
  );
}

export const PROGRAMMERS: ViewKind = { View: ProgrammersView, fresh: () => ({}) };
