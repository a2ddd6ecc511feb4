//! A property may be named by its path, in real builds.

use crate::support::downstream::{
    REASON, RIGHT, WRONG, assert_builds, assert_fails_at, build_bare,
};

/// Each form of each macro, with what starts its error.
const PROOFS: [(&str, &str); 5] = [
    ("magic_square::const_assert_square!(NESTED, PROPERTIES);", ""),
    ("const _: () = magic_square::assert_square!(NESTED, PROPERTIES);", ""),
    ("magic_square::const_assert_squares!([NESTED], PROPERTIES);", "index 0: "),
    ("magic_square::const_assert_squares!([(NESTED,)], |(it,)| it, PROPERTIES);", "index 0: "),
    ("magic_square::const_assert_squares!([NESTED], |it: &_| it, PROPERTIES);", "index 0: "),
];

/// The wrong sample is `Normal`, so each proof fails only if it takes the right property.
const NAMES: &str = "
    use magic_square::Property;
    use magic_square::Property as Kind;
    #[allow(non_upper_case_globals)] pub const Magic: Property = Property::Normal;";

#[test]
fn each_macro_takes_a_path_and_a_bare_name_stays_ours() {
    let mut source = "#![deny(warnings)]".to_string();
    let mut reasons = Vec::new();
    for properties in [
        "Magic",
        "Property::Magic",
        "Kind::Magic,",
        "magic_square::Property::Magic",
        "::magic_square::Property::Magic",
        "Normal, Property::Semimagic; allow_repeats",
    ] {
        for (proof, index) in PROOFS {
            source += &(proof.replace("PROPERTIES", properties) + "\n");
            reasons.push(format!("{index}{REASON}"));
        }
    }
    source += NAMES;
    assert_builds(build_bare("paths", &RIGHT.fill(&source)));
    let errors = build_bare("paths", &WRONG.fill(&source)).unwrap_err();
    for (line, reason) in (1..).zip(reasons) {
        assert_fails_at(&errors, line, &reason);
    }
}

#[test]
fn a_path_to_another_type_does_not_build() {
    let source = "pub enum Property { Magic }
        magic_square::const_assert_square!(NESTED, Property::Magic);";
    let errors = build_bare("foreign-path", &RIGHT.fill(source)).unwrap_err();
    assert!(errors.contains("[E0308]"), "{errors}");
}
