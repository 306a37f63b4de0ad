//! Where sound comes out.

use bevy::prelude::*;

/// Samples for an output to play, in mono. They never end.
pub type Stream = Box<dyn Iterator<Item = f32> + Send>;

/// An audio output that the game opens and closes itself, as Bevy's stays open for good.
///
/// Both methods return at once. A failure is posted as `DeviceEvent::SoundLost`.
pub trait Output: Send + Sync {
    /// Starts to play on the system's present default device.
    fn open(&self, stream: Stream);

    /// Lets go of the device.
    fn close(&self);
}

/// The [`Output`], on platforms that have one.
#[derive(Resource, Deref)]
pub struct Speaker(pub Box<dyn Output>);
