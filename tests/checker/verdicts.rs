//! The `magic-check` binary: verdicts, options and exit statuses.

use std::io::Write;
use std::process::Command;

use crate::support::checker::{CHECKER, passes, suspect};
use crate::support::process::{command, expect, finish, outcome, run};
use crate::support::{JUDGE_IN, LO_SHU, known_squares, siamese_walk};

const LO_SHU_PASSES: &str = "<stdin>:1: order 3: magic, sum 15, associative\n";

fn check(arguments: &[&str]) -> Command {
    command(CHECKER, arguments)
}

/// The verdict on one square, with `--any-numbers`.
fn any_numbers<T: std::fmt::Debug>(square: T) -> String {
    let (status, verdict, errors) = run(&mut check(&["--any-numbers"]), format!("{square:?}"));
    assert_eq!((status, &*errors), (verdict.contains("not magic").into(), ""));
    verdict.splitn(3, ": ").last().unwrap().trim_end().into()
}

#[test]
fn the_judge_binarys_squares_pass() {
    let (_, answers, _) = run(&mut command(env!("CARGO_BIN_EXE_magic-square"), &[]), JUDGE_IN);
    let (status, verdicts, errors) = run(&mut check(&[]), answers);
    assert_eq!((status, verdicts.lines().count(), &*errors), (0, 13, ""));
    let mut line = 2;
    for (n, verdict) in (3..).zip(verdicts.lines()) {
        let sum = (1..=n * n).sum::<u32>() / n;
        assert!(verdict.starts_with(&format!("<stdin>:{line}: order {n}: magic, sum {sum}")));
        line += n + 2;
    }
}

#[test]
fn well_known_squares_get_their_verdicts() {
    for known in known_squares() {
        let has = |property| known.properties.contains(&property);
        let further = ["associative", "pandiagonal", "most_perfect", "bimagic"].into_iter();
        let further: String = further.filter(|p| has(p)).map(|p| format!(", {p}")).collect();
        let magic = format!(": magic, sum {}{}\n", known.sum, further.replace('_', "-"));

        let (status, verdict, _) = run(&mut check(&["--any-numbers", &known.path]), "");
        let end = if has("magic_sums") { &magic } else { " (semimagic)\n" };
        assert!(verdict.starts_with(&format!("{}:1: order ", known.path)), "{verdict}");
        assert!(verdict.ends_with(end), "{verdict}");
        assert_eq!(status == 0, has("magic_sums"));

        let (status, verdict, note) = run(&mut check(&[&known.path]), "");
        let passes = has("magic_sums") && has("normal");
        assert_eq!((status, verdict.ends_with(&magic)), ((!passes).into(), passes), "{verdict}");
        assert_eq!(note.contains("--any-numbers accepts it"), has("magic_sums") && !has("normal"));
    }
}

#[test]
fn a_failure_gives_its_reason() {
    for (square, reason) in [
        ("8 1 6\n3 5 9\n4 7 2", "row 2 sums to 17, expected 15"),
        ("1 6 8\n9 2 4\n5 7 3", "main diagonal sums to 6, expected 15 (semimagic)"),
        ("2 4 9\n6 8 1\n7 3 5", "anti-diagonal sums to 24, expected 15 (semimagic)"),
        ("8 1 6\n3 5 7\n4 9 9", "9 at row 3, column 3 repeats row 3, column 2"),
    ] {
        let verdict = format!("<stdin>:1: order 3: not magic: {reason}\n");
        assert_eq!(run(&mut check(&[]), square), outcome(1, &verdict, ""));
    }
}

#[test]
fn other_numbers_need_the_flag() {
    let verdict = "<stdin>:1: order 3: not magic: -1 at row 1, column 2 is outside 1..9\n";
    let note = "magic-check: <stdin>:1: note: the sums are magic; --any-numbers accepts it\n";
    assert_eq!(run(&mut check(&[]), "6 -1 4\n1 3 5\n2 7 0"), outcome(1, verdict, note));
    assert_eq!(any_numbers([[6, -1, 4], [1, 3, 5], [2, 7, 0]]), "magic, sum 9, associative");
}

#[test]
fn a_cell_outside_gets_a_note_of_the_wrong_line() {
    for (square, reason, line) in [
        (
            "22 12 18 87\n88 17 9 25\n10 24 98 16\n19 86 23 11",
            "order 4: not magic: 22 at row 1, column 1 is outside 1..16",
            "row 3 sums to 148, expected 139",
        ),
        (
            "8 1 6\n3 5 7\n4 9 4294967298",
            "order 3: not magic: 4294967298 at row 3, column 3 is outside 1..9",
            "row 3 sums to 4294967311, expected 15",
        ),
        (
            "5 5 5\n3 5 7\n4 11 0",
            "order 3: not magic: 5 at row 1, column 2 repeats row 1, column 1",
            "column 1 sums to 12, expected 15",
        ),
    ] {
        let note = format!("magic-check: <stdin>:1: note: with --any-numbers, {line}\n");
        let expected = outcome(1, &format!("<stdin>:1: {reason}\n"), &note);
        assert_eq!(run(&mut check(&[]), square), expected);
    }
}

#[test]
fn a_border_that_may_be_totals_gets_a_note() {
    let note = "magic-check: <stdin>:1: note: the last row and column hold 15, and may be totals; \
                if so, leave them out\n";
    for (square, has_note) in [
        ("2 7 6 15\n9 5 3 15\n4 1 8 15\n15 15 15 15", true),
        ("2 7 7 15\n9 5 1 15\n4 3 8 15\n15 15 15 45", true),
        ("2 7 7 15\n9 5 3 15\n4 1 8 15\n15 15 15 15", false),
        ("2 7 6 15\n9 5 3 15\n4 1 8 14\n15 15 15 15", false),
        ("2 7 6 15\n9 5 3 15\n4 1 8 15\n15 15 14 15", false),
        ("0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", false),
    ] {
        for options in [&[][..], &["--any-numbers"]] {
            let (status, verdict, errors) = run(&mut check(options), square);
            assert!(status == 1 && verdict.starts_with("<stdin>:1: order 4: not magic"));
            assert_eq!([errors == note, errors.contains("totals")], [has_note; 2], "{square}");
        }
    }
}

#[test]
fn totals_around_order_2_get_no_note() {
    // Without its last row and column, it could still not be magic.
    let verdict = "<stdin>:1: order 3: not magic: 3 at row 2, column 3 repeats row 1, column 3\n";
    assert_eq!(run(&mut check(&[]), "1 2 3\n4 5 3\n3 3 3\n"), outcome(1, verdict, ""));
}

#[test]
fn cells_at_the_ends_of_i64_get_exact_verdicts() {
    let (min, max) = (i64::MIN, i64::MAX);
    let lo_shu = [[4, 9, 2], [3, 5, 7], [8, 1, 6]];
    assert_eq!(
        any_numbers(lo_shu.map(|row| row.map(|cell| max - 9 + cell))),
        "magic, sum 27670116110564327409, associative"
    );
    assert_eq!(
        any_numbers(lo_shu.map(|row| row.map(|cell| (cell - 5) * (max / 4)))),
        "magic, sum 0, associative"
    );
    // The rows agree modulo 2⁶⁴.
    assert_eq!(
        any_numbers([[min, min], [0, 0]]),
        "not magic: row 1 sums to -18446744073709551616, expected -9223372036854775808"
    );
}

#[test]
fn repeats_are_allowed_with_the_flag_but_make_no_kind_of_square() {
    // With distinct cells, these sums would make it associative, pandiagonal and bimagic.
    let faulty =
        [[2, 3, 4, 5, 1], [4, 5, 1, 2, 3], [1, 2, 3, 4, 5], [3, 4, 5, 1, 2], [5, 1, 2, 3, 4]];
    assert_eq!(any_numbers(faulty), "magic, sum 15");
    assert_eq!(any_numbers(faulty.map(|row| row.map(|cell| (cell - 3_i64) << 61))), "magic, sum 0");
}

#[test]
fn one_number_throughout_is_not_magic_and_gets_no_note() {
    for cell in [0, 5, i64::MIN] {
        assert_eq!(any_numbers([[cell; 3]; 3]), format!("not magic: every cell is {cell}"));
        let (status, _, note) = run(&mut check(&[]), format!("{:?}", [[cell; 3]; 3]));
        assert_eq!((status, &*note), (1, ""));
    }
}

#[test]
fn the_least_error_in_a_large_square_is_caught() {
    let mut square = siamese_walk(159);
    (square[0][79], square[158][80]) = (square[158][80], square[0][79]);
    let verdict = "<stdin>:1: order 159: not magic: row 1 sums to 2009920, expected 2009919\n";
    assert_eq!(run(&mut check(&[]), format!("{square:?}")), outcome(1, verdict, ""));
}

#[test]
fn trouble_ends_one_file_and_outranks_a_failure() {
    let files = ["no-such-file", "tests/data/squares/parker.txt", "tests", "-", "--", "--help"];
    let (status, verdicts, errors) = run(&mut check(&files), LO_SHU);
    assert_eq!((status, verdicts.lines().count()), (2, 2));
    assert!(verdicts.ends_with(LO_SHU_PASSES));
    let unread = errors.lines().filter_map(|line| Some(line.split_once(": cannot read: ")?.0));
    assert!(
        unread.eq(["no-such-file", "tests", "--help"].map(|file| format!("magic-check: {file}")))
    );
}

#[test]
fn the_last_line_names_the_files_that_failed() {
    let [good, bad] = ["lo_shu", "parker"].map(|name| format!("tests/data/squares/{name}.txt"));
    let last_line = |files: &[&str], input: &str| {
        let (_, _, errors) = run(&mut check(files), input);
        errors.lines().last().unwrap_or_default().to_string()
    };
    // Standard input gets a `magic` line, and fails on its header.
    assert_eq!(
        last_line(&[&bad, &good, "no\nfile", "-"], &format!("n=3, sum=16\n{LO_SHU}")),
        format!(r"magic-check: 3 of 4 files failed: {bad}, no\nfile, <stdin>")
    );
    assert_eq!(
        last_line(&["--expect=3", &good, "-"], ""),
        "magic-check: 1 of 2 files failed: <stdin>"
    );
    assert_eq!(last_line(&[&good, "-"], LO_SHU), "");
    assert_eq!(last_line(&["-"], "8 1 6\n3 5 9\n4 7 2"), "");
}

#[test]
fn flat_rows_are_squares_with_the_flag() {
    let flat = "4 9 2 3 5 7 8 1 6\n";
    let verdicts =
        passes(&[1, 3, 4, 4]) + "<stdin>:5: order 2: not magic: row 1 sums to 3, expected 5\n";
    let input = format!(
        "{flat}Sizes: 3 5\nNo. 2: {flat}[[4,9,2,3,5,7,8,1,6],[8,1,6,3,5,7,4,9,2]]\n1 2 3 4\n1 2 3"
    );
    let message =
        "magic-check: <stdin>:6: not a square: 3 numbers, and --flat needs n*n in each row\n";
    assert_eq!(run(&mut check(&["--flat"]), input), outcome(2, &verdicts, message));

    let (status, _, errors) =
        run(&mut check(&["--flat"]), format!("{flat}a 8 1 6\nb 3 5 7\nc 4 9 2"));
    assert!(status == 2 && errors.contains(&suspect(2, "a 8 1 6")), "{errors}");
    let large = siamese_walk(101).concat();
    assert_eq!(run(&mut check(&["--flat"]), format!("{large:?}")).0, 0);

    // Nine such rows are a square of order 9.
    let (status, _, note) = run(&mut check(&[]), flat.repeat(9));
    assert!(status == 1 && note.ends_with("--flat reads such rows\n"), "{note}");
}

#[test]
fn the_flat_hint_is_given_only_where_the_flag_helps() {
    let (nine, sixteen) = ("2, 7, 6, 9, 5, 1, 4, 3, 8", "16 2 3 13 5 11 10 8 9 7 6 12 4 14 15 1");
    let scalars = format!("[np.int64({})]", nine.replace(", ", "), np.int64("));
    for (input, helps) in [
        (nine.into(), true),
        (format!("{nine}\n{sixteen}"), true),
        (format!("static T: [u8; 9] = {{{nine}}};"), true),
        (format!("Board 1: {sixteen}"), true),
        (scalars, true),
        (format!("{sixteen}\n16 2 3 13\n5 11 10 8\n9 7 6 12\n4 14 15 1"), false),
        (format!("{LO_SHU}\n{nine}"), false),
        (format!("{nine}, 10"), false),
        (format!("{:?}", &siamese_walk(9)[1..]), false),
    ] {
        let (status, _, errors) = run(&mut check(&[]), &input);
        assert_eq!((status, errors.contains("use --flat")), (2, helps), "{input}: {errors}");
        let (status, _, errors) = run(&mut check(&["--flat"]), &input);
        assert_eq!((status == 0, errors.contains("use --flat")), (helps, false), "{input}");
    }
    let (status, _, note) = run(&mut check(&["--flat"]), format!("{nine} ").repeat(9));
    assert!(status == 1 && !note.contains("--flat"), "{note}");
}

#[test]
#[cfg(unix)]
fn verdicts_and_messages_come_in_order() {
    let mut shell = command("sh", &["-c", "exec \"$0\" 2>&1", CHECKER]);
    let (_, both, _) = run(&mut shell, format!("{LO_SHU}n=4, sum=15\n{LO_SHU}\n{LO_SHU}\n1 2"));
    let is_message: Vec<_> = both.lines().map(|line| line.starts_with("magic-check:")).collect();
    assert_eq!(is_message, [false, false, true, false, true]);
}

#[test]
#[cfg(unix)]
fn a_files_name_cannot_forge_a_verdict() {
    let (folder, name) = (env!("CARGO_TARGET_TMPDIR"), "é\n\x1b\u{2028}");
    std::fs::write(format!("{folder}/{name}"), LO_SHU).unwrap();
    let (_, verdict, errors) = run(check(&[name, "\r"]).current_dir(folder), "");
    assert_eq!(verdict, LO_SHU_PASSES.replace("<stdin>", r"é\n\u{1b}\u{2028}"));
    assert!(errors.starts_with(r"magic-check: \r: cannot read"));
}

#[test]
fn a_files_name_is_escaped_as_an_option_is() {
    for (text, shown) in [
        ("a\u{202E}txt", r"a\u{202e}txt"),
        ("a\u{2066}\u{200B}", r"a\u{2066}\u{200b}"),
        ("e\u{301}-हिंदी-o'neil", "e\u{301}-हिंदी-o'neil"),
    ] {
        let (_, _, errors) = run(&mut check(&[text]), "");
        assert!(errors.starts_with(&format!("magic-check: {shown}: cannot read")), "{errors}");
        let (_, _, errors) = run(&mut check(&[&format!("--{text}")]), "");
        assert_eq!(errors, format!("magic-check: unknown option \"--{shown}\"; try --help\n"));
    }
    let (_, _, errors) = run(&mut check(&[r"class\01.txt"]), "");
    assert!(errors.starts_with(r"magic-check: class\01.txt: cannot read"), "{errors}");
}

#[test]
fn options() {
    let (status, help, errors) = run(&mut check(&["--help"]), "");
    assert_eq!((status, &*errors), (0, ""));
    assert!(help.contains("Usage: magic-check [--show] [--expect ORDERS]"));
    let version = format!("magic-check {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run(&mut check(&["--version"]), ""), outcome(0, &version, ""));
    let message = "magic-check: unknown option \"--any\"; try --help\n";
    assert_eq!(run(&mut check(&["--any"]), LO_SHU), outcome(2, "", message));
}

#[test]
fn each_verdict_arrives_before_the_input_ends() {
    for arguments in [&[][..], &["--expect=3,3,3,3"]] {
        let mut child = check(arguments).spawn().unwrap();
        for (input, line) in [
            ("4 9 2\n3 5 7\n8 1 6\n\n", 1),
            ("  0 1 2\n0 4 9 2\n1 3 5 7\n2 8 1 6\n\n", 6),
            ("(4, 9, 2) (3, 5, 7) (8, 1, 6)\n", 10),
            ("{{4,9,2},{3,5,7},{8,1,6}}\n", 11),
        ] {
            child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
            child.stdout = Some(expect(child.stdout.take().unwrap(), &passes(&[line])));
        }
        assert_eq!(finish(child, []), outcome(0, "", ""));
    }
}

#[test]
fn a_closed_pipe_is_quiet_trouble() {
    let mut child = check(&[]).spawn().unwrap();
    drop(child.stdout.take());
    let squares = std::iter::repeat(format!("{LO_SHU}\n").into());
    assert_eq!(finish(child, squares), outcome(2, "", ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let (status, _, errors) =
        run(check(&[]).stdout(std::fs::File::create("/dev/full").unwrap()), LO_SHU);
    assert_eq!(status, 2);
    assert!(errors.starts_with("magic-check: cannot write to standard output: No space left"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_gets_a_hint() {
    let mut child = check(&[]).stdin(std::fs::File::open("/dev/ptmx").unwrap()).spawn().unwrap();
    expect(child.stderr.take().unwrap(), "magic-check: type a square, one row a line");
    child.kill().unwrap();
    child.wait().unwrap();
}
