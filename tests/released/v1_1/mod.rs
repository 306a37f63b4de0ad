//! Every public item that release 1.1.0 added, as a program written against it would use it.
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

/// The struct has at least these fields.
macro_rules! fields {
    ($type:ty { $($field:ident: $of:ty),+ $(,)? }) => {
        $(const _: fn(&mut $type) -> &mut $of = |value| &mut value.$field;)+
    };
}

/// As `implements`, for the first field of a variant, whose type has no public path.
macro_rules! carries {
    ($type:ident::$variant:ident: $($bounds:tt)+) => {
        const _: fn($type) = |value| {
            fn check<T: Send + Sync + Unpin + 'static + $($bounds)+>(_: T) {}
            if let $type::$variant(payload, ..) = value {
                check(payload);
            }
        };
    };
}

mod embedding;
mod host;
mod messages;
mod profile;
mod saving;
