//! Time and memory, each size in a process of its own so that its peak of memory is its own.

use std::process::Command;
use std::time::Instant;

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1000.0
}

/// Only Linux tells it so simply; elsewhere it shows as nought.
#[allow(dead_code)] // Each benchmark uses its own share.
pub fn peak_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse().ok()).unwrap_or(0.0) / 1024.0
}

/// Runs this program three times with `arguments`. It must print a list of figures; this gives the median of each.
pub fn median_of_three(arguments: &[String]) -> Vec<f64> {
    let run = |()| -> Vec<f64> {
        let output = Command::new(std::env::current_exe().unwrap()).args(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    };
    let runs = [(); 3].map(run);
    let median = |figure: usize| {
        let mut values = runs.each_ref().map(|run| run[figure]);
        values.sort_by(f64::total_cmp);
        values[1]
    };
    (0..runs[0].len()).map(median).collect()
}

pub fn print_table(unit: &str, sizes: [usize; 2], names: &[&str], [small, large]: [Vec<f64>; 2]) {
    println!("{unit:<40}{:>10}{:>10}{:>8}", sizes[0], sizes[1], "ratio");
    for (name, (small, large)) in names.iter().zip(small.iter().zip(large)) {
        println!("  {name:<38}{small:>10.1}{large:>10.1}{:>8.1}", large / small);
    }
}
