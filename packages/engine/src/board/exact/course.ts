import type { Meter } from './meter.ts';

/** How games stand after some rounds. No share is found by subtracting the others, so a tiny one keeps its digits. */
export interface Standing {
  finished: number;
  /** Games that nobody can win any more. */
  stuck: number;
  running: number;
  /** By seat: the games won in the coming round. */
  wins: number[];
}

/** How a game's chances unfold, round by round. */
export interface Course {
  after(rounds: number): Standing;
  /** From here on, wins may be expected to vary slowly from one period to the next. */
  readonly smoothFrom: number;
  /** In rounds. */
  readonly period: number;
}

/** The race between pieces that never meet, from the course of one. */
export function raceOf(solo: Course, players: number, meter: Meter): Course {
  function after(rounds: number): Standing {
    meter.spend(100 + 30 * players);
    const one = solo.after(rounds);
    const out = one.stuck + one.running;
    const stillOut = Math.max(0, out - one.wins[0]);
    const race: Standing = { finished: 0, stuck: 1, running: 0, wins: [] };
    let allOut = 1;
    // Each pass seats one more player, ahead of the others.
    for (let seated = 0; seated < players; seated++) {
      for (let seat = 0; seat < seated; seat++) race.wins[seat] *= stillOut;
      race.wins.push(one.wins[0] * allOut);
      race.finished += one.finished * allOut;
      race.running = race.running * one.stuck + one.running * allOut;
      race.stuck *= one.stuck;
      allOut *= out;
    }
    race.wins.reverse();
    return race;
  }
  return { ...solo, after };
}
