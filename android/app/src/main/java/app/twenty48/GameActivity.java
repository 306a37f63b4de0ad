package app.twenty48;

import android.app.AlertDialog;
import android.app.NativeActivity;
import android.content.Intent;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.media.AudioManager;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import java.util.Collections;
import java.util.List;

/** Passes to Rust the callbacks that NativeActivity keeps to itself. */
public final class GameActivity extends NativeActivity {
    static {
        // NativeActivity loads the library too, but not in a way that binds native methods.
        System.loadLibrary("twenty48");
    }

    private ReaderPanel panel;

    private native void surroundingsChanged();

    private native void documentPicked(Uri uri);

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        panel = new ReaderPanel(this);
        // What is posted to a view runs once its window is attached.
        getWindow().getDecorView().post(panel::start);
        getWindow().getDecorView().setOnApplyWindowInsetsListener((view, insets) -> {
            surroundingsChanged();
            return view.onApplyWindowInsets(insets);
        });
    }

    @Override
    protected void onResume() {
        super.onResume();
        surroundingsChanged();
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        surroundingsChanged();
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        documentPicked(result == RESULT_OK && answer != null ? answer.getData() : null);
    }

    /** Called from Rust: swipes that begin in this area are not the system's Back gesture. */
    void claimSwipes(int left, int top, int right, int bottom) {
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.Q) {
            List<Rect> area = Collections.singletonList(new Rect(left, top, right, bottom));
            getWindow().getDecorView().setSystemGestureExclusionRects(area);
            panel.setSystemGestureExclusionRects(area);
        }
    }

    /** Called from Rust: shows why the game cannot go on, and ends once that is dismissed. */
    void stopWith(String message) {
        new AlertDialog.Builder(this)
                .setMessage(message)
                .setPositiveButton(android.R.string.ok, null)
                .setOnDismissListener(dialog -> finish())
                .show();
    }

    /**
     * NativeActivity would wait here for winit's loop to end, which it never does, and a second
     * loop cannot start in the same process. So the process goes with the activity.
     */
    @Override
    protected void onDestroy() {
        // Losing its surface suspends the game, and this returns once it has saved.
        surfaceDestroyed(null);
        android.os.Process.killProcess(android.os.Process.myPid());
        super.onDestroy();
    }
}
