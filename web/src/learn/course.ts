/** A person's practice: the exercise in hand, what comes next, and the score so far. */
import { movesOf } from "../games/seats";
import { gameOf } from "../games/shelf";
import type { Studied } from "./studies";
import type { Theme } from "./themes";

/** The player's own past mistakes are practised as a theme of their own. */
export type Topic = Theme | "mine";

export interface Task {
  /** As JSON. */
  position: string;
  topic: Topic;
  flat?: number;
  /** For a past mistake: the move that was made, and a name for it among all such. */
  played?: string;
  mistake?: string;
  /** Only the first attempt at it is scored. */
  scored?: boolean;
}

/** What storage holds under `practice`. */
export interface Course {
  /** Counts the exercises, from a random start, and seeds the next. */
  serial: number;
  task?: Task;
  /** The one topic that is wanted, if not a mixture. */
  topic?: Topic;
  scores: Partial<Record<Topic, { tried: number; right: number }>>;
  streak: number;
  bestStreak: number;
  /** The past mistakes that have since been answered at the first try. */
  learnt: string[];
}

const ONE_MISTAKE_IN = 3;
const MOST_LEARNT = 500;

export function newCourse(): Course {
  const serial = Math.floor(Math.random() * 2 ** 30);
  return { serial, scores: {}, streak: 0, bestStreak: 0, learnt: [] };
}

export function scored(course: Course, isRight: boolean): Course {
  const { task, scores, learnt } = course;
  if (!task || task.scored) return course;
  const { tried = 0, right = 0 } = scores[task.topic] ?? {};
  const streak = isRight ? course.streak + 1 : 0;
  return {
    ...course,
    task: { ...task, scored: true },
    scores: { ...scores, [task.topic]: { tried: tried + 1, right: right + Number(isRight) } },
    streak,
    bestStreak: Math.max(streak, course.bestStreak),
    learnt: isRight && task.mistake ? [task.mistake, ...learnt].slice(0, MOST_LEARNT) : learnt,
  };
}

export function openMistakes({ learnt }: Course, studies: Studied[]): Task[] {
  return studies.flatMap(({ stored, mistakes }) => {
    const game = gameOf(stored);
    const moves = movesOf(game?.events ?? []);
    return mistakes.flatMap((number): Task | [] => {
      const event = moves[number - 1];
      const mistake = `${stored.id} ${number}`;
      if (!event || learnt.includes(mistake)) return [];
      const position = JSON.stringify(event.before);
      return { position, topic: "mine", flat: game?.flat, played: event.move.notation, mistake };
    });
  });
}

/** Moves on, to a past mistake if it is the turn of one, and else to a position yet to be found. */
export function advanced(course: Course, mistakes: Task[]): Course {
  const serial = course.serial + 1;
  const turn = course.topic === "mine" ? serial : serial / ONE_MISTAKE_IN;
  const isMine = course.topic ? course.topic === "mine" : Number.isInteger(turn);
  return { ...course, serial, task: isMine ? mistakes[turn % mistakes.length] : undefined };
}
