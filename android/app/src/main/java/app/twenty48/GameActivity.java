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
import android.view.View;
import java.util.Collections;

/** Passes to Rust the callbacks that NativeActivity keeps to itself. */
public final class GameActivity extends NativeActivity {
    static {
        // NativeActivity loads the library too, but not in a way that binds native methods.
        System.loadLibrary("twenty48");
    }

    private native void surroundingsChanged();

    private native void documentPicked(Uri uri);

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        View content = findViewById(android.R.id.content);
        content.setContentDescription(getString(R.string.how_to_swipe));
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
            Rect area = new Rect(left, top, right, bottom);
            getWindow().getDecorView().setSystemGestureExclusionRects(Collections.singletonList(area));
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
