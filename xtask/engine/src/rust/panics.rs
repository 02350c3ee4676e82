//! What the panics of Rust and its library mean.

/// How a message begins, and what that means. The first that fits is taken.
const KINDS: [(&str, &str); 15] = [
    (
        "attempt to subtract with overflow",
        "A subtraction went below the least number that its type holds, which is 0 if it has no sign. Test first, or use `saturating_sub` or `checked_sub`.",
    ),
    (
        "attempt to add with overflow",
        "An addition went past the largest number that its type holds. If it is meant to wrap round, say so with `wrapping_add`; otherwise use `saturating_add` or a wider type.",
    ),
    (
        "attempt to multiply with overflow",
        "A multiplication went past the largest number that its type holds. If it is meant to wrap round, say so with `wrapping_mul`; otherwise use a wider type.",
    ),
    (
        "attempt to negate with overflow",
        "The least number of a signed type was negated, and its opposite does not fit. Use a wider type, or `unsigned_abs`.",
    ),
    (
        "attempt to shift",
        "A number was shifted by as many bits as its type has, or more.",
    ),
    (
        "attempt to divide by zero",
        "A number was divided by zero. Decide what the answer is when the divisor is 0, before dividing.",
    ),
    (
        "attempt to calculate the remainder with a divisor of zero",
        "A remainder was taken with a divisor of zero, such as the length of an empty list. Deal with that case first.",
    ),
    (
        "called `Option::unwrap()` on a `None`",
        "`unwrap` was called on `None`. There is not always a value here, so say what happens without one, with `match`, `?` or `map`.",
    ),
    (
        "called `Result::unwrap()` on an `Err`",
        "`unwrap` was called on an `Err`. This step can fail, so pass the error on with `?`, or `match` on it.",
    ),
    (
        "index out of bounds: the len is 0 ",
        "An item was asked of an empty list. Deal with the empty list first, or ask with `get`, `first` or `last`, which give an `Option`.",
    ),
    (
        "index out of bounds",
        "An index is past the end of its list. They count from 0, so the last is one less than the length.",
    ),
    (
        "removal index",
        "An item was removed at an index past the end of its list, which may be empty.",
    ),
    (
        "range end index",
        "A slice ends past the end of its list. The end of a range may be the length, and no more.",
    ),
    (
        "range start index",
        "A slice starts past the end of its list, which may be empty.",
    ),
    (
        "slice index starts at",
        "A slice's range starts after its end.",
    ),
];

pub fn explain(message: &str) -> Option<String> {
    let (_, meaning) = KINDS.iter().find(|(start, _)| message.starts_with(start))?;
    Some((*meaning).to_owned())
}

#[cfg(test)]
mod tests {
    use std::hint::black_box as hide;

    fn meaning<T>(code: fn() -> T) -> String {
        let payload = std::panic::catch_unwind(code).err().unwrap();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let message = text.or(payload.downcast_ref::<&str>().copied()).unwrap();
        super::explain(message).unwrap_or_default()
    }

    #[test]
    fn the_messages_are_those_of_this_toolchain() {
        let told = [
            (meaning(|| hide(0_u32) - 1), "A subtraction"),
            (meaning(|| hide(u32::MAX) + 1), "An addition"),
            (meaning(|| hide(u32::MAX) * 2), "A multiplication"),
            (meaning(|| -hide(i32::MIN)), "The least number"),
            (meaning(|| 1_u32 << hide(32)), "A number was shifted"),
            (meaning(|| 1 / hide(0)), "A number was divided"),
            (meaning(|| 1 % hide(0)), "A remainder"),
            (
                meaning(|| hide(None::<u8>).unwrap()),
                "`unwrap` was called on `None`",
            ),
            (
                meaning(|| "".parse::<u8>().unwrap()),
                "`unwrap` was called on an `Err`",
            ),
            (
                meaning(|| hide(&[0; 0][..])[0]),
                "An item was asked of an empty",
            ),
            (meaning(|| hide(&[0][..])[1]), "An index is past"),
            (meaning(|| hide(vec![0]).remove(1)), "An item was removed"),
            (meaning(|| hide(&[0][..])[..2].len()), "A slice ends"),
            (meaning(|| hide(&[0][..])[2..].len()), "A slice starts"),
            (meaning(|| [0, 0][hide(1)..0].len()), "A slice's range"),
        ];
        for (meaning, start) in told {
            assert!(meaning.starts_with(start), "{meaning:?} for {start:?}");
        }
        assert_eq!(meaning(|| panic!("my own words")), "");
    }
}
