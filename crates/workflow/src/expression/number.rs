//! Numbers from and to text, by JavaScript's rules.

/// NaN if `text` is no number. Empty text is 0.
pub fn parse(text: &str) -> f64 {
    let text = text.trim();
    let radix = match text.get(..2) {
        Some("0x" | "0X") => 16,
        Some("0o" | "0O") => 8,
        Some("0b" | "0B") => 2,
        _ => return decimal(text),
    };
    let digits = &text[2..];
    if digits.starts_with('+') {
        return f64::NAN;
    }
    u128::from_str_radix(digits, radix).map_or(f64::NAN, |number| number as f64)
}

fn decimal(text: &str) -> f64 {
    match text {
        "" => 0.0,
        "Infinity" | "+Infinity" => f64::INFINITY,
        "-Infinity" => f64::NEG_INFINITY,
        // Rust would also take `inf`.
        _ if text.contains(['i', 'I']) => f64::NAN,
        _ => text.parse().unwrap_or(f64::NAN),
    }
}

/// As it appears in text, with at most 15 decimal places.
pub fn rounded(number: f64) -> String {
    exact(format!("{number:.15}").parse().unwrap_or(number))
}

pub fn exact(number: f64) -> String {
    let size = number.abs();
    if size == 0.0 {
        "0".into()
    } else if size.is_infinite() {
        number.to_string().replace("inf", "Infinity")
    } else if size >= 1e21 {
        format!("{number:e}").replace('e', "e+")
    } else if size < 1e-6 {
        format!("{number:e}")
    } else {
        number.to_string()
    }
}
