use super::Guard;
use super::label::holds_cells;
use crate::text::Text;

fn objects(guard: &mut Guard, text: &str) -> bool {
    guard.see_skipped(Text { line: 1, bytes: text.as_bytes() }).is_err()
}

/// What `piece` does to the count: 1 for a number, 0 for nothing, and -1 for a word.
fn worth(piece: &str) -> i32 {
    let objects_before =
        |rest: &str| objects(&mut Guard::default(), &format!("7\n{piece}\n{rest}"));
    let needed = ["", "7", "7\n7", "7\n7\n7"].into_iter().position(objects_before).unwrap();
    2 - needed as i32
}

#[track_caller]
fn assert_worth(pieces: &[&str], expected: i32) {
    for piece in pieces {
        assert_eq!(worth(piece), expected, "{piece}");
    }
}

#[test]
fn a_numeral_is_one_number() {
    assert_worth(&["8", "-8", "5.5", "0x8", "8u8", "1e-3", "1,000,000", "８", "<td>8</td>"], 1);
}

#[test]
fn a_missing_cell_is_one_number() {
    assert_worth(&["_", "x", "None", "NaN", "NA", "null", "nil", "undefined"], 1);
    assert_worth(&["[8,,", "[,8 "], 2);
}

#[test]
fn a_lone_mark_is_a_number_only_beside_numbers_and_no_word() {
    assert_worth(&["8 .", "8 -", "? 8", "* 8"], 2);
    assert_worth(&[". . .", "-", "Round 8 -"], 0);
}

#[test]
fn letters_with_no_space_between_are_one_word() {
    assert_worth(&["best", "INFO:root:go", "don't", "größe", "\"seed\": true"], -1);
}

#[test]
fn what_wraps_or_names_a_cell_is_nothing() {
    assert_worth(&["<td>", "\\hline", "\\ud83d", "V1", "Some(", "a=", "[,1]", "[1,]", "&nbsp;"], 0);
}

#[test]
fn dates_times_sizes_and_arithmetic_are_nothing() {
    assert_worth(&["2026-03-05", "5/3/2026", "10:42", "2026-03-05T10:11:12.345"], 0);
    assert_worth(&["3 x 3", "3x4", "8 + 1 + 6 = 15", "9 - 4 = 5", "3*(9+1)/2 = 15"], 0);
}

#[test]
fn what_only_looks_like_those_is_cells() {
    for text in ["8/1/6", "8-1-6", "10:12:19:21", "8 x 6", "8 - 6", "8 +1 +6", "10:42 8 1 6 ok"] {
        assert!(objects(&mut Guard::default(), text), "{text}");
    }
}

#[test]
fn a_title_is_nothing() {
    assert_worth(&["Orders 3 5 7:", "Which of 3, 5, 7?", "Size 3, 5, 7؟"], 0);
    assert!(objects(&mut Guard::default(), "3 5 7:"));
}

#[test]
fn words_are_not_saved_up() {
    assert!(objects(&mut Guard::default(), "a long line of many words 8 1 6"));
    assert!(!objects(&mut Guard::default(), "gen 10 best 7 avg 21\ngen 11 best 6 avg 20"));
}

#[test]
fn the_count_starts_afresh_under_a_square() {
    let mut guard = Guard::default();
    assert!(!objects(&mut guard, "7\n7"));
    guard.start_under(3, [15]);
    assert!(!objects(&mut guard, "7\n7"));
    assert!(objects(&mut guard, "7"));
}

#[test]
fn the_sums_of_the_square_above_are_nothing_and_hide_nothing() {
    let mut guard = Guard::default();
    guard.start_under(3, [15]);
    assert!(!objects(&mut guard, "Rows: 15 15 15 15"));
    assert!(objects(&mut guard, "1 15 14 4 ok"));

    // No line has the 15 that it should.
    guard.start_under(3, [17, 13, 18]);
    assert!(!objects(&mut guard, "Rows: 15 15 15 17 17 17 13 13 13"));
    assert!(objects(&mut guard, "Rows: 14 16 12"));
}

#[test]
fn a_setting_is_a_word_and_a_cells_name_is_nothing() {
    assert_worth(&["seed=", "max_steps=", "größe="], -1);
    assert_worth(&["a=", "α=", "r1=", "r1c2=", "<td class=\"odd\">"], 0);
}

#[test]
fn a_prompts_choices_are_one_number_at_most() {
    assert_worth(&["Order (3, 5, 7): 3", "n [3-15]? 3", "Ordre {3 5 7} : 3", "阶数【3,5,7】:3"], 1);
    assert_worth(&["संख्या (3, 5, 7): 3", "الرقم (3، 5، 7)؟ 3", "cell (0,1): 8"], 1);
    assert_worth(&["Order (odd): 3"], 0);
    for text in ["(3, 5, 7): ok", "Row 1 (8, 1, 6): ok", "Sizes (3, 5, 7) ok", "row [8, x, 6]: 15"]
    {
        assert!(objects(&mut Guard::default(), text), "{text}");
    }
}

#[test]
fn one_byte_that_did_not_decode_is_no_word() {
    assert_worth(&["\u{FFFD}"], 0);
    assert_worth(&["\u{FFFD}\u{FFFD}", "gr\u{FFFD}n"], -1);
}

#[test]
fn a_label_holds_cells_until_it_has_ended() {
    for label in [
        "8 1 6 / 3 5 7 /",
        "8 1 6<br>3 5 7<br>",
        "8 1 6 x",
        "8,1,6,None",
        "8 1 6 5.5",
        "8 1 6 ?",
        "8. 1. 6. ...",
    ] {
        assert!(holds_cells(label.as_bytes(), false), "{label}");
    }
    for label in ["Row 1:", "Order (3, 5, 7):", "Order (3, 5, 7, ...)"] {
        assert!(!holds_cells(label.as_bytes(), false) && !holds_cells(label.as_bytes(), true));
    }
    // Under `--flat`, the word may be a damaged cell.
    assert!(!holds_cells(b"8 1 6 l", false) && holds_cells(b"8 1 6 l", true));
}
