use std::io::BufRead;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::testing::{config::seeded, encode, in_reads, noise, read_sizes};
use crate::{Answers, Failure, answer};

const JUDGE_OUT: &str = include_str!("../../../tests/data/judge.out");

const SEPARATORS: &[&str] =
    &["\n", "\r\n", "\r", " ", "\t", ",", ";", "\u{A0}", "\u{3000}", "，", " \n\n"];

const PIECES: &[&str] =
    &["3\n", "15\r\n", "7\r", "12 ", "５，", "4\n", "+9;", "\n", "\r", "1", "0", "\x1a", "😀"];

/// The output, and the refusal if there was one.
fn run(input: impl BufRead) -> (String, Option<String>) {
    let mut out = Vec::new();
    // Small writes, so that they often split an answer.
    let refusal = match answer(input, &mut Answers::new(&mut out, 1024)) {
        Ok(()) => None,
        Err(Failure::Line(line, bad)) => Some(format!("{line}: {bad}")),
        Err(_) => panic!("reading and writing memory cannot fail"),
    };
    (String::from_utf8(out).unwrap(), refusal)
}

fn spell(order: usize, style: usize) -> String {
    let wide = |digit: u8| char::from_u32(0xFF10 + u32::from(digit - b'0')).unwrap();
    match style {
        0 => format!("+{order}"),
        1 => format!("{order:03}"),
        2 => order.to_string().bytes().map(wide).collect(),
        _ => order.to_string(),
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_spelling_in_any_reads_gets_the_judges_answers(
        orders in vec((3..=15_usize, 0..6_usize, select(SEPARATORS)), 0..20),
        encoding in 0..4_usize,
        sizes in read_sizes(),
    ) {
        let blocks: Vec<_> = JUDGE_OUT.trim_end().split("\n\n").collect();
        let expected: Vec<_> = orders.iter().map(|o| format!("{}\n", blocks[o.0 - 3])).collect();
        let text: String = orders.iter().map(|&(n, style, gap)| spell(n, style) + gap).collect();
        let bytes = encode(&text, encoding);
        prop_assert_eq!(run(in_reads(&bytes, &sizes)), (expected.join("\n"), None));
    }

    #[test]
    fn any_bytes_get_one_result_however_they_are_cut(
        bytes in noise(PIECES),
        sizes in read_sizes(),
    ) {
        prop_assert_eq!(run(in_reads(&bytes, &sizes)), run(&bytes[..]));
    }
}
