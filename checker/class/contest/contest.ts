/** The rules of a contest: who may submit and see what, and what counts. */
import pLimit from 'p-limit';
import type { Language } from '../../programs/languages/language.js';
import { lacksPoints, type Assessment } from '../results/assessment.js';
import { withoutMessages } from '../results/outputs-report.js';
import { scoresOf, type DayScores, type StudentScores } from '../scores/scoreboard.js';
import { SCORINGS, type Scored, type Scoring } from '../scores/scoring.js';
import type { Day } from '../scores/totals.js';
import { admit, Denial, requireRoom, type Offer } from './admission.js';
import { OUTPUTS_NAME, packOutputs } from './outputs.js';
import { consequencesOf } from './consequences.js';
import type { ContestFolder } from './folder.js';
import type { JudgingDesk } from './judging-desk.js';
import type { Message } from './messages.js';
import { isAboutSample, marksOf, type ContestProblem } from './open-feedback.js';
import { admitLatecomer, COACH, nameKey, withLatecomers } from './roster.js';
import {
  changed,
  countsAt,
  isExtraTimeAt,
  isFrozenAt,
  isHeldAt,
  minutesBetween,
  phaseAt,
  type Changes,
  type Held,
  type Phase,
  type ContestSettings,
} from './settings.js';
import type { Submission } from './submission-log.js';

export interface Feedback extends Assessment {
  /** Why a failure has no counterexample: all are held, or the judge still looks for one that is no secret, or it found none. */
  readonly lack?: 'held' | 'searching' | 'secret';
}

export interface ContestBoard extends DayScores {
  readonly isFrozen: boolean;
  /** Whether the student has a submission for the problem whose score the board does not hold yet. */
  readonly isOpen: (student: string, problem: string) => boolean;
}

/** A `viewer` is a student's name, or `COACH`. */
export class Contest {
  settings: ContestSettings;
  /** Oldest first. Those of students or problems that are no longer in the contest stay on disk, and are not here. */
  submissions: Submission[];
  /** One at a time, since each submission of outputs builds on the last. */
  private readonly packing = pLimit(1);

  constructor(
    private readonly roster: readonly string[],
    readonly problems: ReadonlyMap<string, ContestProblem>,
    /** Those whose compilers are installed. */
    readonly languages: readonly Language[],
    readonly folder: ContestFolder,
    readonly desk: JudgingDesk,
    private readonly earlierDays: readonly Day[],
  ) {
    this.settings = folder.settings;
    this.submissions = this.storedOf([...this.students, COACH]);
  }

  get students(): string[] {
    return withLatecomers(this.roster, this.settings.latecomers);
  }

  get scoring(): Scoring {
    return SCORINGS[this.settings.scoring ?? 'best'];
  }

  /** It is over only when every student's time is up. */
  get phase(): Phase {
    return this.phaseFor();
  }

  phaseFor(viewer?: string): Phase {
    return phaseAt(this.settings, Date.now(), viewer);
  }

  change(changes: Changes): void {
    this.save(this.settingsAfter(changes));
    this.desk.events.emit('change');
  }

  /** What the coach should know before making these changes, a sentence each. */
  consequencesOf(changes: Changes): string[] {
    const sent = this.submissions.filter(({ student }) => student !== COACH);
    return consequencesOf(this.settings, this.settingsAfter(changes), sent, Date.now());
  }

  private settingsAfter(changes: Changes): ContestSettings {
    const nowMs = Date.now();
    const settings = changed(this.settings, changes, nowMs);
    const { startsAt, endsAt, pausedAt, frozenAt } = settings;
    if (startsAt !== null && endsAt !== null && Date.parse(endsAt) <= Date.parse(startsAt))
      throw new Denial('invalid', 'The end must be after the start.');
    if (changes.paused && pausedAt === undefined)
      throw new Denial('invalid', 'The contest is not running, so it cannot be paused.');
    const thaws =
      isFrozenAt(this.settings, nowMs) &&
      (frozenAt === null || Date.parse(frozenAt) > Date.parse(this.settings.frozenAt!));
    if (thaws && isExtraTimeAt(settings, nowMs))
      throw new Denial('invalid', 'The scoreboard stays frozen while a student has extra time left.');
    return settings;
  }

  private save(settings: ContestSettings): void {
    this.folder.saveSettings(settings);
    this.settings = settings;
  }

  /** The name as the contest spells it. */
  student(typed: string): string {
    const student = this.students.find((name) => nameKey(name) === nameKey(typed));
    if (student === undefined) throw new Denial('missing', 'There is no such student.');
    return student;
  }

  isLatecomer(student: string): boolean {
    return !this.roster.includes(student);
  }

  /** The change that gives the student these minutes in all. */
  withExtraTime(name: string, minutes: number): Changes {
    const student = this.student(name);
    const others = (this.settings.extraTime ?? []).filter((one) => nameKey(one.student) !== nameKey(student));
    return { extraTime: minutes > 0 ? [...others, { student, minutes }] : others };
  }

  /** Gives the name as it is kept. One who was in the contest before gets their code and their submissions back. */
  async addLatecomer(typed: string): Promise<string> {
    const student = admitLatecomer(typed, this.students);
    this.folder.codes.give(student);
    this.save(this.settingsAfter({ latecomers: [...(this.settings.latecomers ?? []), student] }));
    const theirs = this.storedOf([student]);
    this.submissions = [...this.submissions, ...theirs].sort((one, other) => one.id - other.id);
    await this.desk.resume(theirs);
    this.desk.events.emit('change');
    return student;
  }

  removeLatecomer(name: string): void {
    const student = this.student(name);
    if (!this.isLatecomer(student))
      throw new Denial('invalid', `${student} is in the roster. Delete the name there, and start serve again.`);
    const latecomers = this.settings.latecomers!.filter((one) => one !== student);
    this.save(this.settingsAfter({ ...this.withExtraTime(student, 0), latecomers }));
    this.folder.codes.withdraw(student);
    this.submissions = this.submissions.filter((one) => one.student !== student);
    this.desk.events.emit('change');
  }

  private storedOf(names: readonly string[]): Submission[] {
    const people = new Map(names.map((name) => [nameKey(name), name]));
    return this.folder.log.all.flatMap((submission) => {
      const student = people.get(nameKey(submission.student));
      return student !== undefined && this.problems.has(submission.problem) ? [{ ...submission, student }] : [];
    });
  }

  problemsFor(viewer?: string): ContestProblem[] {
    return this.phase === 'before' && viewer !== COACH ? [] : [...this.problems.values()];
  }

  problem(viewer: string, id: string, ifUnknown: Denial['kind'] = 'missing'): ContestProblem {
    const open = this.problemsFor(viewer);
    if (open.length === 0) throw new Denial('closed', 'The contest has not started yet.');
    const problem = this.problems.get(id);
    if (problem) return problem;
    throw new Denial(ifUnknown, `There is no such problem. The problems are: ${open.map(({ id }) => id).join(', ')}.`);
  }

  /** Throws a `Denial` if it is not taken. Otherwise it is on disk. Requires: one file, or in an output-only task at least one. */
  async submit(student: string, problemId: string, files: readonly Offer[]): Promise<Submission> {
    const {
      id: problem,
      problem: { manifest },
    } = this.problem(student, problemId, 'invalid');
    if (student !== COACH && this.phaseFor(student) === 'paused')
      throw new Denial('closed', 'The contest is paused. Submit again when it goes on.');
    const submittedAt = new Date().toISOString();
    const requireTurn = (): void => {
      const earlier = this.submissions.filter((one) => one.student === student);
      requireRoom(earlier, earlier.filter((one) => !this.desk.statusOf(one).mark).length);
    };
    const take = (fileName: string, source: Uint8Array): Submission => {
      requireTurn();
      const submission = this.folder.log.add({ student, problem, fileName, submittedAt }, source);
      this.submissions.push(submission);
      this.desk.add(submission);
      return submission;
    };
    const { outputFiles } = manifest;
    if (!outputFiles) return take(admit(files[0]!, this.languages), files[0]!.source);
    return this.packing(async () => {
      requireTurn();
      const last = this.submissions.findLast(
        (one) => one.student === student && one.problem === problem && one.fileName === OUTPUTS_NAME,
      );
      return take(OUTPUTS_NAME, await packOutputs(outputFiles, files, last));
    });
  }

  /** A question may be about one of the problems that the student can see. */
  ask(student: string, text: string, problem: string | null): Message {
    if (student === COACH) throw new Denial('closed', 'The coach cannot ask a question. Make an announcement instead.');
    return this.folder.messages.ask(
      student,
      text,
      problem === null ? null : this.problem(student, problem, 'invalid').id,
    );
  }

  /** Newest first. */
  submissionsFor(viewer: string): Submission[] {
    return this.submissions.filter(({ student }) => viewer === COACH || student === viewer).reverse();
  }

  /** Somebody else's is denied just like one that does not exist. */
  submission(viewer: string, id: string): Submission {
    const submission = this.submissionsFor(viewer).find((one) => String(one.id) === id);
    if (!submission) throw new Denial('missing', 'You have no submission with this number.');
    return submission;
  }

  /** One that came after the end is judged for practice. */
  counts({ student, submittedAt }: Submission): boolean {
    return student !== COACH && countsAt(this.settings, Date.parse(submittedAt), student);
  }

  /** Until the last student's end. */
  isHeld(what: Held, viewer: string): boolean {
    return viewer !== COACH && isHeldAt(this.settings, what, Date.now());
  }

  /** While tests are held, so are the messages about them, which may quote a test. A compiler's message cannot, nor the marks of outputs. */
  feedback(viewer: string, submission: Submission): Feedback | undefined {
    const assessment = this.desk.assessmentOf(submission);
    if (!assessment || this.desk.statusOf(submission).isWaiting) return undefined;
    if (assessment.verdict === 'CE' || !this.isHeld('secret tests', viewer)) return assessment;
    if (submission.fileName === OUTPUTS_NAME) return { ...assessment, message: withoutMessages(assessment.message) };
    const marks = marksOf(assessment);
    if (!assessment.counterexample) return marks;
    if (this.isHeld('counterexamples', viewer)) return { ...marks, lack: 'held' };
    const open = this.desk.openAssessmentOf(submission);
    if (!open && isAboutSample(this.problems.get(submission.problem)!, assessment)) return assessment;
    if (!open?.counterexample) return { ...marks, lack: open ? 'secret' : 'searching' };
    return { ...marks, message: open.message, counterexample: open.counterexample };
  }

  /** For each submission whose code another student has sent too, those students. */
  copies(): Map<Submission, string[]> {
    const own = this.submissions.filter(({ student, fileName }) => student !== COACH && fileName !== OUTPUTS_NAME);
    const senders = new Map(own.map(({ likeness }) => [likeness, new Set<string>()]));
    for (const { likeness, student } of own) senders.get(likeness)!.add(student);
    const others = (one: Submission): string[] =>
      [...senders.get(one.likeness)!].filter((name) => name !== one.student);
    return new Map(own.filter(({ likeness }) => senders.get(likeness)!.size > 1).map((one) => [one, others(one)]));
  }

  /** Only the coach sees past a freeze. With no viewer, it is the board for the whole room. */
  board(viewer?: string): ContestBoard {
    const isHidden = (timeMs: number): boolean => viewer !== COACH && isFrozenAt(this.settings, timeMs);
    const isShown = (one: Submission): boolean =>
      this.desk.statusOf(one).mark !== undefined && !isHidden(Date.parse(one.submittedAt));
    const counting = this.submissions.filter((one) => this.counts(one));
    const open = new Set(
      counting.filter((one) => !isShown(one)).map((one) => JSON.stringify([one.student, one.problem])),
    );
    const { folder, students, earlierDays, scoring } = this;
    const day = { place: folder.path, students, problems: this.problemsFor(viewer), earlierDays, scoring };
    return {
      ...scoresOf(day, this.scored(counting.filter(isShown))),
      isFrozen: isHidden(Date.now()),
      isOpen: (student, problem) => open.has(JSON.stringify([student, problem])),
    };
  }

  /** For each of `problemsFor` the viewer. A freeze does not hide one's own scores. */
  ownScores(viewer: string): StudentScores['best'] {
    const own = this.submissions.filter((one) => one.student === viewer && this.counts(one));
    const day = { place: this.folder.path, students: [viewer], problems: this.problemsFor(viewer), earlierDays: [] };
    return scoresOf({ ...day, scoring: this.scoring }, this.scored(own)).standings[0]!.best;
  }

  /** Whether some subtask got less than its points. */
  lacksPoints(submission: Submission): boolean {
    const earned = this.desk.statusOf(submission).mark?.subtasks ?? [];
    return earned.some((subtask) => lacksPoints(this.problems.get(submission.problem)!, subtask));
  }

  /** Those in which a solution of that problem may be written. */
  languagesFor({ problem }: ContestProblem): Language[] {
    return this.languages.filter(
      ({ extensions }) => !problem.protocol.prepare({ name: '', path: `solution${extensions[0]}` }).misfit,
    );
  }

  /** Those that have a verdict. */
  private scored(submissions: readonly Submission[]): Scored[] {
    // Any other start would give the same ranks.
    const startMs = Date.parse(
      this.settings.startsAt ?? this.submissions.find((one) => this.counts(one))?.submittedAt ?? '',
    );
    return submissions.flatMap((one) => {
      const { mark } = this.desk.statusOf(one);
      const minute = minutesBetween(this.settings, startMs, Date.parse(one.submittedAt));
      const { student, problem } = one;
      return mark ? [{ student, problem, minute, lacksPoints: this.lacksPoints(one), ...mark }] : [];
    });
  }
}
