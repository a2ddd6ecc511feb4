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

    let ones = |lines| format!("{LO_SHU}\nA = {{{}x}}", ("1 ".repeat(128) + "\n").repeat(lines));
    assert!(check(ones(32)).2.contains("may be part of a square"));
    assert!(check(ones(33)).2.contains("more than 4096 numbers"));
    let oblong = format!("[{}]", ("1 ".repeat(128) + "\n").repeat(33));
    assert!(check(oblong).2.contains("more than 4096 numbers"));
}

#[cfg(target_os = "linux")]
mod in_256_mib {
    use std::process::Command;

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
    fn endless_input_is_refused() {
        for (unit, cause) in [
            (&*("1 ".repeat(4097) + "\n"), "more than 4096 numbers"),
            ("1 ", "more than 4096 numbers"),
            ("1", "longer than 4 KiB"),
            ("\0", "not UTF-8 text"),
            (" ", "longer than 1 MiB"),
            ("x ", "longer than 1 MiB"),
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
