//! The values that a message's variables can take.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

/// Fluent holds a number as an `f64`, which would round a whole number much above this, such as a seed.
const LARGEST_NUMBER: f64 = 1e15;

pub(crate) trait Argument {
    fn to_value(&self) -> FluentValue<'_>;
}

impl Argument for str {
    fn to_value(&self) -> FluentValue<'_> {
        FluentValue::from(self)
    }
}

impl Argument for String {
    fn to_value(&self) -> FluentValue<'_> {
        FluentValue::from(self.as_str())
    }
}

impl Argument for Cow<'_, str> {
    fn to_value(&self) -> FluentValue<'_> {
        <str as Argument>::to_value(self)
    }
}

impl Argument for char {
    fn to_value(&self) -> FluentValue<'_> {
        FluentValue::from(self.to_string())
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_value(&self) -> FluentValue<'_> {
        T::to_value(self)
    }
}

impl<T: Argument + ?Sized> Argument for &mut T {
    fn to_value(&self) -> FluentValue<'_> {
        T::to_value(self)
    }
}

macro_rules! whole_numbers {
    ($($kind:ty)+) => {$(
        impl Argument for $kind {
            fn to_value(&self) -> FluentValue<'_> {
                let number = *self as f64;
                if number.abs() < LARGEST_NUMBER { number.into() } else { self.to_string().into() }
            }
        }
    )+};
}
whole_numbers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
