package app.twenty48;

import android.view.View;

/** What Android tells the game. src/platform/android/callbacks.rs is the other end. */
final class Game {
    static {
        // NativeActivity loads the library too, but not in a way that binds native methods.
        System.loadLibrary("twenty48");
    }

    private Game() {}

    /** The edges that are covered, in dp, and the player's preferences. Commas part the locales. */
    static native void measured(
            float left,
            float top,
            float right,
            float bottom,
            boolean isDark,
            boolean isStill,
            float textScale,
            String locales);

    static native void hidden(boolean isHidden);

    static native void received(String text);

    /** Reads a file to its end on this thread, and closes the descriptor. */
    static native void read(int descriptor);

    static native void copied();

    static native void saved();

    static native void failed();

    static native void servicesChanged(View host, boolean isOn);

    static native void touched(int action, float x, float y);
}
