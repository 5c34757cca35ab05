//! Checks the stored results. It works forward only, so it shares no reasoning with the solver.
//!
//! Verdicts that agree with their successors could still be a ring of wins that never ends, so the delays are checked too.

use super::Results;
use super::entry::Entry;
use super::material::{FOE_MEN_SQUARES, Material, OWN_MEN_SQUARES};
use crate::engine::tables::placings::Placings;
use crate::engine::tables::{Tables, Verdict};
use crate::rules::bits::{DARK, bit};
use crate::rules::board::{Board, Ply};
use crate::rules::cpu::{Cpu, with_cpu};
use crate::rules::variant::Variant;
use rayon::prelude::*;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

/// Checks `results`, which are those of `tables`. Returns the number of positions, or a wrong one.
pub fn verify<V: Variant>(tables: &Tables, results: &Results) -> Result<u64, Board> {
    let mut checked = 0;
    for twins in Material::pairs(results.pieces()) {
        let claims = Claims::new(tables, results, twins);
        checked += with_cpu!(cpu => claims.check::<V>(cpu))?;
    }
    Ok(checked)
}

/// What the files say of a material and its twin, unpacked, since each position is looked at many times.
struct Claims<'a> {
    tables: &'a Tables,
    results: &'a Results,
    materials: Vec<Material>,
    /// For each of them, a verdict for each number.
    verdicts: Vec<Vec<AtomicU8>>,
    /// The same for delays. That of a loss is not stored, and is worked out here.
    delays: Vec<Vec<AtomicU8>>,
}

/// A position, and where the [`Claims`] keep it.
struct Spot {
    board: Board,
    slice: usize,
    number: usize,
}

impl<'a> Claims<'a> {
    fn new(tables: &'a Tables, results: &'a Results, materials: Vec<Material>) -> Self {
        let zeros = |material: &Material| std::iter::repeat_with(AtomicU8::default).take(material.size()).collect();
        let verdicts = materials.iter().map(zeros).collect();
        let delays = materials.iter().map(zeros).collect();
        Self { tables, results, materials, verdicts, delays }
    }

    fn check<V: Variant>(&self, cpu: impl Cpu) -> Result<u64, Board> {
        let positions = self.each(
            cpu,
            #[inline(always)]
            |spot, _| self.unpack::<V>(spot),
        )?;
        // The wins come last, since their delays follow from those of the losses.
        for checks_wins in [false, true] {
            self.each(
                cpu,
                #[inline(always)]
                |spot, plies| {
                    let is_due = (self.verdict(spot) == Verdict::Win) == checks_wins && !V::can_capture(&spot.board);
                    !is_due || self.agrees_with_successors::<V>(spot, plies)
                },
            )?;
        }
        Ok(positions)
    }

    /// Whether the position can be read, and agrees with the distance tables if they have it.
    #[inline(always)]
    fn unpack<V: Variant>(&self, spot: &Spot) -> bool {
        let board = &spot.board;
        // Where a capture is due nothing is stored, and the verdict is taken from the successors.
        let capture_is_due = V::can_capture(board);
        let verdict = if capture_is_due { self.tables.verdict_of::<V>(board) } else { self.results.verdict(board) };
        let Some(verdict) = verdict else { return false };
        self.verdicts[spot.slice][spot.number].store(verdict as u8, Relaxed);
        if verdict == Verdict::Win && !capture_is_due {
            let Some(delay) = self.results.delay(board) else { return false };
            self.delays[spot.slice][spot.number].store(delay as u8, Relaxed);
        }
        board.piece_count() > self.tables.distance_pieces() || self.tables.value::<V>(board).verdict() == verdict
    }

    #[inline(always)]
    fn agrees_with_successors<V: Variant>(&self, spot: &Spot, plies: &mut Vec<Ply>) -> bool {
        let claimed = self.verdict(spot);
        let mut best = Verdict::Loss;
        let mut quickest_win = u8::MAX;
        let mut slowest_loss = 0;
        V::generate(&spot.board, plies);
        for &ply in plies.iter() {
            let next = V::after(&spot.board, ply);
            let mut delay = 0;
            let verdict = if ply.promotes {
                let Some(verdict) = self.tables.verdict_of::<V>(&next) else { return false };
                verdict.before()
            } else {
                let next = self.spot(V::as_white(&next));
                if spot.board.kings & bit(ply.from) != 0 {
                    delay = (self.delay(&next) + 1).min(Entry::LONGEST_DELAY);
                }
                self.verdict(&next).before()
            };
            best = best.max(verdict);
            slowest_loss = slowest_loss.max(delay);
            if verdict == Verdict::Win {
                quickest_win = quickest_win.min(delay);
            }
            if quickest_win == 0 {
                break;
            }
        }
        if claimed == Verdict::Loss {
            self.delays[spot.slice][spot.number].store(slowest_loss, Relaxed);
        }
        best == claimed && (claimed != Verdict::Win || quickest_win == self.delay(spot))
    }

    #[inline(always)]
    fn spot(&self, board: Board) -> Spot {
        let material = Material::of(&board);
        Spot { board, slice: usize::from(material != self.materials[0]), number: material.number(&board) }
    }

    #[inline(always)]
    fn verdict(&self, spot: &Spot) -> Verdict {
        Verdict::ALL[usize::from(self.verdicts[spot.slice][spot.number].load(Relaxed))]
    }

    #[inline(always)]
    fn delay(&self, spot: &Spot) -> u8 {
        self.delays[spot.slice][spot.number].load(Relaxed)
    }

    /// Tries `holds` for every position, on all cores. Returns their number, or one for which it fails.
    fn each(&self, cpu: impl Cpu, holds: impl Fn(&Spot, &mut Vec<Ply>) -> bool + Sync) -> Result<u64, Board> {
        let count = AtomicU64::new(0);
        for (slice, &material) in self.materials.iter().enumerate() {
            let own_men: Vec<u64> = Placings::new(OWN_MEN_SQUARES, material.own_men).collect();
            let foe_men: Vec<u64> = Placings::new(FOE_MEN_SQUARES, material.foe_men).collect();
            let cells = own_men.par_iter().flat_map(|&own| foe_men.par_iter().map(move |&foe| [own, foe]));
            cells.filter(|[own, foe]| own & foe == 0).try_for_each_init(Vec::new, |plies, [own, foe]| {
                count.fetch_add(material.cell_size() as u64, Relaxed);
                cpu.run(
                    #[inline(always)]
                    || {
                        let free = DARK & !(own | foe);
                        let mut number = material.cell_start(own, foe);
                        for foe_kings in Placings::new(free, material.foe_kings) {
                            for own_kings in Placings::new(free ^ foe_kings, material.own_kings) {
                                let kings = own_kings | foe_kings;
                                let board =
                                    Board { own: own | own_kings, foe: foe | foe_kings, kings, ..Board::default() };
                                if !holds(&Spot { board, slice, number }, plies) {
                                    return Err(board);
                                }
                                number += 1;
                            }
                        }
                        Ok(())
                    },
                )
            })?;
        }
        Ok(count.into_inner())
    }
}
