<?xml version="1.0" encoding="utf-8"?>
<!-- Only what API 29 knows, so that Debian's aapt2 can check it. The rest is in ../recent. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <!-- The engine draws with Vulkan where there is one (0x400003 is 1.0.3), or with OpenGL ES 3.0. -->
    <uses-feature
        android:glEsVersion="0x00030000"
        android:required="true" />
    <uses-feature
        android:name="android.hardware.vulkan.version"
        android:required="false"
        android:version="0x400003" />

    <!-- The system's backup takes the app's whole folder, which holds only the saves. -->
    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:icon="@mipmap/icon"
        android:label="@string/name"
        android:theme="@style/Game">

        <!-- winit cannot outlive its activity, so there is only one, and no change re-creates it. -->
        <activity
            android:name=".GameActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:resizeableActivity="true">
            <meta-data
                android:name="android.app.lib_name"
                android:value="twenty48" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
