//! Every public item of release 1.0.0, as a program written against it would use it.
//!
//! Never edit this folder. If it stops compiling or passing, the change breaks such programs.
#![allow(deprecated)]

/// Each type meets the bounds, and can be sent and shared between threads.
macro_rules! implements {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: Send + Sync + Unpin + 'static + $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

/// The struct or variant can be built from exactly these fields.
macro_rules! literal {
    ($type:ident $(::$variant:ident)? { $($field:ident: $of:ty),+ $(,)? }) => {
        const _: fn($($of),+) -> $type = |$($field),+| $type $(::$variant)? { $($field),+ };
    };
}

/// The struct has at least these fields.
macro_rules! fields {
    ($type:ty { $($field:ident: $of:ty),+ $(,)? }) => {
        $(const _: fn(&mut $type) -> &mut $of = |value| &mut value.$field;)+
    };
}

mod embedding;
mod interface;
mod messages;
mod profile;
mod saving;
