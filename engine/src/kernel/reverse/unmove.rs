use crate::kernel::{self, Grid, Planes};

/// A move taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Unmove {
    /// The two unlike blocks of this pair change places again.
    Swap { pair: u8 },
    /// The block at `top` goes back up and into the next column, at `origin`.
    Drop { top: u8, origin: u8 },
}

impl Unmove {
    /// Every way to take a move back on `planes`, whose blocks have landed.
    #[inline]
    pub fn all(planes: Planes) -> impl Iterator<Item = Self> {
        let swaps =
            kernel::bits(planes.swap_pairs().into()).map(|pair| Self::Swap { pair: pair as u8 });

        // A dropped block ends on top of its column, and came from no lower in a neighbor.
        let occupied = planes.occupied();
        let openings = Self::openings(occupied);
        let drops = kernel::bits(occupied & !(occupied >> 1)).flat_map(move |top| {
            let from_there_up = kernel::upward(top);
            let origins = openings & (from_there_up << 8 | from_there_up >> 8);
            kernel::bits(origins).map(move |origin| Self::Drop {
                top: top as u8,
                origin: origin as u8,
            })
        });
        swaps.chain(drops)
    }

    /// The cells at which a block can be slid in.
    fn openings(occupied: u64) -> u64 {
        let full_columns = (occupied >> 6 & kernel::FLOOR) * 0xff;
        (occupied << 1 | kernel::FLOOR) & !full_columns
    }

    /// The board before the move, if it was at rest.
    #[inline]
    pub fn apply(self, planes: Planes) -> Option<Planes> {
        let before = match self {
            Self::Swap { pair } => planes.swapped(pair.into()),
            Self::Drop { top, origin } => planes
                .keep(planes.occupied() & !(1 << top))
                .inserted(origin.into(), planes.color_at(top.into())),
        };
        (before.runs() == 0).then_some(before)
    }
}
