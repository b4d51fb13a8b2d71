package org.homeward.game;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.ContentValues;
import android.content.Intent;
import android.database.Cursor;
import android.media.AudioManager;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.provider.MediaStore;
import android.provider.OpenableColumns;
import android.view.DisplayCutout;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowInsets;
import android.window.OnBackInvokedDispatcher;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

import go.Seq;
import org.homeward.ebitenmobileview.Ebitenmobileview;
import org.homeward.mobile.App;
import org.homeward.mobile.EbitenView;
import org.homeward.mobile.Host;
import org.homeward.mobile.Mobile;

/** Shows the game, and passes on what the system says. The other side is platform/mobile. */
public final class MainActivity extends Activity implements Host {
    private App app;
    private EbitenView view;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        Seq.setContext(getApplicationContext());
        try {
            app = Mobile.start(getFilesDir().getPath(), Locale.getDefault().toLanguageTag(), this);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
        view = new EbitenView(this);
        view.setOnApplyWindowInsetsListener(this::passInsets);
        setContentView(view);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        if (Build.VERSION.SDK_INT >= 33) {
            getOnBackInvokedDispatcher().registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, () -> app.back());
        }
    }

    private WindowInsets passInsets(View target, WindowInsets insets) {
        DisplayCutout notch = insets.getDisplayCutout();
        double dp = getResources().getDisplayMetrics().density;
        if (notch == null) {
            app.setInsets(0, 0, 0, 0);
        } else {
            app.setInsets(notch.getSafeInsetLeft() / dp, notch.getSafeInsetTop() / dp, notch.getSafeInsetRight() / dp, notch.getSafeInsetBottom() / dp);
        }
        return target.onApplyWindowInsets(insets); // the view follows the keyboard by them
    }

    @Override
    @SuppressWarnings("deprecation") // its successor needs Android 11
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (focused) {
            getWindow().getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                    | View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                    | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        } else {
            app.suspend(); // the shade or another window is in front
        }
    }

    /** The view swallows every key, so Back (before Android 13) and the volume are taken ahead of it. */
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        int key = event.getKeyCode();
        if (key == KeyEvent.KEYCODE_BACK && !event.isFromSource(InputDevice.SOURCE_GAMEPAD)) {
            if (event.getAction() == KeyEvent.ACTION_UP && !event.isCanceled()) {
                app.back();
            }
            return true;
        }
        boolean volume = key == KeyEvent.KEYCODE_VOLUME_UP || key == KeyEvent.KEYCODE_VOLUME_DOWN || key == KeyEvent.KEYCODE_VOLUME_MUTE;
        return !volume && super.dispatchKeyEvent(event);
    }

    /** The engine ignores a cancelled touch, such as a swipe for Back, and would hold its fingers for ever. */
    @Override
    public boolean dispatchTouchEvent(MotionEvent event) {
        boolean handled = super.dispatchTouchEvent(event);
        for (int i = 0; event.getActionMasked() == MotionEvent.ACTION_CANCEL && i < event.getPointerCount(); i++) {
            Ebitenmobileview.updateTouchesOnAndroid(MotionEvent.ACTION_UP, event.getPointerId(i), 0, 0);
        }
        return handled;
    }

    @Override
    protected void onPause() {
        super.onPause();
        view.suspendGame();
        app.suspend();
    }

    @Override
    protected void onResume() {
        super.onResume();
        view.resumeGame();
    }

    /** The engine starts once in a process, so the next activity needs a new one. onPause has saved. */
    @Override
    protected void onDestroy() {
        super.onDestroy();
        System.exit(0);
    }

    @Override
    public String exportFile(String name, byte[] data) throws IOException {
        ContentValues details = new ContentValues();
        details.put(MediaStore.Downloads.DISPLAY_NAME, name);
        Uri file = getContentResolver().insert(MediaStore.Downloads.EXTERNAL_CONTENT_URI, details);
        if (file == null) {
            throw new IOException("the Download folder is not available");
        }
        try (OutputStream out = getContentResolver().openOutputStream(file)) {
            out.write(data);
        }
        return "Download/" + nameOf(file);
    }

    @Override
    public void pickFile() {
        Intent picker = new Intent(Intent.ACTION_OPEN_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE).setType("*/*");
        runOnUiThread(() -> startActivityForResult(picker, 0));
    }

    @Override
    protected void onActivityResult(int request, int result, Intent choice) {
        if (result != RESULT_OK) {
            return;
        }
        Uri file = choice.getData();
        new Thread(() -> { // the file may have to be downloaded
            try {
                app.openFile(nameOf(file), getContentResolver().openFileDescriptor(file, "r").detachFd());
            } catch (IOException | RuntimeException e) {
                app.openFile(file.getLastPathSegment(), -1);
            }
        }).start();
    }

    private String nameOf(Uri file) {
        try (Cursor row = getContentResolver().query(file, new String[] {OpenableColumns.DISPLAY_NAME}, null, null)) {
            return row != null && row.moveToFirst() ? row.getString(0) : file.getLastPathSegment();
        }
    }

    @Override
    public void writeClipboard(String text) {
        getSystemService(ClipboardManager.class).setPrimaryClip(ClipData.newPlainText("Homeward", text));
    }

    @Override
    public String readClipboard() {
        ClipData clip = getSystemService(ClipboardManager.class).getPrimaryClip();
        return clip == null ? "" : clip.getItemAt(0).coerceToText(this).toString();
    }
}
