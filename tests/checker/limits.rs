//! The `magic-check` binary at its limits of size and memory.

use crate::support::checker::{check, passes};
use crate::support::process::outcome;
use crate::support::{LO_SHU, doubly_even_row};

#[test]
fn input_is_read_up_to_each_limit_and_no_further() {
    let token = |bytes: usize| format!("{:0>bytes$} 9 2\n3 5 7\n8 1 6", 4);
    let row = |bytes: usize| format!("4 9{}2\n3 5 7\n8 1 6", " ".repeat(bytes - 4));
    let comment = |bytes| format!("[[4,9,2], // {}\n[3,5,7],[8,1,6]]", "x".repeat(bytes));
    let nest = |depth| format!("{}4 9 2;3 5 7;8 1 6{}", "[".repeat(depth), "]".repeat(depth));
    for (within, beyond, cause) in [
        (token(4096), token(4097), "is longer than 4 KiB\n"),
        (row(1 << 20), row((1 << 20) + 1), "is longer than 1 MiB\n"),
        (comment(4096), comment(4097), "is longer than 4 KiB\n"),
        (nest(8), nest(9), "more than 8 deep\n"),
    ] {
        assert_eq!(check(within), outcome(0, &passes(&[1]), ""));
        let (status, verdicts, errors) = check(beyond);
        assert!(status == 2 && verdicts.is_empty() && errors.ends_with(cause), "{errors}");
    }
}

#[test]
fn a_square_in_one_bracket_may_pass_the_limits_of_a_row() {
    let rows: String = (0..100).map(|r| " ".repeat(11_000) + &doubly_even_row(100, r)).collect();
    let verdict = "<stdin>:1: order 100: magic, sum 500050, associative\n";
    assert_eq!(check(format!("A = [{rows}];")), outcome(0, verdict, ""));

    let ones = |lines| format!("{LO_SHU}\nA = [{}x]", ("1 ".repeat(128) + "\n").repeat(lines));
    assert!(check(ones(31)).2.contains("\"x\" is not a whole number"));
    assert!(check(ones(33)).2.contains("more than 4096 numbers"));
    let oblong = format!("[{}]", ("1 ".repeat(128) + "\n").repeat(33));
    assert!(check(oblong).2.contains("more than 4096 numbers"));
}

#[cfg(target_os = "linux")]
mod in_256_mib {
    use std::process::{Command, Stdio};

    use super::*;
    use crate::support::checker::CHECKER;
    use crate::support::process::{command, finish, run, run_endless};

    fn capped(kib: usize) -> Command {
        command("sh", &["-c", &format!("ulimit -v {kib} && exec \"$0\""), CHECKER])
    }

    #[test]
    #[ignore = "slow"]
    fn order_4096_is_checked_one_square_at_a_time() {
        let square = || (0..4096).map(|r| doubly_even_row(4096, r).into_bytes());
        let input = square().chain(["\n".into()]).chain(square());
        let verdict =
            |line| format!("<stdin>:{line}: order 4096: magic, sum 34359740416, associative\n");
        let expected = outcome(0, &(verdict(1) + &verdict(4098)), "");
        assert_eq!(finish(capped(262_144).spawn().unwrap(), input), expected);
    }

    #[test]
    #[ignore = "slow"]
    fn order_4096_is_checked_as_one_line_of_json_and_in_one_bracket() {
        let verdict = "<stdin>:1: order 4096: magic, sum 34359740416, associative\n";
        let json = |r| {
            let row = doubly_even_row(4096, r).trim_end().replace(' ', ", ");
            format!("{}[{row}]", if r == 0 { "" } else { ", " })
        };
        for row in [json, |r| doubly_even_row(4096, r)] {
            let parts = ["[".into()].into_iter().chain((0..4096).map(row)).chain(["]".into()]);
            let outcome_now =
                finish(capped(262_144).spawn().unwrap(), parts.map(String::into_bytes));
            assert_eq!(outcome_now, outcome(0, verdict, ""));
        }
    }

    /// Each input is larger than the memory that the checker gets.
    #[test]
    #[ignore = "slow"]
    fn many_squares_and_long_logs_take_constant_memory() {
        let squares = format!("{LO_SHU}\n");
        for unit in [
            &*squares,
            "3 12 1\n",
            "gen: 3 12 1\n",
            "3 12 1\n\n5 x 2\n",
            "Step 7\n1 2\n",
            "[1,2,3],",
        ] {
            let input = std::iter::repeat_n(unit.repeat(1000).into_bytes(), 3000);
            let child = capped(16_384).stdout(Stdio::null()).spawn().unwrap();
            let (status, _, errors) = finish(child, input);
            assert_eq!(status, if unit == squares { 0 } else { 2 }, "{unit}");
            assert!(!errors.contains("memory"), "{unit}: {errors}");
        }
    }

    #[test]
    #[ignore = "slow"]
    fn a_megabyte_of_tiny_tokens_fits_32_mb() {
        for unit in ["(", "1!", "x!", "a ", "1!2?", "1 2 3 a "] {
            let line = unit.repeat(1_000_000 / unit.len());
            let (_, verdicts, errors) = run(&mut capped(31_250), format!("{line}\n\n{LO_SHU}"));
            assert_eq!(verdicts, passes(&[3]), "{unit}: {errors}");
        }
    }

    #[test]
    fn running_out_of_memory_is_trouble_wherever_it_happens() {
        // The cells take 2 MiB. As the cap rises, each allocation in turn is the one that fails.
        let rows: String = (0..500).map(|r| doubly_even_row(500, r)).collect();
        let starts = |kib: &usize| run(&mut capped(*kib), LO_SHU).0 == 0;
        let least = (4..64).map(|mib| mib << 10).find(starts).unwrap();
        let mut refusals = 0;
        for kib in (least..).step_by(128) {
            let (status, verdicts, errors) = run(&mut capped(kib), format!("{LO_SHU}\n{rows}"));
            assert!(verdicts.starts_with(&passes(&[1])));
            if status == 0 {
                break;
            }
            assert!(status == 2 && errors.ends_with(": not enough memory\n"), "{errors}");
            refusals += 1;
        }
        assert!(refusals > 4);
    }

    #[test]
    #[ignore = "slow"]
    fn endless_input_is_refused() {
        for (unit, cause) in [
            (&*("1 ".repeat(4097) + "\n"), "more than 4096 numbers"),
            ("1 ", "more than 4096 numbers"),
            ("1", "longer than 4 KiB"),
            ("\0", "not UTF-8 text"),
            (" ", "longer than 1 MiB"),
            ("x ", "more than 4096 numbers"),
            ("a ", "longer than 1 MiB"),
            ("[]", "longer than 1 MiB"),
            ("[1]", "longer than 1 MiB"),
            ("(", "longer than 1 MiB"),
            ("(1,2)", "longer than 1 MiB"),
            ("[", "more than 8 deep"),
            ("[\n", "more than 8 deep"),
        ] {
            let (status, verdicts, errors) = run_endless(&mut capped(262_144), LO_SHU, unit);
            assert_eq!((status, verdicts), (2, passes(&[1])));
            assert!(errors.contains(cause), "{errors}");
        }
    }
}
