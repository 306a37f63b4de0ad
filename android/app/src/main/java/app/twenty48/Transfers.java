package app.twenty48;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.net.Uri;
import android.util.Log;
import java.io.IOException;
import java.io.OutputStream;

/** The clipboard, the share sheet, documents, and what other apps send. None needs a permission. */
final class Transfers {
    private static final int SAVE = 1;
    private static final int OPEN = 2;

    private final Activity activity;
    /** What waits for a document. It is gone if Android ended the game while the picker was open. */
    private byte[] unsaved;

    private interface Errand {
        void run() throws IOException;
    }

    Transfers(Activity activity) {
        this.activity = activity;
    }

    void share(String text) {
        attempt(() -> {
            clipboard().setPrimaryClip(ClipData.newPlainText(null, text));
            Game.copied();
            Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
            activity.startActivity(Intent.createChooser(send, null));
        });
    }

    void paste() {
        attempt(() -> {
            ClipData clip = clipboard().getPrimaryClip();
            CharSequence text = clip == null ? null : clip.getItemAt(0).getText();
            Game.received(text == null ? "" : text.toString());
        });
    }

    void saveFile(String name, byte[] contents) {
        unsaved = contents;
        String type = name.endsWith(".json") ? "application/json" : "text/plain";
        pick(new Intent(Intent.ACTION_CREATE_DOCUMENT).setType(type).putExtra(Intent.EXTRA_TITLE, name), SAVE);
    }

    /** A backup that came by mail or chat can have any type. */
    void openFile() {
        pick(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), OPEN);
    }

    /** The document is null if the player cancelled. */
    void picked(int request, Uri document) {
        byte[] contents = unsaved;
        unsaved = null;
        if (document == null) {
            return;
        }
        if (request == OPEN) {
            read(document);
        } else if (contents == null) {
            Game.failed();
        } else {
            inBackground(() -> write(document, contents));
        }
    }

    /** Opens a shared message, a shared or tapped file, or a link to the site. */
    void receive(Intent intent) {
        attempt(() -> {
            boolean isShared = Intent.ACTION_SEND.equals(intent.getAction());
            Uri address = isShared ? intent.getParcelableExtra(Intent.EXTRA_STREAM) : intent.getData();
            CharSequence message = isShared ? intent.getCharSequenceExtra(Intent.EXTRA_TEXT) : null;
            if (address != null && "content".equals(address.getScheme())) {
                read(address);
            } else if (message != null) {
                Game.received(message.toString());
            } else if (address != null && String.valueOf(address.getFragment()).contains("2048-")) {
                Game.received(address.getFragment());
            }
        });
    }

    private ClipboardManager clipboard() {
        return activity.getSystemService(ClipboardManager.class);
    }

    private void pick(Intent picker, int request) {
        attempt(() -> activity.startActivityForResult(picker.addCategory(Intent.CATEGORY_OPENABLE), request));
    }

    /** Rust does the reading, as a backup can be larger than Java's heap. */
    private void read(Uri document) {
        inBackground(() -> Game.read(activity.getContentResolver().openFileDescriptor(document, "r").detachFd()));
    }

    /** A provider takes the file when its stream closes, so only then is it saved. */
    private void write(Uri document, byte[] contents) throws IOException {
        try (OutputStream file = openTruncated(document)) {
            file.write(contents);
        }
        Game.saved();
    }

    private OutputStream openTruncated(Uri document) throws IOException {
        try {
            return activity.getContentResolver().openOutputStream(document, "wt");
        } catch (IOException | RuntimeException refusal) {
            // Not every provider can truncate.
            return activity.getContentResolver().openOutputStream(document, "w");
        }
    }

    /** A document may be in the cloud. */
    private static void inBackground(Errand errand) {
        new Thread(() -> attempt(errand)).start();
    }

    private static void attempt(Errand errand) {
        try {
            errand.run();
        } catch (IOException | RuntimeException fault) {
            Log.w("twenty48", fault);
            Game.failed();
        }
    }
}
