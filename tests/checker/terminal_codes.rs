//! `magic-check` on text that holds a terminal's codes.

use crate::support::checker::{assert_reads, check, passes};
use crate::support::process::outcome;
use crate::support::{LO_SHU, answers};

/// Colours, what `grep` and `tput sgr0` add to them, titles, and modes.
const UNSEEN: &[&str] = &[
    "\x1b[1;31m",
    "\x1b[38;5;208m",
    "\x1b[38:2::10:20:30m",
    "\x1b[m\x1b[K",
    "\x1b(B\x1b[m",
    "\x1b[m\x0f",
    "\x1b]0;run 1 2 3\x07",
    "\x1bkrun 1 2 3\x1b\\",
    "\x1b_Gi=1\x1b\\",
    "\x1bP1$r0m\x1b\\",
    "\x1bX1 2 3\x1b\\",
    "\x1b^1 2 3\x1b\\",
    "\x1b[J",
    "\x1b[0J",
    "\x1b[4l",
    "\x1b[?25l",
    "\x1b[>1u",
    "\x1b[2 q",
    "\x1b=",
];

const ROW_ENDS: &[&str] = &[
    "\x1b[H\x1b[2J\x1b[3J",
    "\x1bc",
    "\x1b[2;1H",
    "\x1b[E",
    "\x1bE",
    "\x1b[1B\x1b[5D",
    "\x1b8",
    "\x1b[2K",
    "\x1b[2J",
];

#[test]
fn a_colour_a_title_or_a_mode_takes_no_room() {
    let verdict = "<stdin>:2: order 5: magic, sum 65, associative\n";
    for code in UNSEEN {
        let text: String = answers(&[5]).chars().map(|c| format!("{code}{c}")).collect();
        assert_eq!(check(text), outcome(0, verdict, ""), "{code:?}");
        assert_reads(&[], &format!("{code}-{code}SQUARE"), "1:3-", "");
    }
}

#[test]
fn a_move_along_the_row_is_a_space() {
    for code in ["\x1b[C", "\x1b[3C", "\x1b[D", "\x1b[12G", "\x1b[I", "\x1b[2X\x1b[2C"] {
        assert_eq!(check(LO_SHU.replace(' ', code)), outcome(0, &passes(&[1]), ""), "{code:?}");
    }
}

#[test]
fn any_other_move_ends_the_row_and_no_line() {
    for code in ROW_ENDS {
        let rows = LO_SHU.replace('\n', code);
        let text = format!("Enter n: 3{code}{rows}n=3, sum=15{code}{rows}\nNext\n{LO_SHU}");
        assert_eq!(check(text), outcome(0, &passes(&[1, 1, 3]), ""), "{code:?}");
    }
}

#[test]
fn a_square_that_is_drawn_cell_by_cell_is_refused_for_its_moves() {
    for end in ["", "\n"] {
        let cells = LO_SHU.split_whitespace().enumerate();
        let draw = |(i, cell)| format!("\x1b[{};{}H{cell}{end}", i / 3 + 1, i % 3 * 4 + 1);
        let (status, verdicts, errors) = check(cells.map(draw).collect::<String>());
        assert_eq!((status, &*verdicts), (2, ""));
        assert!(errors.contains("the cursor is moved") && !errors.contains("--flat"), "{errors}");
    }
}

#[test]
fn a_screen_that_is_cleared_at_the_start_is_not_blamed() {
    let (_, _, errors) = check("\x1b[H\x1b[2J8 1 6 3 5 7 4 9 2");
    assert!(errors.ends_with("use --flat\n") && !errors.contains("cursor"), "{errors}");
}
