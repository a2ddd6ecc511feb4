//! Reads decimal numbers exactly, with no floating point.

/// A number in plain digits, and how many bytes it takes.
pub struct Digits {
    pub value: i64,
    pub length: usize,
}

pub struct Number {
    /// It saturates far beyond `i64`.
    pub value: i128,
    /// Whether the exponent supplies digits that were not printed: `1.0e+06`.
    pub is_rounded: bool,
}

/// The fast path: the digits that start `text`, up to 18, which always fit.
#[inline(always)]
pub fn leading_digits(text: &[u8]) -> Digits {
    let mut digits = Digits { value: 0, length: 0 };
    for digit in text.iter().take(18).take_while(|byte| byte.is_ascii_digit()) {
        digits.value = digits.value * 10 + i64::from(digit - b'0');
        digits.length += 1;
    }
    digits
}

/// Reads `12`, `+12`, `12.`, `12.0` or `1.2e+01`, but not `1.2`.
#[inline]
pub fn parse(spelling: &[u8]) -> Option<Number> {
    let (is_negative, unsigned) = split_sign(spelling);
    if !matches!(unsigned, [b'0'..=b'9' | b'.', ..]) {
        return None;
    }
    let digits = leading_digits(unsigned);
    let mut number = if digits.length == unsigned.len() {
        Number { value: digits.value.into(), is_rounded: false }
    } else {
        parse_decimal(unsigned)?
    };
    if is_negative {
        number.value = -number.value;
    }
    Some(number)
}

/// The slow path, for a point, an exponent or many digits.
fn parse_decimal(unsigned: &[u8]) -> Option<Number> {
    let (mantissa, exponent) = split_at(unsigned, b'e').unwrap_or((unsigned, b"0"));
    let (whole, fraction) = split_at(mantissa, b'.').unwrap_or((mantissa, b""));
    let (shifts_left, exponent) = split_sign(exponent);
    let digits = || whole.iter().chain(fraction);
    let are_digits = digits().chain(exponent).all(u8::is_ascii_digit);
    if mantissa == b"." || exponent.is_empty() || !are_digits {
        return None;
    }

    // No token has this many digits, so a larger shift would change nothing.
    let shift = value(exponent.iter()).min(u16::MAX.into()) as usize;
    let point = if shifts_left { whole.len().saturating_sub(shift) } else { whole.len() + shift };
    if digits().skip(point).any(|&digit| digit != b'0') {
        return None;
    }
    let added_zeros = point.saturating_sub(whole.len() + fraction.len()) as u32;
    let value = value(digits().take(point)).saturating_mul(10_i128.saturating_pow(added_zeros));
    Some(Number { value, is_rounded: added_zeros > 0 && value != 0 })
}

fn value<'a>(digits: impl Iterator<Item = &'a u8>) -> i128 {
    digits.fold(0, |value, digit| value.saturating_mul(10).saturating_add((digit - b'0').into()))
}

/// Whether `text` starts with a minus, and the rest after any sign.
fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [b'-', rest @ ..] => (true, rest),
        [b'+', rest @ ..] | rest => (false, rest),
    }
}

fn split_at(text: &[u8], mark: u8) -> Option<(&[u8], &[u8])> {
    let at = text.iter().position(|byte| byte.eq_ignore_ascii_case(&mark))?;
    Some((&text[..at], &text[at + 1..]))
}
