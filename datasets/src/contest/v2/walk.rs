//! A reverse walk that is steered by the goals.
//!
//! It is a beam search over *ends*: boards from which the last so many moves are left. For each move
//! it drafts many ways to take one back, and guesses what each is worth. The solver then finds the
//! true answers of the most promising, and the best of those go on.

use std::{cell::LazyCell, cmp::Reverse};

use mayan_engine::{
    Answer, Board, Puzzle, Trace,
    kernel::{self, Grid, Planes},
};
use mayan_solver::{Kind, Solver, Stopped};

use super::{
    attempt::Attempt,
    cascades::{Cascades, moves_to},
    cost,
    goals::Step,
    rated::{Rated, Scope},
};

/// How many drafts are solved for each move, how many are rated, and how many ends go on.
const MAX_SOLVED: usize = 18;
const MAX_RATED: usize = 4;
const WIDTH: usize = 2;
/// The best end is polished before one move in so many.
const POLISHING_ODDS: usize = 2;
/// How many waves are drawn for each length of a cascade, for all ends together.
const WAVE_DRAWS: usize = 36;
/// How many moves are drafted that clear nothing, and how many for each cascade.
const QUIET_DRAFTS: usize = 8;
const DRAFTS_PER_CASCADE: usize = 2;

/// Before the first move is taken back, there is no end.
type End = Option<Rated>;

/// What a walk has drawn for one of its moves.
#[derive(Clone, Copy)]
struct Target {
    /// The moves that are left, with this one.
    steps: usize,
    most_blocks: usize,
    colors: usize,
    /// The kind that the board before it must have, unless either will do.
    kind: Option<Kind>,
}

/// A move before one of the ends.
struct Draft {
    /// A swap of equal colors gains little by itself, and is tried first all the same.
    rank: Reverse<(bool, u64)>,
    board: Board,
    /// The place of the end in the beam.
    end: usize,
}

impl Attempt {
    /// The tests that a walk leads to, the best first. It goes back from the lead, from an end of
    /// the old test, or from the empty board.
    pub(super) fn walk(&mut self, solver: &mut Solver) -> Result<Vec<Rated>, Stopped> {
        let (kept, start) = self.start();
        let mut beam = vec![self.rate(solver, kept, start, None)?];
        for target in self.targets(kept, start) {
            if let Some(Some(best)) = beam.first()
                && self.rng.below(POLISHING_ODDS) == 0
                && let Some(board) = self.polished(solver, best)?
                && let Some(end) = self.rate(solver, best.traces.len(), board, None)?
            {
                self.note(solver, &end)?;
                let is_better = self.gap.score(&end) >= self.gap.score(best);
                beam.insert(usize::from(!is_better), Some(end));
            }
            beam.truncate(WIDTH);
            let mut ends = self.take_back(solver, &beam, target)?;
            ends.sort_by_cached_key(|end| Reverse(self.gap.score(end)));
            for end in &ends {
                self.note(solver, end)?;
            }
            beam = ends.into_iter().map(Some).collect();
        }
        Ok(beam.into_iter().flatten().collect())
    }

    /// How many moves a walk keeps, and the board that they are played from.
    fn start(&mut self) -> (usize, Board) {
        if let Some(lead) = &self.lead
            && (self.starts_over || self.rng.below(4) == 0)
        {
            return (lead.traces.len(), lead.board());
        }
        let steps = self.slot.steps;
        let kept = self.rng.below(steps) * usize::from(self.rng.below(8) != 0);
        let first = self.old.traces.get(steps - kept);
        (kept, first.map_or(Board::EMPTY, Trace::before))
    }

    /// The targets of the moves before the last `kept` ones, which are played from `start`.
    fn targets(&mut self, kept: usize, start: Board) -> Vec<Target> {
        let (slot, steps, rng) = (&self.slot, self.slot.steps, &mut self.rng);
        let (least, most) = slot.colors();
        let mut some_colors = || rng.between(least.max(2).min(most), most);
        let colors = match kept {
            0 => some_colors().min(some_colors()),
            _ => self.old.board().colors().max(start.colors()),
        };
        let least_blocks = |left| 3 * slot.least_colors(left);
        let ((least, most), so_far) = (slot.blocks(), start.blocks().max(3));
        let least = least.max(least_blocks(steps)).min(most);
        // The largest of a few draws, so that most boards are crowded and some are not.
        let total = (0..rng.between(1, 6))
            .map(|_| rng.between(least, most))
            .fold(so_far, usize::max);
        let mut sizes: Vec<_> = (kept + 1..steps)
            .map(|_| rng.between(so_far, total))
            .collect();
        sizes.push(total);
        sizes.sort_unstable();

        // Once an end is loose, so is all that leads to it.
        let loose_from = rng.between((kept + 1).max(2).min(steps), steps);
        let target = |(left, size): (usize, usize)| Target {
            steps: left,
            most_blocks: size.max(least_blocks(left)),
            colors,
            kind: Some(slot.kind).filter(|&kind| kind == Kind::Tight || left >= loose_from),
        };
        (kept + 1..).zip(sizes).map(target).collect()
    }

    /// Ends that are one move longer than those of `beam`.
    fn take_back(
        &mut self,
        solver: &mut Solver,
        beam: &[End],
        target: Target,
    ) -> Result<Vec<Rated>, Stopped> {
        let mut drafts: Vec<_> = (0..beam.len())
            .flat_map(|end| self.drafts(beam, end, target))
            .collect();
        drafts.sort_by_key(|draft| draft.rank);
        drafts.dedup_by_key(|draft| draft.board);

        let mut ends = Vec::new();
        for Draft { board, end, .. } in drafts.into_iter().take(MAX_SOLVED) {
            let puzzle = Puzzle::new(target.steps, board).expect("a move starts at rest");
            if target.kind.is_none() || target.kind == Some(solver.kind(&puzzle)?) {
                ends.extend(self.rate(solver, target.steps, board, beam[end].as_ref())?);
            }
            if ends.len() == MAX_RATED {
                break;
            }
        }
        Ok(ends)
    }

    /// The most promising moves before the end at this `place` in `beam`.
    fn drafts(&mut self, beam: &[End], place: usize, target: Target) -> Vec<Draft> {
        let (Self { slot, gap, rng, .. }, end) = (self, beam[place].as_ref());
        let after = end.map_or(Planes::EMPTY, |end| kernel::planes(end.board()));
        let (later, is_first) = (
            end.map_or(&[][..], |end| &end.traces),
            target.steps == slot.steps,
        );
        let fits = |trace: &Trace| match trace.before() {
            board if is_first => slot.admits(board),
            board => slot.may_pass(board, target.steps),
        };
        let later_cost = LazyCell::new(|| cost::of_end(later));
        let cost_may_fit = |trace: &Trace| {
            !is_first || slot.cost_may_fit(|| *later_cost + cost::of_move(trace, later.len()))
        };
        let cascades = Cascades {
            slot,
            most_blocks: target.most_blocks,
            colors: target.colors,
            draws: WAVE_DRAWS / beam.len(),
        };
        let landed = cascades.best(rng, after, gap.gain(end));

        let idle = idle_swap(after).filter(|trace| slot.kind == Kind::Loose && fits(trace));
        let mut traces = Vec::from_iter(idle.filter(cost_may_fit));
        let clearing = landed
            .into_iter()
            .map(|planes| (planes, DRAFTS_PER_CASCADE));
        for (planes, count) in clearing.chain([(after, QUIET_DRAFTS)]) {
            let ranked = |trace| {
                let mut gain = gap.gain(end);
                Step {
                    trace: &trace,
                    later,
                    is_first,
                }
                .move_goals(&mut |goal| gain.meet(goal));
                ((Reverse(gain.worth), rng.below(1 << 16)), trace)
            };
            let mut moves: Vec<_> = moves_to(planes).filter(fits).map(ranked).collect();
            moves.sort_by_key(|&(rank, _)| rank);
            let moves = moves.into_iter().map(|(_, trace)| trace);
            traces.extend(moves.filter(cost_may_fit).take(count));
        }

        let so_far = end.map_or(0, |end| gap.score(end));
        let draft = |trace: &Trace| {
            let (board, mut gain) = (trace.before(), gap.gain(end));
            Step {
                trace,
                later,
                is_first,
            }
            .own_goals(&mut |goal| gain.meet(goal));
            gain.expose(|variant| variant.misplays(trace));
            Draft {
                rank: Reverse((board == trace.after(), so_far + gain.worth)),
                board: if is_first {
                    slot.numbered(board)
                } else {
                    board
                },
                end: place,
            }
        };
        traces.iter().map(draft).collect()
    }

    /// The end with so many `steps` on `board`, if those can clear it. It may well go on as `end`.
    fn rate(
        &self,
        solver: &mut Solver,
        steps: usize,
        board: Board,
        end: Option<&Rated>,
    ) -> Result<End, Stopped> {
        let Ok(puzzle) = Puzzle::new(steps, board) else {
            return Ok(None);
        };
        let scope = Scope {
            is_whole: steps == self.slot.steps,
            variants: &self.gap.variants,
            end,
        };
        match solver.answer(&puzzle)? {
            Answer::Impossible => Ok(None),
            answer @ Answer::Moves(_) => Rated::within(solver, (puzzle, answer), scope).map(Some),
        }
    }
}

/// The first swap of equal colors on `planes`, if there is any.
fn idle_swap(planes: Planes) -> Option<Trace> {
    let (mv, _) = kernel::moves(&planes, planes.idle_pairs()).next()?;
    kernel::board(planes).trace(mv).ok()
}
