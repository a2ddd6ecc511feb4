//! `magic-check` holds a square to the judge's header above or below it.

use crate::support::checker::{CHECKER, assert_reads, check, passes};
use crate::support::process::{command, outcome, run};
use crate::support::{LO_SHU, answers};

const SWAPPED: &str = "9 4 3\n2 5 7\n8 1 6";

#[test]
fn a_header_is_a_claim() {
    let zero_based = "3 8 1\n2 4 6\n7 0 5";
    for (header, square, dispute) in [
        ("n=5, sum=99", LO_SHU, "n=5, sum=99, but the square has order 3 and sum 15"),
        ("n=4, sum=15", LO_SHU, "n=4, but the square has order 3"),
        (" N = 3 , Sum = 10.0 ", LO_SHU, "sum=10, but the square has sum 15"),
        ("n=3 sum=150\nHere:", LO_SHU, "sum=150, but the square has sum 15"),
        ("n=3,sum=15", zero_based, "sum=15, but the square has sum 12"),
        ("n=3, sum=14", SWAPPED, "sum=14, but the square has row 1 sum 16"),
    ] {
        let (status, verdict, errors) =
            run(&mut command(CHECKER, &["--any-numbers"]), format!("{header}\n{square}"));
        let message = format!("magic-check: <stdin>:1: the header says {dispute}\n");
        assert_eq!((status, verdict.lines().count(), errors), (1, 1, message));
    }
}

#[test]
fn it_is_checked_however_it_is_wrong() {
    for (header, claim) in [
        ("n=3, sum=13.5", "sum=13.5"),
        ("n=3, sum=NaN", "sum=NaN"),
        ("n=3, sum=16...", "sum=16"),
        ("n=3, sum=15,5", "sum=15,5"),
        ("n=3, sum=TOTAL", "sum=TOTAL"),
        ("n=3, sum=1e99", "sum=1e99"),
        ("Enter n: n=3, sum=99", "sum=99"),
        ("Size?n=3, sum=99", "sum=99"),
        ("Order (3, 5, 7): n=3, sum=99", "sum=99"),
        ("Order {3, 5, 7} n=3, sum=99", "sum=99"),
        ("INFO n=3, sum=16", "sum=16"),
        ("app - INFO - n=3, sum=16", "sum=16"),
        ("ИНФО\tn=3, sum=16", "sum=16"),
        ("app-1  | n=3, sum=16", "sum=16"),
        ("app|n=3, sum=16", "sum=16"),
        ("level=INFO msg=\"n=3, sum=16\"", "sum=16"),
        ("{\"level\":\"INFO\",\"msg\":\"n=3, sum=16\"}", "sum=16"),
        ("2026-03-05 10:11:12,345 n=3, sum=16", "sum=16"),
    ] {
        let message =
            format!("magic-check: <stdin>:1: the header says {claim}, but the square has sum 15\n");
        for arguments in [&[][..], &["--expect=3"]] {
            let checked = run(&mut command(CHECKER, arguments), format!("{header}\n{LO_SHU}"));
            assert_eq!(checked, outcome(1, &passes(&[2]), &message), "{header}");
        }
    }
}

#[test]
fn one_that_was_never_filled_in_is_wrong() {
    for (prefix, claims) in [
        ("", "n={n}, sum={s}"),
        ("", "n=%d, sum=%d"),
        ("INFO ", "n=nil, sum=nil"),
        ("Usage: ", "n=ORDER, sum=TOTAL"),
    ] {
        let dispute = format!("the header says {claims}, but the square has order 3 and sum 15");
        let message = format!("magic-check: <stdin>:1: {dispute}\n");
        for arguments in [&[][..], &["--expect=3"]] {
            let input = format!("{prefix}{claims}\n{LO_SHU}");
            let checked = run(&mut command(CHECKER, arguments), input);
            assert_eq!(checked, outcome(1, &passes(&[2]), &message));
        }
    }
}

#[test]
fn a_true_claim_or_other_text_draws_no_dispute() {
    for (header, square) in [
        ("n=3, sum=15", SWAPPED),
        ("n=3, sum=16", SWAPPED),
        ("Enter n: n=3, sum=15", LO_SHU),
        ("n=3, sum=15...", LO_SHU),
        ("n=3, sum=15<br>", LO_SHU),
        ("n=3, sum=15,OK", LO_SHU),
        ("n=3, sum=1.5e+01。", LO_SHU),
        ("INFO n=3, sum=15", LO_SHU),
        ("03/05/26 INFO n=3, sum=15", LO_SHU),
        ("LEN=3, SUM=0", LO_SHU),
        ("int n=3, sum=0;", LO_SHU),
        ("int n=5, sum=0", LO_SHU),
        ("n=5, count=0", LO_SHU),
        ("level=INFO msg=\"n=3, sum=15\"", LO_SHU),
        ("print(f\"n={n}, sum={s}\")", LO_SHU),
    ] {
        let (status, _, errors) = check(format!("{header}\n{square}"));
        assert_eq!((status, &*errors), ((square == SWAPPED).into(), ""), "{header}");
    }
}

#[test]
fn a_header_may_name_the_sum_that_the_verdict_expects() {
    let input = "n=3, sum=177\n19 89 71\n113 59 5\n47 29 101";
    let verdict = "<stdin>:2: order 3: not magic: row 1 sums to 179, expected 177\n";
    assert_eq!(run(&mut command(CHECKER, &["--any-numbers"]), input), outcome(1, verdict, ""));
}

#[test]
fn a_sum_may_have_a_comma_between_thousands() {
    for (sum, status) in [("1,105", 0), ("1,105.0", 0), ("1,106", 1), ("11,05", 1)] {
        let input = answers(&[13]).replace("sum=1105", &format!("sum={sum}"));
        assert_eq!(check(input).0, status, "{sum}");
    }
}

#[test]
fn a_header_needs_a_square() {
    for header in ["n=5, sum=65", "n=5, sum=", "Enter n: n=5, sum=65"] {
        let lines = format!("n=3, sum=15 / SQUARE / _ / {header}");
        assert_reads(&[], &lines, "2:3+", "6: no square under the header n=5");
    }
}

#[test]
fn a_square_has_one_header_or_footer() {
    let header = "n=3, sum=15\n";
    for input in [format!("{header}{LO_SHU}{header}"), format!("{LO_SHU}{header}{header}")] {
        let message = "magic-check: <stdin>:5: no square under the header n=3, sum=15\n";
        assert_eq!(check(input).2, message);
    }
    assert_eq!(check(format!("{SWAPPED}\n{header}")).0, 1);
    assert_eq!(check(format!("n=2, sum=15\n{LO_SHU}")).0, 1);
}
