use std::sync::LazyLock;

use super::{FLOOR, Planes};

/// A zero-sized proof that the CPU has some set of features, and the operations that use them.
pub trait Cpu: Copy {
    /// Removes all blocks but those in `kept`, and lets these fall.
    fn keep(self, planes: Planes, kept: u64) -> Planes;

    /// Calls `f` in a function compiled for these features.
    ///
    /// Only code that is inlined into that function gains from them. So mark `f` and what it
    /// calls `#[inline(always)]`, and enter again at each recursive call.
    fn enter<R>(self, f: impl FnOnce() -> R) -> R;
}

/// Any CPU.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn keep(self, planes: Planes, mut kept: u64) -> Planes {
        let mut planes = planes.map(|plane| plane & kept);
        loop {
            // Adding 1 to a column clears exactly the blocks below its lowest gap.
            let floating = kept & (kept + FLOOR);
            if floating == 0 {
                return planes;
            }
            let lower = |mask: u64| mask & !floating | (mask & floating) >> 1;
            (planes, kept) = (planes.map(lower), lower(kept));
        }
    }

    #[inline(always)]
    fn enter<R>(self, f: impl FnOnce() -> R) -> R {
        f()
    }
}

/// Work that can be done on any [`Cpu`]: a closure generic over it.
pub trait Task {
    /// What the work returns.
    type Output;

    /// Does the work.
    fn run(self, cpu: impl Cpu) -> Self::Output;
}

/// The choice of a [`Cpu`], made at run time. All give the same results.
#[derive(Clone, Copy, Debug)]
pub enum Backend {
    /// Plain integer code.
    Portable,
    /// Bit extract and deposit.
    #[cfg(target_arch = "x86_64")]
    Bmi2(super::x86::Bmi2),
}

impl Backend {
    /// The fastest backend for this machine, unless `MAYAN_CPU=portable` is in the environment.
    pub fn best() -> Self {
        static BEST: LazyLock<Backend> = LazyLock::new(|| {
            let forced = std::env::var_os("MAYAN_CPU").is_some_and(|name| name == "portable");
            let tuned = if forced { None } else { Backend::tuned() };
            tuned.unwrap_or(Backend::Portable)
        });
        *BEST
    }

    /// Every backend worth running on this machine.
    pub fn available() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Portable).chain(Self::tuned())
    }

    fn tuned() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        return super::x86::Bmi2::detect().map(Self::Bmi2);
        #[cfg(not(target_arch = "x86_64"))]
        None
    }

    /// Runs `task` on this backend's [`Cpu`].
    #[inline]
    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self {
            Self::Portable => task.run(Portable),
            #[cfg(target_arch = "x86_64")]
            Self::Bmi2(cpu) => task.run(cpu),
        }
    }
}
