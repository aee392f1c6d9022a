/// Converts a type to and from `String` by its `Display` and `FromStr`, for serde to go through.
#[doc(hidden)]
#[macro_export]
macro_rules! impl_string_form {
    ($type:ty) => {
        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $type {
            type Error = <Self as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }
    };
}
