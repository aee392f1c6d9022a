use std::sync::LazyLock;

/// The choice of a [`Grid`](super::Grid), made at run time. All give the same results.
#[derive(Clone, Copy, Debug)]
pub enum Backend {
    /// Bit planes, in plain integer code.
    Portable,
    /// A byte a cell, in AVX2 registers.
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Avx2),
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

    /// Every backend that this machine can run.
    pub fn available() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Portable).chain(Self::tuned())
    }

    fn tuned() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        return super::avx2::Avx2::detect().map(Self::Avx2);
        #[cfg(not(target_arch = "x86_64"))]
        None
    }
}

/// Evaluates `$body` with `$grid` bound to a board in a backend's layout: a closure that is generic
/// over [`Grid`](super::Grid).
#[doc(hidden)]
#[macro_export]
macro_rules! with_grid {
    ($backend:expr, $board:expr, |$grid:ident| $body:expr) => {
        match ($backend, $crate::kernel::planes($board)) {
            ($crate::kernel::Backend::Portable, $grid) => $body,
            #[cfg(target_arch = "x86_64")]
            ($crate::kernel::Backend::Avx2(cpu), planes) => {
                let $grid = cpu.load(planes);
                $body
            }
        }
    };
}
