//! Writes a C file to submit to UVa 1266: `cargo run --example submission > uva1266.c`.

use std::io::{self, Write};
use std::ops::RangeInclusive;

const ORDERS: RangeInclusive<usize> = 3..=15;

const HEAD: &str = "\
/* UVa 1266 (Sicily 1318), Magic Square, as C89 or C++. Written by the magic-square crate. */
#include <stdio.h>

/* A string for each line, since C89 allows a string only 509 bytes. */
";

const MAIN: &str = r#"
int main(void)
{
    const char *gap = "";
    const char *const *line;
    int n, scanned;

    while ((scanned = scanf("%9d", &n)) == 1 && n >= FIRST && n <= LAST) {
        fputs(gap, stdout);
        for (line = answers[n - FIRST]; *line; line++)
            fputs(*line, stdout);
        gap = "\n";
    }
    /* Old input files may end with a Ctrl-Z. */
    if (scanned == EOF || (scanned == 0 && getchar() == 26))
        return fflush(stdout) != 0;
    fprintf(stderr, "expected an order from %d to %d\n", FIRST, LAST);
    return 1;
}
"#;

fn main() -> io::Result<()> {
    let mut out = io::stdout().lock();
    write!(out, "{HEAD}")?;
    for order in ORDERS {
        writeln!(out, "static const char *const order_{order}[] = {{")?;
        for line in magic_square::text(order).expect("the order is embedded").lines() {
            writeln!(out, "    \"{line}\\n\",")?;
        }
        writeln!(out, "    NULL\n}};\n")?;
    }
    writeln!(out, "enum {{ FIRST = {}, LAST = {} }};\n", ORDERS.start(), ORDERS.end())?;
    writeln!(out, "static const char *const *const answers[] = {{")?;
    for order in ORDERS {
        writeln!(out, "    order_{order},")?;
    }
    write!(out, "}};\n{MAIN}")
}
