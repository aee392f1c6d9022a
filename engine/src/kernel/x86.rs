//! The tuned path for x86-64, and all the `unsafe` code of the workspace.
#![allow(unsafe_code)]

use std::arch::x86_64::{__cpuid, _pdep_u64, _pext_u64};

use super::{Cpu, Planes};

/// Proof that the CPU has AVX2, BMI1, BMI2 and POPCNT: only [`Bmi2::detect`] makes one.
#[derive(Clone, Copy, Debug)]
pub struct Bmi2(());

impl Bmi2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        (present && !extract_is_slow()).then_some(Self(()))
    }
}

/// AMD before Zen 3, and Hygon's copies, run bit extract in microcode, at hundreds of cycles.
fn extract_is_slow() -> bool {
    const ZEN_3: u32 = 0x19;
    let family = || {
        let signature = __cpuid(1).eax;
        (signature >> 8 & 0xf) + (signature >> 20 & 0xff)
    };
    matches!(&__cpuid(0).ebx.to_le_bytes(), b"Auth" | b"Hygo") && family() < ZEN_3
}

/// For each set of cells in a column, as many cells from the bottom.
static STACKED: [u8; 256] = {
    let mut table = [0; 256];
    let mut cells = 0;
    while cells < table.len() {
        table[cells] = ((1_u32 << cells.count_ones()) - 1) as u8;
        cells += 1;
    }
    table
};

impl Cpu for Bmi2 {
    #[inline(always)]
    fn keep(self, planes: Planes, kept: u64) -> Planes {
        let column = |shift: u32| u64::from(STACKED[usize::from((kept >> shift) as u8)]) << shift;
        let landed = column(0) | column(8) | column(16) | column(24) | column(32);
        planes.map(
            #[inline(always)]
            // SAFETY: `self` proves that the CPU has BMI2.
            |plane| unsafe { _pdep_u64(_pext_u64(plane, kept), landed) },
        )
    }

    #[inline(always)]
    fn enter<R>(self, f: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_features<R>(f: impl FnOnce() -> R) -> R {
            f()
        }
        // SAFETY: `self` proves that the CPU has these features.
        unsafe { with_features(f) }
    }
}
