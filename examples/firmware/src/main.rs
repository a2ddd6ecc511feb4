//! Looks up every order at run time, and prints it through semihosting.
#![no_std]
#![no_main]

use core::hint::{black_box, spin_loop};
use core::panic::PanicInfo;

use cortex_m_rt::entry;
use cortex_m_semihosting::{debug, hio};

#[entry]
fn main() -> ! {
    exit(print_squares())
}

fn print_squares() -> Result<(), ()> {
    let mut host = hio::hstdout()?;
    for order in 3..=15 {
        if order > 3 {
            host.write_all(b"\n")?;
        }
        // `black_box` stands in for an order from a button or a serial port.
        let block = magic_square::text(black_box(order)).ok_or(())?;
        host.write_all(block.as_bytes())?;
    }
    Ok(())
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    exit(Err(()))
}

fn exit(status: debug::ExitStatus) -> ! {
    debug::exit(status);
    loop {
        spin_loop();
    }
}
