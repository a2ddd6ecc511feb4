//! Firmware that makes one use of the library, chosen by `--cfg probe="..."`, or else none.
#![no_std]
#![no_main]

use core::hint::{black_box, spin_loop};
use core::panic::PanicInfo;

use cortex_m_rt::entry;
use cortex_m_semihosting::debug;
use magic_square::{cell, lookup, square, text};

static SQUARE: [[u16; 15]; 15] = square();

#[entry]
fn main() -> ! {
    // Every order in the table and beside it, and every cell, so that the slowest path is seen.
    for order in 0..17 {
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
    } else if cfg!(probe = "panic") {
        black_box(text(order).unwrap());
    }
}

/// Nothing defines the function, so the firmware links only if it cannot panic.
#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
