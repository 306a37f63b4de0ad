package app.twenty48;

import android.app.AlertDialog;
import android.app.NativeActivity;
import android.content.Intent;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.os.Vibrator;
import android.view.View;
import java.util.Collections;
import java.util.List;

/**
 * All that the game asks of Android. Rust calls the package's methods below by name, on the UI
 * thread, and {@link Game} answers. scripts/check-android-api checks both ends.
 */
public final class GameActivity extends NativeActivity {
    private final Screen screen = new Screen(this);
    private final Transfers transfers = new Transfers(this);
    private ReaderPanel panel;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        panel = new ReaderPanel(this);
        // What is posted to a view runs once its window is attached.
        root().post(panel::start);
        root().setOnApplyWindowInsetsListener((view, insets) -> {
            screen.measure();
            return view.onApplyWindowInsets(insets);
        });
        // After the process has ended, Android starts it with the intent that began it.
        boolean isRepeat = (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0;
        if (state == null && !isRepeat) {
            transfers.receive(getIntent());
        }
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        transfers.receive(intent);
    }

    @Override
    protected void onStart() {
        super.onStart();
        Game.hidden(false);
    }

    @Override
    protected void onResume() {
        super.onResume();
        screen.measure();
    }

    @Override
    protected void onStop() {
        Game.hidden(true);
        super.onStop();
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        screen.measure();
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        transfers.picked(request, result == RESULT_OK && answer != null ? answer.getData() : null);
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

    View root() {
        return getWindow().getDecorView();
    }

    /** This one is called on the game's thread. */
    boolean hasVibrator() {
        Vibrator vibrator = getSystemService(Vibrator.class);
        return vibrator != null && vibrator.hasVibrator();
    }

    void vibrate(int effect) {
        root().performHapticFeedback(effect);
    }

    void announce(String text) {
        root().announceForAccessibility(text);
    }

    void keepScreenOn(boolean isKeptOn) {
        root().setKeepScreenOn(isKeptOn);
    }

    void tintBars(boolean isDark) {
        screen.tintBars(isDark);
    }

    void share(String text) {
        transfers.share(text);
    }

    void paste() {
        transfers.paste();
    }

    void saveFile(String name, byte[] contents) {
        transfers.saveFile(name, contents);
    }

    void openFile() {
        transfers.openFile();
    }

    /** Swipes that begin in this area are not the system's Back gesture. */
    void claimSwipes(int left, int top, int right, int bottom) {
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.Q) {
            List<Rect> area = Collections.singletonList(new Rect(left, top, right, bottom));
            root().setSystemGestureExclusionRects(area);
            panel.setSystemGestureExclusionRects(area);
        }
    }

    /** Shows why the game cannot go on, and ends once that is dismissed. */
    void stopWith(String message) {
        new AlertDialog.Builder(this)
                .setMessage(message)
                .setPositiveButton(android.R.string.ok, null)
                .setOnDismissListener(dialog -> finish())
                .show();
    }
}
