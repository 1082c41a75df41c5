//! Yarn's operators, which its compiler writes as calls such as `Number.Add`.

use crate::value::Value::{self, Flag, Number, Text};

pub(super) fn apply(operator: &str, terms: &[Value]) -> Result<Value, String> {
    Ok(match (operator, terms) {
        ("EqualTo", [a, b]) => Flag(a == b),
        ("NotEqualTo", [a, b]) => Flag(a != b),
        ("Add", [Text(a), Text(b)]) => Text(format!("{a}{b}")),
        ("Add", [Number(a), Number(b)]) => Number(a + b),
        ("Subtract", [Number(a), Number(b)]) => Number(a - b),
        ("Multiply", [Number(a), Number(b)]) => Number(a * b),
        ("Divide", [Number(a), Number(b)]) => Number(a / b),
        ("Modulo", [Number(a), Number(b)]) => Number(a % b),
        ("UnarySubtract", [Number(a)]) => Number(-a),
        ("GreaterThan", [Number(a), Number(b)]) => Flag(a > b),
        ("GreaterThanOrEqualTo", [Number(a), Number(b)]) => Flag(a >= b),
        ("LessThan", [Number(a), Number(b)]) => Flag(a < b),
        ("LessThanOrEqualTo", [Number(a), Number(b)]) => Flag(a <= b),
        ("And", [Flag(a), Flag(b)]) => Flag(a & b),
        ("Or", [Flag(a), Flag(b)]) => Flag(a | b),
        ("Xor", [Flag(a), Flag(b)]) => Flag(a ^ b),
        ("Not", [Flag(a)]) => Flag(!a),
        _ => return Err(format!("{operator} does not apply to {terms:?}")),
    })
}
