// Plays seeded solo games, and keeps the dear part of each (its odds and endgame searches) on disk, so that a
// change to the prices' terms can be fitted again in a minute. Delete the folder after changing the Admiral.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { VolleyPlan } from '@/engine/battleship/admiral/volley';
import { assignmentsOf, constraintsOf } from '@/engine/battleship/evidence/constraints';
import { evidenceOf } from '@/engine/battleship/evidence/deduce';
import { analyse, chancesByGroup } from '@/engine/battleship/odds';
import { playSolo } from '@/engine/battleship/referee';
import { cellName } from '@/lib/coordinates';
import { meanOf, range } from '@/lib/lists';
import { createRandom, mixSeed } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { PRESETS } from '@/rules/battleship/presets';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { SHOOTERS } from './shooters';

const FOLDER = process.env.RECORDINGS ?? 'node_modules/.cache/pricing';
const OPENING = { shots: 12, most: 6000 };

/** The fit's games are numbered from 0, and the checks' from here. */
export const FIRST_UNSEEN_GAME = 1_000_000;

const hashOf = (text) => mixSeed(...[...text].map((letter) => letter.charCodeAt(0)));

/** In the fit, the Admiral plays each fleet twice, which shows how much of a score is down to the fleet. */
function setUp(preset, shooter, game) {
  const fleet = shooter === 'admiral' && preset !== 'russian' && game < FIRST_UNSEEN_GAME ? game >> 1 : game;
  const layout = unwrap(randomLayout(PRESETS[preset], createRandom(mixSeed(hashOf(shooter), fleet, 0))));
  return { rules: PRESETS[preset], layout, aim: SHOOTERS[shooter](mixSeed(hashOf(shooter), game, 1)) };
}

/** The length of a game by a shooter that needs no odds. */
function shotsTaken(preset, shooter, game) {
  const { rules, layout, aim } = setUp(preset, shooter, game);
  return playSolo(rules, layout, (...turn) => aim(...turn).map((cell) => cellName(rules, cell))).length;
}

/** Reads a result from the folder, or works it out and keeps it there. */
function kept(preset, shooter, name, work) {
  const folder = join(FOLDER, preset, shooter.replace(/\W+/g, '-'));
  const path = join(folder, name);
  if (existsSync(path)) return deserialize(readFileSync(path));
  const result = work();
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, serialize(result));
  return result;
}

export const trueMeanOf = (preset, shooter, first, games) =>
  kept(preset, shooter, `mean-${first}-${games}`, () =>
    meanOf(range(games).map((game) => shotsTaken(preset, shooter, first + game))),
  );

const openings = new Map();

function studyOf(preset, position) {
  const { reports } = position;
  const recurs = reports.length <= OPENING.shots && reports.every(({ outcome }) => outcome !== 'sunk');
  const key = recurs && preset + reports.map(({ cell, outcome }) => cell + outcome).sort();
  if (openings.has(key)) return openings.get(key);
  const analysis = analyse(position);
  const study = { analysis, plan: new VolleyPlan(analysis) };
  if (openings.size === OPENING.most) openings.clear();
  if (recurs) openings.set(key, study);
  return study;
}

function record(preset, shooter, game) {
  const { rules, layout, aim } = setUp(preset, shooter, game);
  const moves = [];
  const reports = playSolo(rules, layout, (position, count) => {
    const study = studyOf(preset, position);
    const cells = aim(position, count, () => study);
    const { chances, counter } = study.analysis;
    const endgame = study.plan.endgame();
    const searched = endgame && [study.plan.shortlist()[0], ...cells].filter((cell) => chances[cell] > 0);
    moves.push({
      start: position.reports.length,
      cells,
      chances,
      layouts: counter?.layouts,
      byGroup: cells.map((cell) => chancesByGroup(study.analysis, cell)),
      shortlist: study.plan.shortlist(),
      misses: endgame && new Map(searched.map((cell) => [cell, endgame.missesAfter(cell)])),
    });
    return cells.map((cell) => cellName(rules, cell));
  });
  return { rules, layout, reports, moves };
}

export const recordingOf = (preset, shooter, game) =>
  kept(preset, shooter, String(game), () => record(preset, shooter, game));

/** A recorded move's analysis, and a plan that gives the recorded choices and results of the search. */
export function restore({ rules, reports }, { start, chances, layouts, shortlist, misses }) {
  const constraints = constraintsOf(evidenceOf({ rules, reports: reports.slice(0, start) }));
  const counter = layouts === undefined ? null : { layouts };
  const analysis = { constraints, assignments: assignmentsOf(constraints), counter, chances };
  const plan = new VolleyPlan(analysis);
  plan.shortlist = () => shortlist;
  // The best shots are tied, so one of them stands for all.
  const missesAfter = (cell) => misses.get(shortlist.includes(cell) ? shortlist[0] : cell);
  if (misses) plan.endgame = () => ({ missesAfter });
  return { analysis, plan };
}
