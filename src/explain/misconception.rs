//! The known ways of getting the rules wrong.
