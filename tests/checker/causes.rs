//! When rows make no square, `magic-check` names the faulty line and the cause.

use crate::support::checker::{CHECKER, check, passes};
use crate::support::process::{command, outcome, run};
use crate::support::{LO_SHU, siamese_walk};

const MORE: &str = "not a square: 3 rows of 3 numbers, in an array that holds more than these rows";

/// Blocks that get no verdict, with the line and the start of the cause.
const REFUSED: &[(&str, u64, &str)] = &[
    // Shape.
    ("8 1 6\n3 5\n4 9 2", 2, "not a square: a row has 2 numbers, and the one on line "),
    ("8 1 6\n3\n4 9 2", 2, "not a square: a row has 1 number, and the one on line "),
    ("8 1 6\n3 5 7\n4 9 2\n1 2 3", 4, "not a square: a further row under 3 rows of 3 numbers"),
    ("8 1 6\n3 5 7\nn=3, sum=15\n8 1 6", 1, "not a square: 2 rows of 3 numbers"),
    ("8 1 6\n3 5 7\nDone", 1, "not a square: 2 rows of 3 numbers"),
    ("8 1 6\n3 5 7\n\n\nCase 2", 1, "not a square: 2 rows of 3 numbers"),
    ("Sizes: 3 5 7\n\n8 1 6\n3 5 7", 1, "not a square: 3 rows of 3 numbers, which are not all"),
    ("8 1 6\n3 (5) 7\n4 9 2", 2, "\"3 (5) 7\" stands between two rows, and is no row of 3"),
    ("1 2 3\n4 5 9", 1, "not a square: 2 rows of 3 numbers"),
    ("2 8 1 6\n3 3 5 7\n4 4 9 2", 1, "not a square: 3 rows of 4 numbers (a missing row, or a col"),
    ("8 1 6 15\n3 5 7 15\n4 9 2 16", 1, "not a square: 3 rows of 4 numbers (a missing row, or"),
    ("8,0;1,0;6,0\n3,0;5,0;7,0\n4,0;9,0;2,0", 1, "not a square: 3 rows of 6 numbers (decimal com"),
    (
        "1;8,5;1,5;6,5\n2;3,5;5,5;7,5\n3;4,5;9,5;2,5",
        1,
        "not a square: 3 rows of 7 numbers (decimal",
    ),
    ("# type: int32 matrix\n# ndims: 2\n 2 2\n 1\n 3\n 2\n 4", 3, "Octave saves an integer type"),
    ("1 2 3 4\n5 6 7 8", 1, "not a square: 2 rows of 4 numbers\n"),
    ("8 1 6 3 5 7 4 9 2", 1, "not a square: 1 row of 9 numbers"),
    ("8 1 6 3 5 7 4 9 2 10", 1, "not a square: 1 row of 10 numbers\n"),
    ("2 3 4\n8 1 6\n3 5 7\n4 9 2", 4, "not a square: a further row under 3 rows of 3 numbers"),
    ("2 3 4\n---\n8 1 6\n---\n3 5 7\n---\n4 9 2", 7, "not a square: a further row"),
    ("a 1 1 1\nb 8 1 6\nc 3 5 7\nd 4 9 2", 4, "not a square: a further row"),
    ("[[0,1,2],[8,1,6],[3,5,7],\n\n[4,9,2]]", 3, "not a square: a further row"),
    ("A = [8 1 6\n3 5\n4 9 2]", 1, "not a square: a bracket holds 8 numbers"),
    ("A = [8 1 6\n3 5 7 4\n9 2]", 1, "not a square: a bracket holds 9 numbers"),
    ("8,1,6,\n,3,5,7\n,4,9,2", 2, "not a square: this row is not written like the one above"),
    // Cells.
    ("Sizes: 3 5 7\n\n8 1 6\n3 5 7\n4 x 2", 5, "\"x\" is not a whole number"),
    ("8 1 6\n3,,7\n4 9 2", 2, "column 2 is empty"),
    ("8,\"\",1,6\n3,5,7\n4,9,2", 1, "column 2 is empty"),
    ("8 1 6\n3 5 7\n4 9 9223372036854775808", 3, "\"9223372036854775808\" is outside the range"),
    ("8 1 6\n3 NA 7\n4 9 2", 2, "\"NA\" is not a whole number"),
    ("8 1 6\nRow 2: 3 5.5 7\n4 9 2", 2, "\"5.5\" is not a whole number"),
    ("1 2 3 4\nNaN 6 7 8", 2, "\"NaN\" is not a whole number"),
    ("a 1 2 3 4\nb 5 6 7 8\nc 9 8 7 6\nd 5 4 3", 4, "not a square: a row has 3 numbers"),
    ("A = [8 1 6\n3 x 7\n4 9 2]", 2, "\"x\" is not a whole number"),
    ("8 l 6\n3 5 7\n4 9 2", 1, "\"l\" is not a whole number"),
    ("l6 2 3 13\n5 11 10 8\n9 7 6 12\n4 14 15 1", 1, "\"l6\" is not a whole number"),
    ("8 1 6\n5.5 3 5 7\n4 9 2", 2, "not a square: this row is not written like"),
    ("1,2,3,4,5,6,7\n1,2,3,,5,6,7\n1,2,3,4,5,6,7", 2, "column 4 is empty"),
    ("_ 1 _\n_ _ _\n_ _ 2", 1, "\"_\" is not a whole number"),
    ("8 1 6 : 15\n3 5 7 : 16\n4 9 2 : 15", 2, "16 is not the total of the numbers before it, 15"),
    ("Took 0.5 s\n8 1 6\n3 5 7", 2, "not a square: 2 rows of 3 numbers"),
    ("a 8 1 6 0\nb 3 5 7\nc 4 9 2", 1, "not a square: a row has 4 numbers"),
    (
        "Row 1: 8 1 6\nRow 2: 3 5 7\nRow 3: 4 9 2\nRow 4: 4 9 2\nRow 1: 1 2 3 4",
        4,
        "not a square: a further",
    ),
    ("inf,1,6\n3,5,7\n4,9,2", 1, "\"inf\" is not a whole number"),
    ("8,1,6\n3,#DIV/0!,7\n4,9,2", 2, "\"#DIV/0!\" is not a whole number"),
    // Arrays.
    ("[[Infinity,1,6],[3,5,7],[4,9,2]]", 1, "\"Infinity\" is not a whole number"),
    ("[[7]\n [8 1 6]\n [3 5 7]\n [4 9 2]]", 2, MORE),
    ("[[8,1,6],[7],[3,5,7],[4,9,2]]", 1, MORE),
    ("A = [9 9 9; 8 1 6; 3 5 7; 4 9 2]", 1, "not a square: a further row"),
    ("A = [9 9 9;\n8 1 6;\n3 5 7;\n4 9 2]", 4, "not a square: a further row"),
    (
        "[[1,null],[null,null]]",
        1,
        "\"[[1,null],[null,null]]\" may be part of a square, but \"null\"",
    ),
    ("[[8,null,null],[3,5,7],[4,9,2]]", 1, "\"null\" is not a whole number"),
    ("[[\"a\",\"b\",\"c\"],[8,1,6],[3,5,7],[4,9,2]]", 1, MORE),
    ("[null,[8,1,6],[3,5,7],[4,9,2]]", 1, MORE),
    ("[[8,1,6],null,[3,5,7],[4,9,2]]", 1, MORE),
    ("[[8,1,6],[3,5,7],[4,9,2],\nnull]", 1, MORE),
    ("[[8,1,6],[3,5,7],[4,9,2],[f(1),2,3]]", 1, MORE),
    ("[[8,1,6],[3,,5,7],[4,9,2]]", 1, "a cell is empty"),
    ("{\n{NULL,NULL},\n{8,1,6},\n{3,5,7},\n{4,9,2}\n}", 3, MORE),
    ("{{7},{8,1,6},{3,5,7},{4,9,2}}", 1, MORE),
    ("{{8,1},{8,1,6},{3,5,7}}", 1, "not a square: a row has 2 numbers, and another has 3"),
    ("((8,1,6),(3,5),(4,9,2))", 1, "not a square: 2 rows of 3 numbers"),
    (
        "[[1 2 3 ... 5 6 7]\n ...\n [1 2 3 ... 5 6 7]]",
        1,
        "\"...\" is not a whole number: part of the array",
    ),
    ("[[8 1 6]\n [3 5 7]\n …\n [4 9 2]]", 3, "\"...\" is not a whole number: part of the array"),
    ("[[8,1,6],\n[3,5,7],\n[4,9,2]", 1, MORE),
    // Headers.
    ("n=3, sum=16\n", 1, "no square under the header n=3, sum=16"),
];

#[test]
fn a_bad_block_is_refused_alone_or_after_a_good_square() {
    for &(block, line, cause) in REFUSED {
        for (before, verdicts) in
            [(String::new(), passes(&[])), (format!("{LO_SHU}\n"), passes(&[1]))]
        {
            let (status, out, errors) = check(format!("{before}{block}\n"));
            let line = line + before.lines().count() as u64;
            assert_eq!((status, out, errors.lines().count()), (2, verdicts, 1), "{block}");
            assert!(
                errors.starts_with(&format!("magic-check: <stdin>:{line}: {cause}")),
                "{errors}"
            );
        }
    }
}

#[test]
fn wrapped_columns_are_named() {
    let rows = |count: usize, label: &dyn Fn(usize) -> String| -> String {
        (1..=count).map(|r| format!("{} 9 8 7 6 5 4 3\n", label(r))).collect()
    };
    for input in [
        format!(" Columns 1 through 7:\n\n{}", rows(9, &|_| String::new())),
        format!(" [,1] [,2] [,3] [,4] [,5] [,6] [,7]\n{}", rows(8, &|r| format!("[{r},]"))),
        // With its index, this group is square.
        format!("  0  1  2  3  4  5  6  \\\n{}", rows(8, &|r| (r - 1).to_string())),
    ] {
        let (status, verdicts, errors) = check(&input);
        assert_eq!((status, &*verdicts), (2, ""));
        assert!(
            errors.ends_with("wrapped into groups, so print wider lines or save as CSV\n"),
            "{errors}"
        );
    }
    let indexed: String =
        (1..).zip(siamese_walk(7)).map(|(r, row)| format!("{r} {row:?}\n")).collect();
    assert_eq!(check(format!("a1 a2 a3 a4 a5 a6 a7\n{}", indexed.replace(['[', ']'], ""))).0, 0);
    let unindexed = format!("a1 a2 a3 a4 a5 a6 a7\n{}", rows(8, &|_| "2".into()));
    assert_eq!(check(unindexed).0, 1);
    for title in ["Take 7 of them", "a1 a2 a3 a4 a5 a6"] {
        let (_, _, errors) = check(format!("{title}\n{}", rows(9, &|_| String::new())));
        assert!(errors.ends_with("or two squares with nothing between?)\n"), "{errors}");
    }
}

#[test]
fn a_wrapped_group_that_is_square_by_chance_is_not_called_so() {
    let names: String = (0..19).map(|column| format!(" {column}")).collect();
    let rows: String = (0..20).map(|row| format!("{row}{}\n", " 400".repeat(19))).collect();
    let message = "magic-check: <stdin>:2: not a square: 20 rows of an index and 19 columns; the \
                   columns were wrapped into groups, so print wider lines or save as CSV\n";
    assert_eq!(check(format!("{names}  \\\n{rows}")), outcome(2, "", message));
}

#[test]
fn numbers_that_run_together_are_called_so() {
    for (order, width) in [(5, 2), (7, 2), (9, 2), (11, 3), (13, 3), (15, 3), (31, 3), (41, 4)] {
        let mut text = String::new();
        for row in siamese_walk(order) {
            text.extend(row.iter().map(|cell| format!("{cell:width$}")));
            text += "\n";
        }
        for options in [&[][..], &["--expect", &order.to_string()]] {
            let (status, _, errors) = run(&mut command(CHECKER, options), &text);
            let has_note = errors.contains("may have run together; print them in a wider field");
            assert!(status > 0 && has_note, "order {order}: {errors}");
        }
    }
    for text in ["8 1 6\n3 5 7\n4 9 22", "8 1 6\n3 5\n4 9 2", "17 89 71\n113 59 5\n47 29 102"] {
        assert!(!check(text).2.contains("together"), "{text}");
    }
}
