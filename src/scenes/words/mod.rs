//! The words for what the rules report, since the rules themselves speak no language.

mod question;
mod refusal;
mod sum;
