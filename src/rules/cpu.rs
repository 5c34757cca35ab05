//! Chooses processor instructions at run time, so that one binary runs everywhere.
//!
//! Code marked `#[inline(always)]` and called through [`Cpu::run`] is compiled once for each
//! implementation, with that implementation's instructions.

/// A set of instructions that this processor is known to have.
pub trait Cpu: Copy + Send + Sync {
    /// Calls `work`, which is compiled with these instructions if it is inlined.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
}

/// Only what the build target guarantees.
#[derive(Clone, Copy)]
pub struct Baseline;

impl Cpu for Baseline {
    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// AVX2 and the bit instructions that came with it.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    /// Proof that this processor has the instructions, if it has them.
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("fma")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

#[cfg(target_arch = "x86_64")]
impl Cpu for Avx2 {
    #[inline(always)]
    #[allow(unsafe_code)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,fma,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: only `detect` makes an `Avx2`, and it has seen all these features.
        unsafe { with_features(work) }
    }
}

/// Runs `$body` with `$cpu` bound to the best [`Cpu`] of this machine.
macro_rules! with_cpu {
    ($cpu:ident => $body:expr) => {
        match () {
            #[cfg(target_arch = "x86_64")]
            () if let Some($cpu) = $crate::rules::cpu::Avx2::detect() => $body,
            () => {
                let $cpu = $crate::rules::cpu::Baseline;
                $body
            }
        }
    };
}
pub(crate) use with_cpu;
