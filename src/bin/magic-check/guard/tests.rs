use super::spelling::numbers;

#[test]
fn names_dates_and_times_hold_no_number() {
    let text = "V1 N_2 8_1 3. 4.5 0x6 on 2026-12-25 at 08:34:28, not 2026-12-257";
    let found: Vec<_> = numbers(text).map(|number| number.spelling).collect();
    assert_eq!(found, ["8", "1", "3", "4.5", "0x6", "2026", "12", "257"]);
}
