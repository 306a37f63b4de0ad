package app.twenty48;

import android.content.res.Configuration;
import android.graphics.Insets;
import android.graphics.Rect;
import android.os.Build;
import android.provider.Settings;
import android.view.View;
import android.view.WindowInsets;
import android.view.WindowInsetsController;

/** The system bars, the notch and the player's preferences. */
final class Screen {
    private static final int BEHIND_BARS = View.SYSTEM_UI_FLAG_LAYOUT_STABLE
            | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION
            | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN;

    private final GameActivity activity;

    Screen(GameActivity activity) {
        this.activity = activity;
    }

    void measure() {
        Configuration configuration = activity.getResources().getConfiguration();
        float density = activity.getResources().getDisplayMetrics().density;
        Rect edges = coveredEdges();
        // The accessibility setting "Remove animations" sets this to zero.
        float motion =
                Settings.Global.getFloat(activity.getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1);
        Game.measured(
                edges.left / density,
                edges.top / density,
                edges.right / density,
                edges.bottom / density,
                (configuration.uiMode & Configuration.UI_MODE_NIGHT_MASK) == Configuration.UI_MODE_NIGHT_YES,
                motion == 0,
                configuration.fontScale,
                // These start with a language that was chosen for this app alone.
                configuration.getLocales().toLanguageTags());
    }

    /** Puts the game behind the system bars, with icons that show on it. */
    void tintBars(boolean isDark) {
        int lightBars = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR;
        activity.root().setSystemUiVisibility(BEHIND_BARS | (isDark ? 0 : lightBars));
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
            int light = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS
                    | WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS;
            activity.getWindow().getInsetsController().setSystemBarsAppearance(isDark ? 0 : light, light);
        }
    }

    /** The pixels under system bars or a notch, which NativeActivity does not report. */
    private Rect coveredEdges() {
        WindowInsets all = activity.root().getRootWindowInsets();
        if (all == null) {
            // The window is not on screen yet. Another callback comes when it is.
            return new Rect();
        }
        if (Build.VERSION.SDK_INT < Build.VERSION_CODES.R) {
            return new Rect(
                    all.getSystemWindowInsetLeft(),
                    all.getSystemWindowInsetTop(),
                    all.getSystemWindowInsetRight(),
                    all.getSystemWindowInsetBottom());
        }
        Insets edges = all.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
        return new Rect(edges.left, edges.top, edges.right, edges.bottom);
    }
}
