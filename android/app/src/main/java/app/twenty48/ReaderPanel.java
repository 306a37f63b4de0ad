package app.twenty48;

import android.app.Activity;
import android.graphics.PixelFormat;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowManager;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.widget.FrameLayout;

/**
 * Holds the empty view that has the game's accessibility tree.
 *
 * <p>NativeActivity takes every event of its window, the hovering of an exploring finger too. So
 * while touch exploration is on, this is a transparent window over the game. For other services
 * it lies in the game's own window, where it gets no input. With none, it is nowhere.
 */
final class ReaderPanel extends FrameLayout {
    private enum Place { NOWHERE, INSIDE, ABOVE }

    private final Activity activity;
    private final AccessibilityManager services;
    private final View host;
    private Place place = Place.NOWHERE;

    ReaderPanel(Activity activity) {
        super(activity);
        this.activity = activity;
        services = activity.getSystemService(AccessibilityManager.class);
        host = new View(activity);
        host.setImportantForAccessibility(IMPORTANT_FOR_ACCESSIBILITY_YES);
        addView(host, ViewGroup.LayoutParams.MATCH_PARENT, ViewGroup.LayoutParams.MATCH_PARENT);
    }

    /** Follows the services from now on. The activity's window must be attached. */
    void start() {
        services.addAccessibilityStateChangeListener(isOn -> follow());
        services.addTouchExplorationStateChangeListener(isOn -> follow());
        follow();
    }

    private void follow() {
        boolean isOn = services.isEnabled();
        Place wanted =
                !isOn ? Place.NOWHERE : services.isTouchExplorationEnabled() ? Place.ABOVE : Place.INSIDE;
        if (wanted == place || activity.isFinishing()) {
            return;
        }
        ViewGroup decor = (ViewGroup) activity.getWindow().getDecorView();
        if (place == Place.ABOVE) {
            activity.getWindowManager().removeViewImmediate(this);
        } else if (place == Place.INSIDE) {
            decor.removeView(this);
        }
        place = wanted;
        Game.servicesChanged(host, isOn);
        if (place == Place.ABOVE) {
            activity.getWindowManager().addView(this, over(decor));
        } else if (place == Place.INSIDE) {
            decor.addView(this, ViewGroup.LayoutParams.MATCH_PARENT, ViewGroup.LayoutParams.MATCH_PARENT);
        }
    }

    /** A window with the very frame of the game's, bars and notch included, that leaves it the keys. */
    private WindowManager.LayoutParams over(View decor) {
        WindowManager.LayoutParams window = new WindowManager.LayoutParams(
                ViewGroup.LayoutParams.MATCH_PARENT,
                ViewGroup.LayoutParams.MATCH_PARENT,
                WindowManager.LayoutParams.TYPE_APPLICATION_PANEL,
                WindowManager.LayoutParams.FLAG_NOT_FOCUSABLE | WindowManager.LayoutParams.FLAG_LAYOUT_NO_LIMITS,
                PixelFormat.TRANSLUCENT);
        window.token = decor.getWindowToken();
        window.setTitle(activity.getTitle());
        return window;
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        Game.touched(event.getActionMasked(), event.getX(), event.getY());
        return true;
    }

    /** Android throws at an event sent after the last service has gone, and AccessKit would abort. */
    @Override
    public boolean requestSendAccessibilityEvent(View child, AccessibilityEvent event) {
        return services.isEnabled() && super.requestSendAccessibilityEvent(child, event);
    }
}
