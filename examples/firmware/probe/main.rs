//! Firmware that makes one use of the library, chosen by `--cfg probe="..."`, or else none.
#![no_std]
#![no_main]

use core::fmt::{self, Write};
use core::hint::{black_box, spin_loop};
use core::panic::PanicInfo;

use cortex_m_rt::entry;
use cortex_m_semihosting::debug;
use magic_square::{
    Grid, Property, assert_square, cell, has_magic_sums, is_associative, is_bimagic, is_magic,
    is_most_perfect, is_normal, is_pandiagonal, is_semimagic, lookup, pandiagonal, position,
    square, square_u8, text, verify,
};

static SQUARE: [[u16; 15]; 15] = square();
static NARROW: [[u8; 15]; 15] = square_u8();
static LO_SHU: [[u16; 3]; 3] = square();
static BYTES: [[u8; 3]; 3] = square_u8();
static MORE_BYTES: [[u8; 4]; 4] = square_u8();
static SWAPPED: [[u8; 3]; 3] = [[8, 1, 6], [3, 5, 9], [4, 7, 2]];
/// At order 3, the compiler would know the answer, and drop most of the test.
static MOST_PERFECT: [[u16; 4]; 4] = pandiagonal();
/// Its defect is the last that the search looks for.
static SEMIMAGIC: [[u16; 3]; 3] = [[2, 4, 9], [6, 8, 1], [7, 3, 5]];

/// The verifier's probes have fixed squares, so one call of each is enough.
const VERIFIES: bool = cfg!(any(
    probe = "is-magic",
    probe = "is-normal",
    probe = "has-magic-sums",
    probe = "is-semimagic",
    probe = "is-associative",
    probe = "is-pandiagonal",
    probe = "is-most-perfect",
    probe = "is-bimagic",
    probe = "has",
    probe = "has-one",
    probe = "has-twice",
    probe = "has-pair",
    probe = "verify",
    probe = "grid",
    probe = "fix",
    probe = "assert"
));

#[entry]
fn main() -> ! {
    // Every order in the table and beside it, and every cell, so that the slowest path is seen.
    for order in if VERIFIES { 0..1 } else { 0..17 } {
        for row in 0..order + 1 {
            for column in 0..order + 1 {
                black_box(probe as fn(usize, usize, usize))(order, row, column);
            }
        }
    }
    debug::exit(debug::EXIT_SUCCESS);
    loop {
        spin_loop();
    }
}

/// `black_box` keeps each result, at the cost of storing it, which the figures include.
#[unsafe(no_mangle)]
fn probe(order: usize, row: usize, column: usize) {
    if cfg!(probe = "text") {
        black_box(text(order));
    } else if cfg!(probe = "text-3") {
        black_box(text(3));
    } else if cfg!(probe = "lookup") {
        black_box(lookup(order).and_then(|square| square.get(row, column)));
    } else if cfg!(probe = "static") {
        black_box(SQUARE.get(row).and_then(|cells| cells.get(column)).copied());
    } else if cfg!(probe = "cell") {
        black_box(cell(order, row, column));
    } else if cfg!(probe = "narrow") {
        black_box(NARROW.get(row).and_then(|cells| cells.get(column)).copied());
    } else if cfg!(probe = "position") {
        black_box(position(order, (row * order + column) as u32));
    } else if cfg!(probe = "is-magic") {
        black_box(is_magic(black_box(&LO_SHU)));
    } else if cfg!(probe = "is-normal") {
        black_box(is_normal(black_box(&LO_SHU)));
    } else if cfg!(probe = "has-magic-sums") {
        black_box(has_magic_sums(black_box(&LO_SHU)));
    } else if cfg!(probe = "is-semimagic") {
        black_box(is_semimagic(black_box(&LO_SHU)));
    } else if cfg!(probe = "is-associative") {
        black_box(is_associative(black_box(&LO_SHU)));
    } else if cfg!(probe = "is-pandiagonal") {
        black_box(is_pandiagonal(black_box(&LO_SHU)));
    } else if cfg!(probe = "is-most-perfect") {
        black_box(is_most_perfect(black_box(&MOST_PERFECT)));
    } else if cfg!(probe = "is-bimagic") {
        black_box(is_bimagic(black_box(&LO_SHU)));
    } else if cfg!(probe = "has") {
        if let Some(grid) = Grid::from_u16(black_box(LO_SHU.as_flattened())) {
            black_box(grid.has([black_box(Property::Magic)], &mut [false; 9]));
        }
    } else if cfg!(probe = "has-one") {
        if let Some(grid) = Grid::from_u8(black_box(&BYTES).as_flattened()) {
            black_box(grid.has([Property::Magic], &mut [false; 9]));
        }
    } else if cfg!(probe = "has-twice") {
        // Under LTO a function that is called once is always inlined, so only this shows that `has` is.
        if let Some(grid) = Grid::from_u8(black_box(&BYTES).as_flattened()) {
            black_box(grid.has([Property::Magic], &mut [false; 9]));
        }
        if let Some(grid) = Grid::from_u8(black_box(&MORE_BYTES).as_flattened()) {
            black_box(grid.has([Property::Magic], &mut [false; 16]));
        }
    } else if cfg!(probe = "has-pair") {
        if let Some(grid) = Grid::from_u8(black_box(&BYTES).as_flattened()) {
            black_box(grid.has([Property::Magic, Property::Associative], &mut [false; 9]));
        }
    } else if cfg!(probe = "verify") {
        if let Err(defect) = verify(black_box(&SEMIMAGIC)) {
            black_box(write!(Port, "{defect}").is_ok());
        }
    } else if cfg!(probe = "grid") {
        if let Some(grid) = Grid::from_u16(black_box(LO_SHU.as_flattened())) {
            black_box(grid.verify(black_box(Property::Magic), &mut [false; 9]).is_ok());
        }
    } else if cfg!(probe = "fix") {
        if let Some(grid) = Grid::from_u8(black_box(&SWAPPED).as_flattened())
            && let Some(fix) = grid.fix(15)
        {
            for change in fix.changes() {
                black_box(change);
            }
        }
    } else if cfg!(probe = "assert") {
        assert_square!(black_box(&BYTES), Magic);
    } else if cfg!(probe = "panic") {
        black_box(text(order).unwrap());
    }
}

/// Stands in for a serial port.
struct Port;

impl Write for Port {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        black_box(text);
        Ok(())
    }
}

/// Nothing defines the function, so any probe but the verifier's links only if it cannot panic.
#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    if !VERIFIES {
        a_panic_is_reachable()
    }
    loop {
        spin_loop();
    }
}
