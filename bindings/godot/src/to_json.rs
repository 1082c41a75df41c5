//! From a Variant to JSON. Godot's own writer would round decimals, and make text of anything else.

use camarade_wire::protocol::{self, MAX_CALL_BYTES};
use camarade_wire::{Error, ErrorKind};
use godot::builtin::{AnyArray, AnyDictionary};
use godot::prelude::*;

/// As deep as the protocol reads. A value that holds itself ends here too.
const DEEPEST: usize = 127;

pub fn to_json(value: &Variant) -> Result<String, Error> {
    let mut json = String::new();
    write(&mut json, value, 0).map(|()| json).map_err(Error::from)
}

enum Fault {
    TooDeep,
    TooLong,
    /// The way down to a value, such as `.with[0]`, and what is wrong with it.
    Unfit(String, String),
}

impl Fault {
    fn unfit(why: String) -> Self {
        Self::Unfit(String::new(), why)
    }

    fn under(self, step: String) -> Self {
        match self {
            Self::Unfit(path, why) => Self::Unfit(step + &path, why),
            other => other,
        }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::TooDeep => {
                let why = format!("a value holds itself, or is over {DEEPEST} levels deep");
                Self::new(ErrorKind::BadCall, why)
            }
            Fault::TooLong => {
                let why = format!("a call has at most {MAX_CALL_BYTES} bytes");
                Self::new(camarade::ErrorKind::Limit, why)
            }
            Fault::Unfit(path, why) if path.is_empty() => Self::new(ErrorKind::BadCall, why),
            Fault::Unfit(path, why) => {
                Self::new(ErrorKind::BadCall, format!("{}: {why}", path.trim_start_matches('.')))
            }
        }
    }
}

fn write(json: &mut String, value: &Variant, depth: usize) -> Result<(), Fault> {
    use VariantType as Type;
    if depth > DEEPEST {
        return Err(Fault::TooDeep);
    }
    // A few arrays that share each other can stand for more text than there is memory.
    if json.len() > MAX_CALL_BYTES {
        return Err(Fault::TooLong);
    }
    match value.get_type() {
        Type::NIL => *json += "null",
        Type::BOOL => *json += &value.to::<bool>().to_string(),
        Type::INT => *json += &value.to::<i64>().to_string(),
        Type::FLOAT => match value.to::<f64>() {
            // Godot's own JSON makes a float of every number, also where a whole one is wanted.
            number
                if number.abs() < 9e15
                    && ((number as i64) as f64).to_bits() == number.to_bits() =>
            {
                *json += &(number as i64).to_string();
            }
            number if number.is_finite() => *json += &protocol::to_json(&number),
            number => return Err(Fault::unfit(format!("{number} is not a finite number"))),
        },
        Type::STRING | Type::STRING_NAME => *json += &protocol::to_json(&text(value)),
        Type::DICTIONARY => write_fields(json, &value.to(), depth)?,
        Type::ARRAY => write_items(json, &value.to(), depth)?,
        Type::PACKED_STRING_ARRAY
        | Type::PACKED_BYTE_ARRAY
        | Type::PACKED_INT32_ARRAY
        | Type::PACKED_INT64_ARRAY
        | Type::PACKED_FLOAT32_ARRAY
        | Type::PACKED_FLOAT64_ARRAY => {
            let items = value.try_to_relaxed::<VarArray>();
            write_items(json, &items.map_err(|_| no_place_for(value))?.upcast_any_array(), depth)?;
        }
        _ => return Err(no_place_for(value)),
    }
    Ok(())
}

fn write_items(json: &mut String, items: &AnyArray, depth: usize) -> Result<(), Fault> {
    json.push('[');
    for (index, item) in items.iter_shared().enumerate() {
        *json += if index > 0 { "," } else { "" };
        write(json, &item, depth + 1).map_err(|fault| fault.under(format!("[{index}]")))?;
    }
    json.push(']');
    Ok(())
}

fn write_fields(json: &mut String, fields: &AnyDictionary, depth: usize) -> Result<(), Fault> {
    let (keys, values) = (fields.keys_array(), fields.values_array());
    json.push('{');
    for (index, (key, value)) in keys.iter_shared().zip(values.iter_shared()).enumerate() {
        if !matches!(key.get_type(), VariantType::STRING | VariantType::STRING_NAME) {
            return Err(Fault::unfit(format!("a key must be text, not {}", type_name(&key))));
        }
        *json += if index > 0 { "," } else { "" };
        write(json, &key, depth)?;
        json.push(':');
        write(json, &value, depth + 1).map_err(|fault| fault.under(format!(".{}", text(&key))))?;
    }
    json.push('}');
    Ok(())
}

fn text(value: &Variant) -> String {
    value.stringify().to_string()
}

fn type_name(value: &Variant) -> GString {
    godot::global::type_string(value.get_type().ord().into())
}

fn no_place_for(value: &Variant) -> Fault {
    let name = type_name(value);
    Fault::unfit(format!("expected text, a number, a bool, an array or a dictionary, not {name}"))
}
