//! Solves one pair of materials after another, and writes a file for each. A sound pair is never made again, so a run
//! goes on where the last one stopped, and mends what is damaged.

use super::cell::{Beyond, Cell};
use super::entry::Entry;
use super::material::{FOE_MEN_SQUARES, Material, OWN_MEN_SQUARES};
use super::{Results, file};
use crate::disk::{self, Home};
use crate::engine::Stop;
use crate::engine::tables::placings::Placings;
use crate::engine::tables::{TableError, Tables, Verdict};
use crate::rules::bits::Indices;
use crate::rules::board::{Board, Ply};
use crate::rules::cpu::{Cpu, with_cpu};
use crate::rules::variant::Variant;
use rayon::prelude::*;
use std::path::Path;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

const RANKS: usize = 8;

/// Makes the files of up to `pieces` in `folder` sound, unless it is stopped. `distances` spares some lookups.
pub fn complete<V: Variant>(
    folder: &Path,
    pieces: u32,
    distances: &Tables,
    stop: &Stop,
    progress: &mut dyn FnMut(f32),
) -> Result<(), TableError> {
    disk::sweep(folder);
    let total: usize = Material::all(pieces).iter().map(|material| material.size()).sum();
    let mut done = 0;
    for twins in Material::pairs(pieces) {
        let size: usize = twins.iter().map(|twin| twin.size()).sum();
        if !twins.iter().all(|&twin| file::is_sound(folder, twin)) {
            let solved = distances.with_results(Results::new(folder, pieces));
            let pair = Pair::new(&twins, &solved);
            let report = &mut |share: f32| progress((done as f32 + share * size as f32) / total as f32);
            with_cpu!(cpu => pair.solve::<V>(cpu, stop, report));
            if stop.is_raised() {
                return Ok(());
            }
            pair.write(folder)?;
        }
        done += size;
        progress(done as f32 / total as f32);
    }
    Ok(())
}

/// Where the men of a cell stand.
#[derive(Clone, Copy)]
struct Men {
    own: u64,
    foe: u64,
}

/// The positions of one material.
struct Slice {
    material: Material,
    entries: Vec<AtomicU8>,
}

/// The work on a material and its twin, between which steps lead.
struct Pair<'a> {
    /// There is only one if the material is its own twin.
    slices: Vec<Slice>,
    /// They have every earlier material.
    solved: &'a Tables,
}

impl<'a> Pair<'a> {
    fn new(twins: &[Material], solved: &'a Tables) -> Self {
        let unused = || AtomicU8::new(Entry::UNUSED.0);
        let slice = |&material: &Material| Slice {
            material,
            entries: std::iter::repeat_with(unused).take(material.size()).collect(),
        };
        Self { slices: twins.iter().map(slice).collect(), solved }
    }

    /// Solves the cells whose men have come furthest first. Those that have come equally far don't depend on one another.
    fn solve<V: Variant>(&self, cpu: impl Cpu, stop: &Stop, progress: &mut dyn FnMut(f32)) {
        let stages = self.stages::<V>();
        let cells: usize = stages.iter().map(Vec::len).sum();
        let mut done = 0;
        for stage in stages.iter().rev() {
            stage.par_iter().for_each_init(Cell::default, |cell, &Men { own, foe }| {
                cpu.run(
                    #[inline(always)]
                    || self.solve_cell::<V>(cell, &Board { own, foe, ..Board::default() }, stop),
                );
            });
            if stop.is_raised() {
                return;
            }
            done += stage.len();
            progress(done as f32 / cells as f32);
        }
    }

    /// Writes the files, unless a lookup in an earlier one has failed.
    fn write(self, folder: &Path) -> Result<(), TableError> {
        if let Some(damaged) = self.solved.damage() {
            return Err(damaged);
        }
        for Slice { material, entries } in self.slices {
            let entries: Vec<Entry> = entries.into_iter().map(|byte| Entry(byte.into_inner())).collect();
            let bytes = file::contents(material, &entries);
            Home::write(&file::path(folder, material), &bytes).map_err(TableError::Disk)?;
        }
        Ok(())
    }

    /// The two sides' men in each cell of the first slice, by the number of ranks that they have advanced.
    fn stages<V: Variant>(&self) -> Vec<Vec<Men>> {
        let material = self.slices[0].material;
        let advance = |men: u64| Indices(men).map(|square| usize::from(square) / RANKS).sum::<usize>();
        let mut stages = vec![Vec::new(); RANKS * material.pieces()];
        for own in Placings::new(OWN_MEN_SQUARES, material.own_men) {
            for foe in Placings::new(FOE_MEN_SQUARES, material.foe_men) {
                let is_other_half = self.slices.len() == 1 && V::mirror(foe) < own;
                if own & foe == 0 && !is_other_half {
                    stages[advance(own) + advance(V::mirror(foe))].push(Men { own, foe });
                }
            }
        }
        stages
    }

    #[inline(always)]
    fn solve_cell<V: Variant>(&self, cell: &mut Cell, men: &Board, stop: &Stop) {
        let first = &self.slices[0];
        let second = &self.slices[self.slices.len() - 1];
        cell.solve::<V>(first.material, men, self, stop);
        let starts = [
            first.material.cell_start(men.own, men.foe),
            second.material.cell_start(V::mirror(men.foe), V::mirror(men.own)),
        ];
        for ((slice, start), half) in [first, second].into_iter().zip(starts).zip(&cell.halves) {
            for (stored, entry) in slice.entries[start..].iter().zip(&half.entries) {
                stored.store(entry.0, Relaxed);
            }
        }
    }
}

impl Beyond for Pair<'_> {
    #[inline(always)]
    fn verdict<V: Variant>(&self, ply: Ply, board: &Board) -> Verdict {
        if ply.changes_material() {
            // Damage is noted, and the pair is then thrown away.
            return self.solved.verdict_of::<V>(board).unwrap_or(Verdict::Draw);
        }
        let board = V::as_white(board);
        let material = Material::of(&board);
        let slice = if material == self.slices[0].material { &self.slices[0] } else { &self.slices[1] };
        Entry(slice.entries[material.number(&board)].load(Relaxed)).verdict()
    }
}
