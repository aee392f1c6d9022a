//! The tuned layout for x86-64, and all the `unsafe` code of the workspace.
//!
//! No intrinsic here reads or writes memory. They are unsafe only because they need AVX2, and a [`Bytes`]
//! can't exist without it: it comes from an [`Avx2`], which comes from detection.
#![allow(unsafe_code)]

#[allow(clippy::wildcard_imports, reason = "some twenty intrinsics")]
use std::arch::x86_64::*;
use std::{array, mem::transmute};

use super::{Grid, Planes, ShiftTable};

/// Proof that the CPU has AVX2, BMI1, BMI2 and POPCNT.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    /// The same blocks, a byte a cell.
    #[inline]
    #[expect(clippy::unused_self, reason = "`self` is the proof of AVX2")]
    pub fn load(self, planes: Planes) -> Bytes {
        let column = |x| planes.column_bytes(x);
        let from = |x| vector([column(x), column(x + 1), column(x + 2), column(x + 3)]);
        Bytes {
            left: from(0),
            right: from(1),
        }
    }
}

/// A byte for each cell and a 64-bit lane for each column, held twice over, so that byte `i` of
/// the two registers is pair `i`. A comparison of all pairs is then one instruction.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Bytes {
    /// Columns 0 to 3.
    left: __m256i,
    /// Columns 1 to 4.
    right: __m256i,
}

#[inline(always)]
const fn vector(lanes: [u64; 4]) -> __m256i {
    // SAFETY: both types are 32 bytes of any value.
    unsafe { transmute(lanes) }
}

/// For each set of cells in a column, the byte shuffle that stacks them on the floor.
static FALL: [u64; 256] = {
    let mut table = [0x8080_8080_8080_8080; 256];
    let mut kept = 1;
    while kept < table.len() {
        table[kept] = table[kept & (kept - 1)] << 8 | kept.trailing_zeros() as u64;
        kept += 1;
    }
    table
};

impl Bytes {
    #[inline(always)]
    fn cells(&self) -> &[u8; 64] {
        // SAFETY: `Bytes` is 64 initialized bytes, with no padding.
        unsafe { &*std::ptr::from_ref(self).cast() }
    }
}

impl Grid for Bytes {
    #[inline(always)]
    fn enter<R>(&self, f: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_features<R>(f: impl FnOnce() -> R) -> R {
            f()
        }
        // SAFETY: `self` proves that the CPU has these features.
        unsafe { with_features(f) }
    }

    #[inline(always)]
    fn prefetch<T>(&self, value: &T) {
        // SAFETY: every x86-64 has SSE, and a prefetch can't fault.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }

    #[inline(always)]
    fn occupied(&self) -> u64 {
        let zero = vector([0; 4]);
        // SAFETY: `self` proves AVX2.
        let [left, right] = unsafe {
            [
                _mm256_movemask_epi8(_mm256_cmpgt_epi8(self.left, zero)),
                _mm256_movemask_epi8(_mm256_cmpgt_epi8(self.right, zero)),
            ]
        };
        u64::from(left.cast_unsigned()) | u64::from(right.cast_unsigned()) << 8
    }

    #[inline(always)]
    fn cells_of(&self, color: u8) -> u64 {
        // SAFETY: `self` proves AVX2.
        let color = unsafe { _mm256_set1_epi8(color.cast_signed()) };
        u64::from(self.equal(self.left, color)) | u64::from(self.equal(self.right, color)) << 8
    }

    #[inline(always)]
    fn color_at(&self, bit: u32) -> u8 {
        // Column 4 is the last lane of `right`, three lanes after the end of `left`.
        self.cells()[(bit + bit / 32 * 24) as usize % 64]
    }

    #[inline(always)]
    fn colors_of(&self, pair: u32) -> [u8; 2] {
        let pair = pair as usize % 32;
        [self.cells()[pair], self.cells()[pair + 32]]
    }

    #[inline(always)]
    fn matches<const OFFSET: u32>(&self) -> u64 {
        let Self { left, right } = *self;
        // SAFETY: `self` proves AVX2.
        let equal = unsafe {
            match OFFSET {
                1 => {
                    u64::from(self.equal(left, _mm256_srli_epi64::<8>(left)))
                        | u64::from(self.equal(right, _mm256_srli_epi64::<8>(right))) << 8
                }
                7 => self.equal(left, _mm256_slli_epi64::<8>(right)).into(),
                8 => self.equal(left, right).into(),
                9 => self.equal(left, _mm256_srli_epi64::<8>(right)).into(),
                16 => self.equal(left, self.lanes_down(right)).into(),
                _ => unreachable!("no rule compares cells {OFFSET} apart"),
            }
        };
        equal & self.occupied()
    }

    #[inline(always)]
    fn shifting<const N: usize>(&self, tables: [ShiftTable; N]) -> [[u32; 2]; N] {
        let mut found = [[0; 2]; N];
        for (found, table) in found.iter_mut().zip(tables) {
            // SAFETY: `self` proves AVX2, and a table is 16 bytes of any value.
            unsafe {
                let table = _mm256_broadcastsi128_si256(transmute::<ShiftTable, __m128i>(table));
                // Look each color up, and move its lane's shift to the top bit of the byte.
                let left =
                    _mm256_sllv_epi64(_mm256_shuffle_epi8(table, self.left), vector([7, 6, 5, 4]));
                let right =
                    _mm256_sllv_epi64(_mm256_shuffle_epi8(table, self.right), vector([3, 2, 1, 0]));
                *found = [
                    _mm256_movemask_epi8(left).cast_unsigned(),
                    _mm256_movemask_epi8(right).cast_unsigned(),
                ];
            }
        }
        found
    }

    #[inline(always)]
    fn packed(&self) -> [u64; 3] {
        // SAFETY: `self` proves AVX2, and both types are 32 bytes of any value.
        let [a, _, c, _] = unsafe {
            let nibbles = _mm256_or_si256(self.left, _mm256_slli_epi64::<4>(self.right));
            transmute::<__m256i, [u64; 4]>(nibbles)
        };
        [a, c, u64::from_le_bytes(self.cells().as_chunks().0[7])]
    }

    #[inline(always)]
    fn compressed(&self, cells: u64, occupied: u64) -> u64 {
        // SAFETY: `self` proves BMI2.
        unsafe { _pext_u64(cells, occupied) }
    }

    #[inline(always)]
    fn swapped(&self, pair: u32) -> Self {
        const PAIRS: __m256i = vector([
            0x0706_0504_0302_0100,
            0x0f0e_0d0c_0b0a_0908,
            0x1716_1514_1312_1110,
            0x1f1e_1d1c_1b1a_1918,
        ]);
        let Self { left, right } = *self;
        // SAFETY: `self` proves AVX2.
        unsafe {
            let place = _mm256_cmpeq_epi8(PAIRS, _mm256_set1_epi8((pair as u8).cast_signed()));
            let change = _mm256_and_si256(_mm256_xor_si256(left, right), place);
            Self {
                left: _mm256_xor_si256(_mm256_xor_si256(left, change), self.lanes_up(change)),
                right: _mm256_xor_si256(_mm256_xor_si256(right, change), self.lanes_down(change)),
            }
        }
    }

    #[inline(always)]
    fn keep(&self, kept: u64) -> Self {
        // A shuffle counts bytes from the start of each 128-bit half.
        const ODD_LANES: __m256i = vector([0, 0x0808_0808_0808_0808, 0, 0x0808_0808_0808_0808]);
        let fall = |x: usize| FALL[usize::from((kept >> (8 * x)) as u8)];
        let (left, right) = (
            vector(array::from_fn(fall)),
            vector(array::from_fn(|x| fall(x + 1))),
        );
        // SAFETY: `self` proves AVX2.
        unsafe {
            Self {
                left: _mm256_shuffle_epi8(self.left, _mm256_or_si256(left, ODD_LANES)),
                right: _mm256_shuffle_epi8(self.right, _mm256_or_si256(right, ODD_LANES)),
            }
        }
    }
}

#[expect(clippy::unused_self, reason = "`self` is the proof of AVX2")]
impl Bytes {
    /// A bit for each byte in which `a` and `b` are equal.
    #[inline(always)]
    fn equal(&self, a: __m256i, b: __m256i) -> u32 {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_movemask_epi8(_mm256_cmpeq_epi8(a, b)).cast_unsigned() }
    }

    /// Each lane moved to the next, with zero in the first.
    #[inline(always)]
    fn lanes_up(&self, a: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            _mm256_blend_epi32::<0b11>(_mm256_permute4x64_epi64::<0b1001_0000>(a), vector([0; 4]))
        }
    }

    /// Each lane moved to the one before, with zero in the last.
    #[inline(always)]
    fn lanes_down(&self, a: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            _mm256_blend_epi32::<0b1100_0000>(
                _mm256_permute4x64_epi64::<0b0011_1001>(a),
                vector([0; 4]),
            )
        }
    }
}
